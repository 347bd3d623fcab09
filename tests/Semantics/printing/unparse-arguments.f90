! RUN: %flang_fc1 -fdebug-unparse-no-sema -fopenmp -fopenmp-version=52 -fopenacc %s | FileCheck %s
subroutine s(a, handle)
  real :: a(9)
  integer(8) :: handle
  ! CHECK: DEPEND(ITERATOR(INTEGER i = 1:2, INTEGER(KIND=8) j = 1:3), IN:
  !$omp task depend(iterator(integer i=1:2, integer(8) j=1:3), in: a(i + j))
  !$omp end task
  ! CHECK: INIT(PREFER_TYPE("cuda"), TARGET: handle)
  !$omp interop init(prefer_type("cuda"), target: handle)
  ! CHECK: !$ACC UPDATE HOST(a) WAIT(DEVNUM:1:2,3)
  !$acc update host(a) wait(devnum: 1: queues: 2, 3)
end
