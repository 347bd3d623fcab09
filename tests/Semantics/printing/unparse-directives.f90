! RUN: %flang_fc1 -fdebug-unparse -fopenmp -fopenmp-version=52 -fopenacc %s | FileCheck %s
! Directives whose blanks or words flang prints in its own way, and a size that it converts late.
real :: a(3)
k = size(a)
!dir$ vector vectorlength(4, fixed)
do i = 1, 2
end do
!$omp flush acquire
!$omp metadirective default(flush(k))
!$omp teams num_teams(1:4)
!$omp end teams
!$omp do ordered(2)
do i = 1, 2
  do j = 1, 2
    !$omp ordered doacross(sink: i - 1, j)
  end do
end do
!$acc atomic
k = k + 1
end

! CHECK: k=int(3_8,kind=4)
! CHECK: !DIR$ VECTOR VECTORLENGTH (4, FIXED)
! CHECK: !$OMP FLUSH  ACQUIRE
! CHECK: !$OMP METADIRECTIVE DEFAULT(FLUSH(k))
! CHECK: !$OMP TEAMS NUM_TEAMS(1_4:4_4)
! CHECK: !$OMP END TEAMS
! CHECK: !$OMP DO ORDERED(2_4)
! CHECK: !$OMP ORDERED DOACROSS(SINK: i-1_4, j)
! CHECK: !$ACC ATOMIC UPDATE
! CHECK: k=k+1_4
