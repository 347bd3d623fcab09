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
