! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! More of which regions may be nested in which.
subroutine teams_and_loops(n)
  !ERROR: `BIND(TEAMS)` must be specified since the `LOOP` directive is combined with a `TEAMS` construct.
  !$omp teams loop bind(thread)
  do i = 1, n
  end do
  !$omp teams
  !ERROR: `BIND(TEAMS)` must be specified since the `LOOP` region is strictly nested inside a `TEAMS` region.
  !$omp loop bind(parallel)
  do i = 1, n
  end do
  !ERROR: 'REDUCTION' clause not allowed with '!$OMP LOOP BIND(TEAMS)'.
  !$omp loop bind(teams) reduction(+: x)
  do i = 1, n
  end do
  !ERROR: Only `DISTRIBUTE`, `PARALLEL`, or `LOOP` regions are allowed to be strictly nested inside `TEAMS` region.
  !$omp single
  !$omp end single
  !$omp end teams
  !WARNING: `DISTRIBUTE` must be dynamically enclosed in a `TEAMS` region.
  !$omp distribute
  do i = 1, n
  end do
  !$omp parallel
  !ERROR: TEAMS region can only be strictly nested within the implicit parallel region or TARGET region
  !$omp teams
  !$omp end teams
  !ERROR: `DISTRIBUTE` region has to be strictly nested inside `TEAMS` region.
  !$omp distribute
  do i = 1, n
  end do
  !$omp end parallel
  !$omp task
  !WARNING: OpenMP directive MASTER has been deprecated, please use MASKED instead. [-Wopen-mp-usage]
  !ERROR: `MASTER` region may not be closely nested inside of `WORKSHARING`, `LOOP`, `TASK`, `TASKLOOP`, or `ATOMIC` region.
  !$omp master
  !$omp end master
  !ERROR: `ORDERED` region may not be closely nested inside of `CRITICAL`, `ORDERED`, explicit `TASK` or `TASKLOOP` region.
  !$omp ordered
  !$omp end ordered
  !$omp end task
  !ERROR: OpenMP constructs enclosed in WORKSHARE construct may consist of ATOMIC, CRITICAL or PARALLEL constructs only
  !$omp workshare
  !ERROR: A worksharing region may not be closely nested inside a worksharing, explicit task, taskloop, critical, ordered, atomic, or master region
  !$omp single
  !$omp end single
  !$omp end workshare
end
subroutine cancellation(n)
  !$omp parallel
  !$omp cancel parallel
  !ERROR: With SECTIONS clause, CANCEL construct cannot be closely nested inside PARALLEL construct
  !$omp cancel sections
  !ERROR: With TASKGROUP clause, CANCEL construct must be closely nested inside TASK or TASKLOOP construct and CANCEL region must be closely nested inside TASKGROUP region
  !$omp cancel taskgroup
  !ERROR: With DO clause, CANCELLATION POINT construct cannot be closely nested inside PARALLEL construct
  !$omp cancellation point do
  !ERROR: Missing cancel-directive-name clause on the CANCEL construct
  !$omp cancel
  !ERROR: PARALLEL DO is not a cancellable construct
  !$omp cancel parallel do
  !ERROR: TARGET is not a cancellable construct
  !$omp cancel target
  !$omp task
  !ERROR: With TASKGROUP clause, CANCEL construct must be closely nested inside TASK or TASKLOOP construct and CANCEL region must be closely nested inside TASKGROUP region
  !$omp cancel taskgroup
  !ERROR: With PARALLEL clause, CANCEL construct cannot be closely nested inside TASK construct
  !$omp cancel parallel
  !$omp end task
  !$omp do ordered
  do i = 1, n
    !ERROR: The CANCEL construct cannot be nested inside of a worksharing construct with the ORDERED clause
    !ERROR: The CANCEL construct cannot be nested inside of a worksharing construct with the NOWAIT clause
    !$omp cancel do
  end do
  !$omp end do nowait
  !$omp sections
  !ERROR: The CANCEL construct cannot be nested inside of a worksharing construct with the NOWAIT clause
  !$omp cancel sections
  !$omp end sections nowait
  !$omp end parallel
  !ERROR: CANCEL PARALLEL directive is not closely nested inside the construct that matches the PARALLEL clause type
  !$omp cancel parallel
  !ERROR: CANCEL DO directive is not closely nested inside the construct that matches the DO clause type
  !$omp cancel do
  !ERROR: CANCEL SECTIONS directive is not closely nested inside SECTION or SECTIONS
  !$omp cancel sections
  !ERROR: CANCELLATION POINT TASKGROUP directive is not closely nested inside TASK or TASKLOOP
  !$omp cancellation point taskgroup
