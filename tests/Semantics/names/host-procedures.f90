! RUN: %python %S/../test_errors.py %s %flang_fc1
! What a name of the host is may show only in an internal subprogram.
subroutine only_called_inside(action, f)
  implicit none
  real :: f, g
  call inner
contains
  subroutine inner
    call action(1)
    print *, f(1.0), g(2.0)
  end
end

subroutine passed_then_called(action)
  call other(action)
contains
  subroutine inner
    call action
  end
end

subroutine both_ways(p)
contains
  subroutine first
    call p
  end
  subroutine second
    !ERROR: Cannot call subroutine 'p' like a function
    print *, p(1)
  end
end

subroutine variables(by_value)
  real, value :: by_value
  real, save :: kept
  real, target :: aimed
  real, volatile :: shaky
  !ERROR: 'by_value' is not a callable procedure
  print *, by_value(1)
  !ERROR: 'aimed' is not a callable procedure
  print *, aimed(1)
  !ERROR: 'shaky' is not a callable procedure
  print *, shaky(1)
contains
  subroutine inner
    !ERROR: 'kept' is not a callable procedure
    print *, kept(1)
  end
end

subroutine assigned(dummy)
  external dummy, outer
  !ERROR: Left-hand side of assignment is not definable
  !BECAUSE: 'dummy' is not a variable or pointer
  dummy = 1
  !ERROR: Assignment to procedure 'outer' is not allowed
  outer = 1
  !ERROR: Left-hand side of assignment is not definable
  !BECAUSE: 'inner' is not a variable or pointer
  inner = 1
contains
  subroutine inner
  end
end

!ERROR: 'same' may not appear as a dummy argument name in this subprogram
function same(same)
end

subroutine unknown_until_run
  !ERROR: Initialization expression for 'count' (command_argument_count()) cannot be computed as a constant value
  integer :: count = command_argument_count()
end

module access
  type t
  contains
    procedure :: equal, equal_integer
    generic :: operator(==) => equal
    !ERROR: 'operator(==)' does not have the same accessibility as its previous declaration
    generic, private :: operator(==) => equal_integer
  end type
contains
  logical function equal(a, b)
    class(t), intent(in) :: a, b
    equal = .true.
  end
  logical function equal_integer(a, b)
    class(t), intent(in) :: a
    integer, intent(in) :: b
    equal_integer = .true.
  end
end
