! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! Clauses that clash with one another or with their construct.
subroutine clashes(f)
  procedure(real), pointer :: f
  integer :: a(4), n
  !ERROR: Clause LINEAR is not allowed if clause ORDERED appears on the DO directive
  !$omp do ordered(1) linear(n)
  do i = 1, 4
  end do
  !ERROR: Modifier 'TASK' on REDUCTION clause is only allowed with PARALLEL or worksharing directive
  !$omp parallel do reduction(task, +: n)
  do i = 1, 4
  end do
  !ERROR: The parameter of the SIZES clause must be a positive integer expression
  !$omp tile sizes(0)
  do i = 1, 4
  end do
  !ERROR: subscript 5 is greater than upper bound 4 for dimension 1 of array
  !ERROR: SHARED clause is not allowed on the TARGET directive
  !ERROR: Variable 'n' may not appear on both MAP and SHARED clauses on a TARGET construct
  !$omp target map(n, a(5)) shared(n)
  !PORTABILITY: If TARGET SIMD directive is nested inside TARGET region, the behaviour is unspecified [-Wopen-mp-usage]
  !$omp target simd
  do i = 1, 4
  end do
  !$omp end target
  !$omp parallel default(none) private(x)
  x = f(1.)
  !$omp end parallel
  !$omp atomic
  !ERROR: This is not a valid ATOMIC UPDATE operation
  n = 1
  !ERROR: Misplaced OpenMP end-directive
  !ERROR: NOWAIT clause is not allowed on the END SINGLE directive
  !$omp end single nowait
end

module strict
  !ERROR: REQUIRES directive with 'ATOMIC_DEFAULT_MEM_ORDER' clause found lexically after atomic operation without a memory order clause
  !$omp requires atomic_default_mem_order(seq_cst)
end
module loose
  !ERROR: REQUIRES directive with 'ATOMIC_DEFAULT_MEM_ORDER' clause found lexically after atomic operation without a memory order clause
  !$omp requires atomic_default_mem_order(relaxed)
end
