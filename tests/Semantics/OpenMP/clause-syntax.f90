! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
subroutine s(a, k)
  real :: a(2)
  k = 1
  !$omp task detach(k)
  !$omp end task
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !$omp task detach(k, k)
  !$omp end task
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !$omp target map(a())
  !$omp end target
  !ERROR: expected end of line
  !$omp ordered depend(source) more
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !ERROR: expected ':'
  !$omp nothing more
  !ERROR: expected OpenMP construct
  !$omp threadprivate(k,)
  !ERROR: expected 'END'
  !$omp section
end
