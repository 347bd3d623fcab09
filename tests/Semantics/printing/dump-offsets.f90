! RUN: %flang_fc1 -fopenmp -fdebug-dump-symbols %s | FileCheck %s
! CHECK: a (Implicit) size=4 offset=8:
! CHECK: b (Implicit) size=4 offset=0:
! CHECK: early size=4 offset=4:
! CHECK: late size=4 offset=12:
subroutine first(a, b)
  real early
  entry second(a)
  real late
  entry third(a)
end
! CHECK: Subprogram scope: overlaid size=16
! CHECK: x (Implicit) size=4 offset=12:
subroutine overlaid
  common /pool/ i
  dimension j(3)
  equivalence (i, j)
  x = 1
end
! CHECK: Subprogram scope: listed size=12
! CHECK: i (Implicit) size=4 offset=8:
! CHECK: last (Implicit) size=4 offset=4:
! CHECK: total (Implicit) size=4 offset=0:
subroutine listed
  !$omp parallel do reduction(+:total) lastprivate(last)
  do i = 1, 4
    last = i
    total = total + i
  end do
end
