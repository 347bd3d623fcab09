! RUN: %python %S/../test_errors.py %s %flang_fc1
! A function may not be called before its result is known.
module m
contains
  recursive pure function f(n) result(r)
    integer, intent(in) :: n
    integer :: r
    !ERROR: Procedure 'r' is referenced before being sufficiently defined in a context where it must be so
    real :: a(f(n - 1))
  end
  recursive pure function g(n) result(r)
    integer, intent(in) :: n
    integer :: r
    r = g(n - 1)
  end
end
module overriding
  type a
  contains
    procedure :: p => for_a
  end type
  type, extends(a) :: b
  contains
    !ERROR: A type-bound procedure and its override must have compatible interfaces
    !ERROR: Passed-object dummy argument 'x' of procedure 'p' must be polymorphic because 'b' is extensible
    procedure :: p => for_b
  end type
  type, abstract :: c
  end type
contains
  subroutine for_a(x)
    class(a) :: x
    !ERROR: ABSTRACT derived type may not be used here
    print *, size([c ::])
  end
  subroutine for_b(x)
    type(b) :: x
  end
end
