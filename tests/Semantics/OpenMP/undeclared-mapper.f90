! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! A MAP clause names a mapper that has been declared.
subroutine s(x)
  !ERROR: 'nope' not declared
  !$omp target map(mapper(nope), to: x)
  x = 1
  !$omp end target
end
