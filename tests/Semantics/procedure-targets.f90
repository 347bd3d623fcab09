! RUN: %python %S/test_errors.py %s %flang_fc1
! Why a procedure does not suit a procedure pointer, and what may be declared a procedure.
subroutine targets
  interface
    function five()
      real :: five(5)
    end
    function six()
      real :: six(6)
    end
    subroutine by_value(n)
      integer, value :: n
    end
    subroutine maybe(n)
      integer, optional :: n
    end
    function chooser()
      procedure(), pointer :: chooser
    end
  end interface
  procedure(five), pointer :: array_valued
  procedure(by_value), pointer :: action
  real, pointer :: data
  array_valued => five
  !ERROR: Function pointer 'array_valued' associated with incompatible function designator 'six': function results have distinct extents (5_8 vs 6_8)
  array_valued => six
  !ERROR: Procedure pointer 'action' associated with incompatible procedure designator 'maybe': incompatible dummy argument #1: incompatible dummy data object attributes: Optional, Value
  action => maybe
  !ERROR: Target associated with pointer 'action' must be a designator or a call to a pointer-valued function
  action => 1
  !ERROR: In assignment to object pointer 'data', the target 'chooser' is a procedure designator
  data => chooser()
end

subroutine declarations
  use iso_fortran_env, only: lock_type
  interface
    real function area()
    end
    function label()
      !ERROR: A function interface may not declare an assumed-length CHARACTER(*) result
      character(*) :: label
    end
  end interface
  !ERROR: 'area' is already declared in this scoping unit
  !ERROR: The type of 'area' has already been declared as REAL(4)
  real :: area
  integer :: typed
  !ERROR: The interface for procedure 'typed' has already been declared
  procedure(iabs) :: typed
  dimension :: table(2)
  !ERROR: 'list' is a data object and may not be EXTERNAL
  real :: list(2)
  !ERROR: EXTERNAL attribute not allowed on 'list'
  external :: list
  !ERROR: 'table' is a data object and may not be EXTERNAL
  real, external :: table
  !ERROR: Entity 'make_lock' with EVENT_TYPE or LOCK_TYPE must be an object
  type(lock_type), external :: make_lock
end

integer function twice_typed()
  !ERROR: Function cannot have both an explicit type prefix and a RESULT suffix
  integer :: twice_typed
end

subroutine caller
  x = halve(1.)
end
!ERROR: Function 'halve' has a result type that differs from the implicit type it obtained in a previous reference
double precision function halve(x)
  halve = x / 2
end

module abstractions
  type, abstract :: shape
  end type
  interface grow
    !ERROR: 'absent' is not a module procedure
    module procedure absent
  end interface
contains
  !ERROR: ABSTRACT derived type may not be used here
  type(shape) function made()
  end
  subroutine implied
    !ERROR: ABSTRACT derived type may not be used here
    implicit type(shape) (s)
  end
end
