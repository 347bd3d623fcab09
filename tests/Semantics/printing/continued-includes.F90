! RUN: %flang_fc1 -E -P %s | FileCheck %s
! RUN: %flang_fc1 -fsyntax-only -fopenmp %s
#define NOTHING
#define PAIR(a, b) [a,b]
#define NAMED(a, b) #b
#define _wp _8
! CHECK: print *, max(1, 2, 3)
print *, max(1, &
#include "Inputs/middle.inc"
3)
! CHECK: print *, [1, 2], 1_8, " right"
print *, PAIR(1, 2), 1_wp, NAMED(left, right)
! CHECK: !$omp barrier
NOTHING !$omp barrier
! CHECK: !$ k = f(1 , 2)
!$      k  =  f ( 1 ,  2 )
end
