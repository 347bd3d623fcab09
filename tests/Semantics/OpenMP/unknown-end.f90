! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp
! An END directive that names no construct.
subroutine closes
  !$omp parallel
  !$omp end parallel
  !ERROR: Invalid OpenMP directive
  !$omp end region
end
