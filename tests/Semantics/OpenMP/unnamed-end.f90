! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! An END directive without a known name ends nothing.
subroutine s
  !$omp parallel
  !ERROR: Invalid OpenMP directive
  !$omp end region
  !$omp end parallel
  !ERROR: Misplaced OpenMP end-directive
  !ERROR: DO cannot follow UNKNOWN
  !$omp end teams do
end
