! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! A construct whose END directive is missing.
subroutine block_construct
  !ERROR: Expected OpenMP END PARALLEL directive
  !$omp parallel
  x = 1
end
subroutine sections
  !ERROR: Expected OpenMP END SECTIONS directive
  !$omp sections
  x = 1
end