end
subroutine ordering(n)
  !$omp do ordered(2) collapse(2)
  do i = 1, n
    do j = 1, n
      !$omp ordered doacross(sink: i - 1, j)
      !ERROR: Duplicate variable 'i' in the iteration vector
      !$omp ordered doacross(sink: i - 1, i)
      !ERROR: The iteration vector element 'n' is not an induction variable within the ORDERED loop nest
      !$omp ordered doacross(sink: n, j)
      !ERROR: The number of variables in the SINK iteration vector does not match the parameter specified in ORDERED clause
      !$omp ordered doacross(sink: i)
      !WARNING: SOURCE dependence type is deprecated in OpenMP v5.2
      !WARNING: SOURCE dependence type is deprecated in OpenMP v5.2
      !ERROR: At most one SOURCE dependence type can appear on the ORDERED directive
      !$omp ordered depend(source) depend(source)
      !WARNING: SOURCE dependence type is deprecated in OpenMP v5.2
      !WARNING: SINK dependence type is deprecated in OpenMP v5.2
      !ERROR: The SINK and SOURCE dependence types are mutually exclusive
      !$omp ordered depend(source) depend(sink: i, j)
      !ERROR: Only SINK or SOURCE dependence types are allowed when ORDERED construct is a standalone construct with no ORDERED region
      !$omp ordered depend(in: n)
      !ERROR: THREADS and SIMD clauses are not allowed when ORDERED construct is a standalone construct with no ORDERED region
      !$omp ordered doacross(source) threads
      !ERROR: An ORDERED directive without the DEPEND clause must be closely nested in a worksharing-loop (or worksharing-loop SIMD) region with ORDERED clause without the parameter
      !$omp ordered
      !$omp end ordered
    end do
  end do
  !ERROR: The parameter of the ORDERED clause must be greater than or equal to the parameter of the COLLAPSE clause
  !ERROR: The NONMONOTONIC modifier cannot be specified if an ORDERED clause is specified
  !$omp do ordered(1) collapse(2) schedule(nonmonotonic: dynamic)
  do i = 1, n
    do j = 1, n
    end do
  end do
  !ERROR: No ORDERED clause with a parameter can be specified on the DO SIMD directive
  !$omp do simd ordered(1)
  do i = 1, n
  end do
  !$omp do ordered
  do i = 1, n
    !ERROR: An ORDERED directive with SIMD clause must be closely nested in a SIMD or worksharing-loop SIMD region
    !$omp ordered simd
    !$omp end ordered
  end do
  !$omp parallel
  !ERROR: An ORDERED directive without the DEPEND clause must be closely nested in a SIMD, worksharing-loop, or worksharing-loop SIMD region
  !$omp ordered
  !$omp end ordered
  !$omp end parallel
end
subroutine scans(n)
  !ERROR: Orphaned SCAN directives are prohibited; perhaps you forgot to enclose the directive in to a WORKSHARING LOOP, a WORKSHARING LOOP SIMD or a SIMD directive.
  !ERROR: List item x must appear in REDUCTION clause with the INSCAN modifier of the parent directive
  !$omp scan inclusive(x)
  !ERROR: List item y must appear in EXCLUSIVE or INCLUSIVE clause of an enclosed SCAN directive
  !$omp do reduction(inscan, +: x, y)
  do i = 1, n
    !ERROR: List item z must appear in REDUCTION clause with the INSCAN modifier of the parent directive
    !$omp scan inclusive(x, z)
  end do
  !$omp simd reduction(inscan, +: x)
  do i = 1, n
    !ERROR: Exactly one of EXCLUSIVE or INCLUSIVE clause is expected
    !$omp scan inclusive(x) exclusive(x)
  end do
  !ERROR: Modifier 'INSCAN' on REDUCTION clause is only allowed with WORKSHARING LOOP, WORKSHARING LOOP SIMD, or SIMD directive
  !$omp parallel reduction(inscan, +: x)
  !$omp end parallel
  !ERROR: REDUCTION modifier on TASKLOOP directive must be DEFAULT
  !ERROR: 'CONDITIONAL' modifier on lastprivate clause with TASKLOOP directive is not allowed
  !$omp taskloop reduction(task, +: x) lastprivate(conditional: y)
  do i = 1, n
  end do
  !ERROR: REDUCTION modifier on LOOP directive must be DEFAULT
  !$omp loop reduction(task, +: x)
  do i = 1, n
  end do
