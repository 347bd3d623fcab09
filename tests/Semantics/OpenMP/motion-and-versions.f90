! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=61
! Parts of one variable may move both ways, and DELETE is a modifier.
subroutine s(a, x)
  real :: a(4)
  common /c/ p, q
  !$omp target update to(a(1)) from(a(2))
  !ERROR: A list item ('q') can only appear in a TO or FROM clause, but not in both.
  !BECAUSE: 'q' appears in the TO clause.
  !BECAUSE: 'q' appears in the FROM clause.
  !$omp target update to(/c/) from(q)
  !$omp target exit data map(delete, from: x)
  !ERROR: 'delete-modifier' modifier cannot occur multiple times
  !$omp target exit data map(delete, delete: x)
  !ERROR: Only the STORAGE, TO, TOFROM map types are permitted for MAP clauses on the TARGET_ENTER_DATA directive
  !$omp target enter data map(alloc: x)
  !$omp target map(a(1:2)) private(a)
  !$omp end target
  !ERROR: Variable 'x' may not appear on both MAP and LASTPRIVATE clauses on a TARGET SIMD construct
  !$omp target simd map(x) lastprivate(x)
  do i = 1, 2
  end do
  !$omp target teams is_device_ptr(a(1)) map(x) private(x)
  !$omp end target teams
  !ERROR: 'x' is not an array
  !$omp task depend(in: x(1:2))
  !$omp end task
  !ERROR: SCORE expression must be a non-negative constant integer expression
  !ERROR: Must have INTEGER type, but is REAL(4)
  !$omp metadirective when(user={condition(score(x): .true.)}: nothing)
end
subroutine t
  !$omp declare target enter(s)
end
