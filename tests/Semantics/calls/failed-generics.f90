! RUN: %python %S/../test_errors.py %s %flang_fc1
! What is said when no specific procedure fits.
module m
  type t
  contains
    procedure :: f, set
    generic :: operator(+) => f
    generic, private :: assignment(=) => set
  end type
  generic :: g => each
contains
  real function f(a, b)
    class(t), intent(in) :: a
    real, intent(in) :: b
    f = b
  end
  subroutine set(a, b)
    class(t), intent(out) :: a
    real, intent(in) :: b
  end
  elemental subroutine each(a, b)
    intent(in) a
    intent(out) b
    b = a
  end
  subroutine inside(o)
    type(t) o
    o = 1.
    !ERROR: Right-hand side of this assignment may not be BOZ
    o = z'1'
  end
end

subroutine outside(o, two, three, sized, ranked, star)
  use m
  type(t) o
  real two(2), three(3), sized(*), ranked(..)
  type(*) star(..)
  !ERROR: Operands of + must be numeric; have TYPE(t) and INTEGER(4)
  print *, o + 1
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types TYPE(t) and REAL(4)
  o = 1.
  !ERROR: A NULL() pointer is not allowed as an operand here
  print *, o .op. null()
  !ERROR: An assumed-rank dummy argument is not allowed as an operand here
  print *, o .op. ranked
  call g(two, two)
  !ERROR: No specific subroutine of generic 'g' matches the actual arguments
  call g(two, three)
  !ERROR: No specific subroutine of generic 'g' matches the actual arguments
  call g(two, x)
  !ERROR: No specific subroutine of generic 'g' matches the actual arguments
  call g(sized, two)
  !ERROR: Assumed type actual argument requires an explicit interface
  call unknown(star)
end

module not_procedures
  real x
  interface h
    !ERROR: 'x' is not a module procedure
    module procedure x
  end interface
end

subroutine one_form
  x = sin(1.)
  !ERROR: Cannot call function 'sin' like a subroutine
  call sin(x)
end
module incidental
  !ERROR: Generic 'store' may not have specific procedures 'store_real' and 'store_elsewhere' as their interfaces are not distinguishable
  interface store
    module procedure store_real
    subroutine store_elsewhere(x)
      real, intent(out) :: x
    end
  end interface
  type box
  contains
    procedure, nopass :: store_real
    generic :: store => store_real
  end type
contains
  subroutine store_real(x)
    real, intent(out) :: x
  end
  subroutine caller(b)
    type(box) :: b
    !ERROR: No specific subroutine of generic 'store' matches the actual arguments
    !BECAUSE: '"a"' is not a variable or pointer
    !BECAUSE: '"a"' is not a variable or pointer
    call store('a')
    !ERROR: No specific subroutine of generic 'store' matches the actual arguments
    !BECAUSE: '1_4' is not a variable or pointer
    call b%store(1)
  end
end