end
subroutine criticals(n)
  !$omp critical (a) hint(1)
  !$omp end critical (a)
  !ERROR: Either both CRITICAL and END CRITICAL should have an argument, or none of them should
  !$omp critical (a)
  !$omp end critical
  !$omp critical (a)
  !ERROR: The names on CRITICAL and END CRITICAL must match
  !$omp end critical (b)
  !ERROR: Only a single argument is allowed in CRITICAL directive
  !$omp critical (a, b)
  !ERROR: Only a single argument is allowed in CRITICAL directive
  !$omp end critical (a, b)
  !ERROR: When HINT other than 'omp_sync_hint_none' is present, CRITICAL directive should have a name
  !$omp critical hint(1)
  !$omp end critical
  !ERROR: Synchronization hint must be a constant integer value
  !ERROR: Must be a constant value
  !$omp critical (a) hint(n)
  !$omp end critical (a)
  !ERROR: The synchronization hint is not valid
  !$omp critical (a) hint(3)
  !$omp end critical (a)
end
subroutine singles
  real, save :: mine, other
  !$omp threadprivate(mine, other)
  !$omp parallel shared(x)
  !$omp single
  !$omp end single copyprivate(mine)
  !ERROR: 'mine' appears in more than one COPYPRIVATE clause on the SINGLE directive
  !ERROR: NOWAIT clause must not be used with COPYPRIVATE clause on the SINGLE directive
  !$omp single copyprivate(mine, mine) nowait
  !WARNING: The COPYPRIVATE clause with 'mine' is already used on the SINGLE directive [-Wopen-mp-usage]
  !ERROR: 'other' appears in more than one COPYPRIVATE clause on the END SINGLE directive
  !ERROR: At most one NOWAIT clause can appear on the SINGLE directive
  !$omp end single copyprivate(mine) copyprivate(other, other) nowait
  !$omp single private(y)
  !ERROR: COPYPRIVATE variable 'x' is not PRIVATE or THREADPRIVATE in outer context
  !ERROR: COPYPRIVATE variable 'y' may not appear on a PRIVATE or FIRSTPRIVATE clause on a SINGLE construct
  !$omp end single copyprivate(x, y)
  !$omp end parallel
  !$omp task untied
  !ERROR: A THREADPRIVATE variable `mine` cannot appear in an UNTIED TASK region
  mine = 1
  !$omp end task
end
subroutine dispatches
  !$omp dispatch
  call s
  !$omp dispatch
  x = f()
  !$omp dispatch
  !ERROR: The body of the DISPATCH construct should be a function or a subroutine call
  x = 1
  !$omp dispatch
  call s
  call s
  !ERROR: Misplaced OpenMP end-directive
  !$omp end dispatch
end

subroutine compounds(n)
  !$omp masked taskloop
  do i = 1, n
    !ERROR: `BARRIER` region may not be closely nested inside of `WORKSHARING`, `LOOP`, `TASK`, `TASKLOOP`,`CRITICAL`, `ORDERED`, `ATOMIC` or `MASTER` region.
    !$omp barrier
  end do
  !$omp simd
  do i = 1, n
    !ERROR: The only OpenMP constructs that can be encountered during execution of a 'SIMD' region are the `ATOMIC` construct, the `LOOP` construct, the `SIMD` construct, the `SCAN` construct and the `ORDERED` construct with the `SIMD` clause.
    !$omp sections
    !ERROR: The only OpenMP constructs that can be encountered during execution of a 'SIMD' region are the `ATOMIC` construct, the `LOOP` construct, the `SIMD` construct, the `SCAN` construct and the `ORDERED` construct with the `SIMD` clause.
    !$omp section
    !$omp end sections
  end do
  !ERROR: TARGET construct with nested TEAMS region contains statements or directives outside of the TEAMS construct
  !$omp target
  block
    type t
    end type
    !$omp teams
    !$omp end teams
  end block
  !$omp critical (later)
  !$omp end critical (later)
end

subroutine later
  !$omp critical (later)
  !$omp end critical (later)
end
