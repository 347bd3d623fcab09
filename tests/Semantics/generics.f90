! RUN: %python %S/test_errors.py %s %flang_fc1
! Generic names and operators: telling specific procedures apart, and choosing one.
module money
  type amount
    integer :: cents
  end type
  interface show
    module procedure show_amount, show_list
  end interface
  !ERROR: Generic 'blurred' may not have specific procedures 'show_amount' and 'show_other' as their interfaces are not distinguishable
  interface blurred
    module procedure show_amount, show_other
  end interface
  interface operator(+)
    !ERROR: OPERATOR(+) function 'add_integers' conflicts with intrinsic operator
    module procedure add, add_integers
  end interface
  interface operator(.half.)
    module procedure halve
  end interface
contains
  subroutine show_amount(a)
    type(amount) :: a
  end
  subroutine show_other(b)
    class(amount) :: b
  end
  subroutine show_list(a)
    type(amount) :: a(:)
  end
  elemental type(amount) function add(a, b)
    type(amount), intent(in) :: a, b
    add = amount(a%cents + b%cents)
  end
  integer function add_integers(a, b)
    integer, intent(in) :: a, b
    add_integers = 0
  end
  type(amount) function halve(a)
    type(amount), intent(in) :: a
    halve = amount(a%cents / 2)
  end
  subroutine spend(one, many)
    type(amount) :: one, many(3)
    call show(.half. one + one)
    call show(a=many + one)
    !ERROR: No specific subroutine of generic 'show' matches the actual arguments
    call show(1)
    !ERROR: No intrinsic or user-defined OPERATOR(+) matches operand types TYPE(amount) and REAL(4)
    one = one + 1.
    !ERROR: Operands of - must be numeric; have TYPE(amount) and TYPE(amount)
    one = one - one
    !ERROR: No intrinsic or user-defined .HALF. matches operand type INTEGER(4)
    one = .half. 2
    !ERROR: No operator .THIRD. defined for TYPE(amount)
    one = .third. one
  end
end
