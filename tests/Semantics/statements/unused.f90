! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic -Wunused-variable -Wused-undefined-variable
! Variables that are only defined, or only used.
subroutine test(x)
  !WARNING: Value of uninitialized local variable 'unset' is used but never defined [-Wused-undefined-variable]
  !WARNING: Value of local variable 'never' is never used [-Wunused-variable]
  !WARNING: Value of local variable 'v' is never used [-Wunused-variable]
  real :: written, unset, fine, never, v(2), passed
  !WARNING: Value of uninitialized local variable 'held' is used but never defined [-Wused-undefined-variable]
  real, allocatable :: held
  real, pointer :: p
  real, target :: t
  written = 1
  fine = unset
  x = fine + size(v)
  allocate(held)
  p => t
  call outside(passed)
  do i = 1, 2
  end do
  read *, got
end
