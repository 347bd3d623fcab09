! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! Clause modifiers: how often and in what order.
subroutine modifiers(grid, n)
  real :: grid(100)
  integer :: n
  !$omp target map(always, close, tofrom: grid(1:n))
  !$omp end target
  !$omp target update to(iterator(k = 1:10): grid(k))
  !ERROR: 'map-type' should be the last modifier
  !$omp target map(to, always: grid)
  !$omp end target
  !ERROR: 'expectation' modifier cannot occur multiple times
  !$omp target update to(present, present: grid)
  !WARNING: The step value in the iterator range is 0
  !$omp target update from(iterator(k = 1:10:0): grid(k))
  !ERROR: 'reduction-identifier' modifier is required
  !$omp parallel reduction(n)
  !$omp end parallel
  !ERROR: An exclusive 'allocator-simple-modifier' modifier cannot be specified together with a modifier of a different type
  !$omp parallel private(n) allocate(align(8), 1_8: n)
  !$omp end parallel
end
