! RUN: %python %S/test_errors.py %s %flang_fc1
! A member whose type may not be in COMMON gets one error, at the COMMON statement.
subroutine members_with_defaults
  use iso_c_binding
  type counted
    sequence
    integer :: count = 1
  end type
  type growing
    sequence
    real, allocatable :: values(:)
  end type
  type(counted) :: a, b
  type(growing) :: c
  type(c_ptr) :: address
  !ERROR: COMMON block /tallies/ may not have the member 'a' whose derived type 'counted' has a component '%count' that is ALLOCATABLE or has default initialization
  common /tallies/ a
  !ERROR: COMMON block // may not have the member 'b' whose derived type 'counted' has a component '%count' that is ALLOCATABLE or has default initialization
  common b
  !ERROR: COMMON block /lists/ may not have the member 'c' whose derived type 'growing' has a component '%values' that is ALLOCATABLE or has default initialization
  common /lists/ c
  common /addresses/ address
end
