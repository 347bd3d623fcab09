! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp
! omp_lib and conditional compilation.
subroutine by_module
  use omp_lib
  implicit none
  integer(omp_lock_kind) :: lock
  double precision :: started
  started = omp_get_wtime()
  call omp_init_lock(lock)
  call omp_set_schedule(omp_sched_guided, omp_get_max_threads())
  !ERROR: No explicit type declared for 'undeclared'
  !$ started = undeclared
end

subroutine continued
  use omp_lib, only: omp_get_num_procs, omp_get_thread_num
  !$omp parallel &
  !$omp& num_threads(omp_get_num_procs()) &
  !ERROR: Must have LOGICAL type, but is INTEGER(4)
  !$omp  if(omp_get_thread_num())
  !$omp end parallel
end
