! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=50
! Data sharing, mapping and reductions.
module tallies
  integer :: per_thread
  !$omp threadprivate(per_thread)
  type pair
    real :: low, high
  end type
  !$omp declare reduction(widest: pair: omp_out%high = max(omp_out%high, omp_in%high))
end

subroutine sharing(n, limit, samples)
  use tallies
  integer, intent(in) :: limit
  real :: samples(*), total, row(10)
  logical :: found
  type(pair) :: span
  !$omp parallel default(none) shared(n) private(total) copyin(per_thread)
  do i = 1, n
    !ERROR: The DEFAULT(NONE) clause requires that 'row' must be listed in a data-sharing attribute clause
    total = row(i) + per_thread
  end do
  !$omp end parallel
  !ERROR: 'n' appears in more than one data-sharing clause on the same OpenMP directive
  !ERROR: Non-THREADPRIVATE object 'total' in COPYIN clause
  !$omp parallel private(n) shared(n) copyin(total)
  !$omp end parallel
  !ERROR: A variable that is part of another variable (as an array or structure element) cannot appear in a PRIVATE clause
  !ERROR: A THREADPRIVATE variable cannot be in FIRSTPRIVATE clause
  !$omp parallel private(row(1)) firstprivate(per_thread)
  !$omp end parallel
  !ERROR: Variable 'limit' on the LASTPRIVATE clause is not definable
  !BECAUSE: 'limit' is an INTENT(IN) dummy argument
  !$omp parallel do firstprivate(total) lastprivate(total, limit)
  do i = 1, n
  end do
  !ERROR: Invalid reduction identifier in REDUCTION clause.
  !$omp parallel reduction(+: total) reduction(.or.: found) reduction(widest: span)
  !$omp end parallel
  !ERROR: The type of 'total' is incompatible with the reduction operator.
  !ERROR: Invalid reduction identifier in REDUCTION clause.
  !ERROR: Invalid reduction identifier in REDUCTION clause.
  !$omp parallel reduction(iand: total) reduction(widest: n) reduction(narrowest: span)
  !$omp end parallel
  !$omp parallel private(total)
  !ERROR: REDUCTION variable 'total' is PRIVATE in outer context must be shared in the parallel regions to which any of the worksharing regions arising from the worksharing construct bind.
  !$omp do reduction(+: total)
  do i = 1, n
  end do
  !$omp end parallel
  !ERROR: Only the ALLOC, FROM, TO, TOFROM map types are permitted for MAP clauses on the TARGET directive
  !$omp target map(to: samples(1:n)) map(delete: row)
  !$omp end target
  !ERROR: A list item ('row') can only appear in a TO or FROM clause, but not in both.
  !BECAUSE: 'row' appears in the TO clause.
  !BECAUSE: 'row' appears in the FROM clause.
  !$omp target update to(row) from(row)
end

subroutine localities(a, y, z, w)
  real :: a(4), cells(*)
  pointer (address, cells)
  !$omp parallel default(none) shared(a)
  do concurrent (i = 1:4) local(x) local_init(y) shared(z) reduce(+: w)
    x = y
    w = w + x + z
  end do
  !ERROR: The DEFAULT(NONE) clause requires that the Cray Pointer 'address' must be listed in a data-sharing attribute clause
  cells(1) = 0
  !ERROR: The DEFAULT(NONE) clause requires that 'address' must be listed in a data-sharing attribute clause
  address = 0
  !$omp end parallel
  !$omp parallel
  !$omp single copyprivate(v)
  v = 1
  !$omp end single
  !$omp end parallel
  !$omp teams firstprivate(y)
  !ERROR: FIRSTPRIVATE variable 'y' is PRIVATE in outer context
  !$omp distribute firstprivate(y, z)
  do i = 1, 4
  end do
  !$omp end teams
end

subroutine hosted
  integer, save :: mine
  !$omp threadprivate(mine)
  scaled(x) = x * factor
  !$omp parallel do
  do i = 1, 2
    do mine = 1, 2
    end do
  end do
contains
  subroutine inner
    !ERROR: Variable 'factor' in statement function expression cannot be in a PRIVATE clause
    !$omp parallel private(factor, other)
    !$omp end parallel
  end
end
