! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic -Wunused-variable -Wused-undefined-variable
! Variables that are only defined, or only used.
subroutine test(x)
  real :: written, unset, fine, never, v(2), passed
  real, pointer :: p
  real, target :: t
  written = 1
  fine = unset
  x = fine + size(v)
  !ERROR: Entity in ALLOCATE statement must have the ALLOCATABLE or POINTER attribute
  allocate(held)
  p => t
  call outside(passed)
  do i = 1, 2
  end do
  read *, got
end
