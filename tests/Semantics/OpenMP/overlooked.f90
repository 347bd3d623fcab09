! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! Breaches that flang does not look for, beside some that it does.
subroutine s(x, y, v, p, t, c)
  integer :: x, y, v
  integer, pointer :: p
  integer, target :: t
  character :: c
  !$omp task detach(x) detach(y)
  !$omp end task
  !$omp interop use(x) nowait nowait
  !$omp assume no_openmp
  if (x > 0) return
  !$omp end assume
  !WARNING: Use of non-C_PTR type 'x' in USE_DEVICE_PTR is deprecated, use USE_DEVICE_ADDR instead [-Wopen-mp-usage]
  !$omp target data use_device_ptr(x, x)
  !$omp end target data
  !$omp atomic compare capture
  if (x /= y) x = 1
  continue
  !$omp end atomic
  !$omp atomic compare capture
  if (x == y) x = 1
  !$omp end atomic
  !$omp atomic compare capture
  if (associated(p, t)) p => t
  !ERROR: The update and capture assignments should both be pointer-assignments or both be non-pointer-assignments
  v = x
  !$omp end atomic
  !ERROR: ATOMIC UPDATE operation with CAPTURE should contain two assignments
  !$omp atomic compare capture
  !ERROR: Operands of .EQ. must have comparable types; have INTEGER(4) and CHARACTER(KIND=1)
  if (x == c) x = 1
  v = x
  !$omp end atomic
end
