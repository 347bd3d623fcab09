! RUN: %python %S/../test_errors.py %s %flang_fc1
! An erroneous value, selector or constant, and what is still checked around it.
module m
  type, abstract :: base
  contains
    procedure(act), deferred, private :: step
  end type
  abstract interface
    subroutine act(x)
      import
      class(base), intent(in) :: x
    end subroutine
  end interface
  interface take
    module procedure by_pointer
  end interface
contains
  subroutine by_pointer(p)
    integer, pointer, intent(in) :: p
  end subroutine
  pure real function uneven(x, y)
    real, value :: x
    integer, intent(in) :: y
    uneven = x
  end function
end module
module n
  use m
  type, extends(base) :: child
  contains
    !ERROR: A type-bound procedure and its override must have compatible interfaces
    procedure :: step
  end type
contains
  subroutine step(x)
    class(child), intent(inout) :: x
  end subroutine
end module
subroutine values(text, i, any)
  use m
  character(3) :: text
  type(*) :: any(:)
  integer :: three(3)
  !ERROR: Named constant 'open' array must have constant or implied shape
  integer, parameter :: open(:) = 1
  integer, target :: one
  !ERROR: Dimension 1 of left-hand side has extent 3, but right-hand side has extent 2
  !ERROR: Operands of + must be numeric; have INTEGER(4) and CHARACTER(KIND=1)
  three = [1, 1 + 'a', 3]
  !ERROR: Substring must begin at 1 or later, not 0
  text(0:i) = 'a'
  !ERROR: Substring must end at 3 or earlier, not 4
  text(i:4) = 'a'
  text(i:3) = 'a'
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches scalar INTEGER(4) and rank 1 array of INTEGER(4)
  i = open
  !ERROR: I/O list item may not be unlimited polymorphic
  print *, any(1)
  call take(one)
  !ERROR: Target associated with dummy argument 'p=' must be a designator or a call to a pointer-valued function
  call take(1)
  !ERROR: Arguments of OPERATION= procedure of REDUCE() must be both scalar of the same type as ARRAY=, and neither allocatable, pointer, polymorphic, nor optional
  !ERROR: If either argument of the OPERATION= procedure of REDUCE() has the ASYNCHRONOUS, TARGET, or VALUE attribute, both must have that attribute
  print *, reduce([1.0], uneven)
  !ERROR: Parameter 'absent' not found
  print *, absent_'a'
end subroutine
subroutine selectors
  implicit none
  !ERROR: A variable with BIND(C) attribute may only appear in the specification part of a module
  integer, bind(c) :: fixed
  !ERROR: No explicit type declared for 'nothing'
  !ERROR: Selector is not a named variable: 'associate-name =>' is required
  select type (nothing)
  class default
  end select
  !ERROR: Entity in ALLOCATE statement must have the ALLOCATABLE or POINTER attribute
  allocate (fixed)
end subroutine
subroutine blocks
  !ERROR: Array 'loose' without ALLOCATABLE or POINTER attribute must have explicit shape
  !BECAUSE: BIND(C) array must have explicit shape or be assumed-size unless a dummy argument without the VALUE attribute
  real :: loose(:)
  !ERROR: 'loose' may not be a member of BIND(C) COMMON block /c/
  common /c/ loose
  bind(c) :: /c/
end subroutine

subroutine internal_target
  type t
    procedure(), pointer, nopass :: p
  end type
  !ERROR: Must be a constant value
  type(t) :: z = t(inner)
contains
  subroutine inner
  end
end
