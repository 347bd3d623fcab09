! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Results of entries, repeated attributes, and storage that cannot be laid out.
module sizes
  integer, parameter :: wide = 8
  public :: absent
contains
  subroutine uses(x)
    !ERROR: Derived type 'absent' not found
    type(absent) :: x
  end subroutine
end module
integer(8) function mixed()
complex(8) :: other
mixed = 1
!ERROR: Result of ENTRY is not compatible with result of containing function
entry other()
end function
integer function plain()
  double precision :: twin
  plain = 1
  entry twin()
end function
!ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'text'
function label(text)
  character(*), optional :: text
  !ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'text'
  character(len(text)) :: label
  label = ''
end function
function fixed()
  !ERROR: Missing initialization for parameter 'fixed'
  !ERROR: A function result may not also be a named constant
  real, parameter :: fixed
end function
subroutine again
  use sizes
  !ERROR: PARAMETER attribute was already specified on 'wide'
  !ERROR: 'wide' is use-associated from module 'sizes' and cannot be re-declared
  integer, parameter :: wide = 4
  external :: task
  !ERROR: Procedure 'task' may not be ALLOCATABLE
  real, allocatable :: task
end subroutine
subroutine overlap(n)
  real :: narrow(2)
  double precision :: broad(2)
  !ERROR: 'broad' (offset 8 bytes and 4 bytes) cannot have the same first storage unit
  equivalence (narrow(1), broad(1)), (narrow(2), broad(2))
  integer :: few(3)
  !ERROR: DATA statement set has no value for 'few(2_8)'
  !ERROR: DATA statement set has no value for 'few(3_8)'
  data (few(i), i = 1, 3) /1/
end subroutine
subroutine stray
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  integer, value :: k
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  do concurrent (i = 1:2) local(k)
  end do
  print '(l)', .true.
end subroutine
pure real function outer(x)
  real, intent(in) :: x
  interface
    real function loud(y)
      real, intent(in) :: y
    end function
  end interface
  !ERROR: Procedure 'loud' referenced in pure subprogram 'outer' must be pure too
  inner(y) = loud(y)
  !ERROR: Procedure 'inner' referenced in pure subprogram 'outer' must be pure too
  outer = inner(x)
end function
pure subroutine relink(head)
  type node
    sequence
    integer :: k
  end type
  type(node), intent(inout) :: head
  head%k = 1
end subroutine
