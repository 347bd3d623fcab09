! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=45
! Which clauses a directive allows, allows once, requires or excludes, and in which versions.
subroutine allowed(total, wide)
  integer :: total, i
  logical :: wide
  !$omp parallel if(wide) num_threads(4) default(shared) proc_bind(close)
  !$omp end parallel
  !ERROR: SCHEDULE clause is not allowed on the PARALLEL directive
  !$omp parallel schedule(static)
  !$omp end parallel
  !ERROR: At most one NUM_THREADS clause can appear on the PARALLEL directive
  !$omp parallel num_threads(2) num_threads(4)
  !$omp end parallel
  !ERROR: NUM_TASKS and GRAINSIZE clauses are mutually exclusive and may not appear on the same TASKLOOP directive
  !$omp taskloop grainsize(2) num_tasks(4)
  do i = 1, 8
  end do
  !ERROR: At least one of MAP clause must appear on the TARGET ENTER DATA directive
  !$omp target enter data
  !ERROR: ORDER clause is not allowed on directive DO in OpenMP v4.5, try -fopenmp-version=50
  !$omp do order(concurrent)
  do i = 1, 8
  end do
  !$omp parallel do
  do i = 1, 8
  end do
  !ERROR: NOWAIT clause is not allowed on the END PARALLEL DO directive
  !$omp end parallel do nowait
  !ERROR: Must have LOGICAL type, but is INTEGER(4)
  !ERROR: The parameter of the NUM_THREADS clause must be a positive integer expression
  !$omp parallel if(total) num_threads(-1)
  !$omp end parallel
  !ERROR: TASK is not a constituent of the PARALLEL directive
  !$omp parallel if(task: wide)
  !$omp end parallel
  !ERROR: The parameter of the SIMDLEN clause must be less than or equal to the parameter of the SAFELEN clause
  !$omp simd simdlen(8) safelen(4)
  do i = 1, 8
  end do
  !ERROR: When SCHEDULE clause has RUNTIME specified, it must not have chunk size specified
  !$omp do schedule(runtime, 4)
  do i = 1, 8
  end do
  !ERROR: The NONMONOTONIC modifier can only be specified with SCHEDULE(DYNAMIC) or SCHEDULE(GUIDED)
  !$omp do schedule(nonmonotonic: static)
  do i = 1, 8
  end do
end
