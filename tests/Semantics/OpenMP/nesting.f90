! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp
! Which regions may be nested in which, and branches into and out of them.
subroutine nesting(n)
  !$omp parallel
  !$omp do
  do i = 1, n
    !ERROR: A worksharing region may not be closely nested inside a worksharing, explicit task, taskloop, critical, ordered, atomic, or master region
    !$omp single
    !$omp end single
    !ERROR: `BARRIER` region may not be closely nested inside of `WORKSHARING`, `LOOP`, `TASK`, `TASKLOOP`,`CRITICAL`, `ORDERED`, `ATOMIC` or `MASTER` region.
    !$omp barrier
    !$omp parallel
    !$omp single
    !$omp end single
    !$omp end parallel
    !ERROR: An ORDERED directive without the DEPEND clause must be closely nested in a worksharing-loop (or worksharing-loop SIMD) region with ORDERED clause without the parameter
    !$omp ordered
    !$omp end ordered
    !$omp cancel do
    !ERROR: With SECTIONS clause, CANCEL construct cannot be closely nested inside DO construct
    !$omp cancel sections
  end do
  !ERROR: `DISTRIBUTE` region has to be strictly nested inside `TEAMS` region.
  !$omp distribute
  do i = 1, n
  end do
  !$omp end parallel
  !$omp simd
  do i = 1, n
    !ERROR: The only OpenMP constructs that can be encountered during execution of a 'SIMD' region are the `ATOMIC` construct, the `LOOP` construct, the `SIMD` construct, the `SCAN` construct and the `ORDERED` construct with the `SIMD` clause.
    !$omp task
    !$omp end task
  end do
  !ERROR: TARGET construct with nested TEAMS region contains statements or directives outside of the TEAMS construct
  !$omp target
  n = 0
  !$omp teams
  !$omp end teams
  !$omp end target
  !ERROR: The structured block in a WORKSHARE construct may consist of only SCALAR or ARRAY assignments, FORALL or WHERE statements, FORALL, WHERE, ATOMIC, CRITICAL or PARALLEL constructs
  !$omp workshare
  n = 1
  call report(n)
  !$omp end workshare
end

subroutine branches(n)
  !WARNING: Label '10' is in a construct that should not be used as a branch target here [-Wbranch-into-construct]
  !ERROR: invalid branch into an OpenMP structured block
  if (n > 9) go to 10
  rounds: do k = 1, n
    !$omp parallel
    if (n > 1) go to 10
!ERROR: invalid branch leaving an OpenMP structured block
10  if (n > 2) go to 20
    !ERROR: EXIT to construct 'rounds' outside of PARALLEL construct is not allowed
    if (n > 3) exit rounds
    !ERROR: RETURN statement is not allowed in a PARALLEL construct
    if (n > 4) return
    do j = 1, n
      if (j > 2) exit
    end do
    !$omp end parallel
  end do rounds
20 continue
end
