! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenacc
! Only a directive's first line needs a blank after the sentinel.
subroutine joined(x, y)
  !$ompanion is a comment
  !$omp parallel default(none) &
  !$ompshared(x)
  !ERROR: The DEFAULT(NONE) clause requires that 'y' must be listed in a data-sharing attribute clause
  x = y
  !$omp end parallel
  !$acc data copy&
  !$accin(x)
  x = 1
  !$acc end data
end
