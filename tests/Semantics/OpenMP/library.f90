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
  !$ started = undeclared
end

subroutine continued
  !ERROR: INCLUDE: Source file 'omp_lib.h' was not found
  use omp_lib, only: omp_get_num_procs, omp_get_thread_num
  !$omp parallel &
  !$omp& num_threads(omp_get_num_procs()) &
  !$omp  if(omp_get_thread_num())
  !$omp end parallel
end
