! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
subroutine s(a, b)
  real :: a(4), b(2, *)
  !$omp task depend(iterator(i = 1:4), in: a(i), b(1, 1:2))
  !$omp end task
  !ERROR: Must have INTEGER type, but is REAL(4)
  !ERROR: The type of 'i' has already been declared as INTEGER(4)
  !$omp task depend(iterator(i = 1:4:1.0, i = 1:2), in: a(i))
  !$omp end task
  !ERROR: Assumed-size array 'b' must have explicit final subscript upper bound value
  !$omp task depend(in: b(1, :))
  !$omp end task
  !ERROR: Reference to rank-1 object 'a' has 2 subscripts
  !$omp target map(a(1:2, 1))
  !$omp end target
end
