! RUN: %python %S/../test_symbols.py %s %flang_fc1 -fopenmp -fopenmp-version=50
! The copies of a block's variables, of sequential loops' indices, and of what reductions name.
!DEF: /nested (Subroutine) Subprogram
!DEF: /nested/n (Implicit) ObjectEntity INTEGER(4)
subroutine nested (n)
 !$omp parallel
 !DEF: /nested/OtherConstruct1/n (OmpShared) HostAssoc INTEGER(4)
 n = 1
 block
  !DEF: /nested/OtherConstruct1/BlockConstruct1/own ObjectEntity INTEGER(4)
  integer own
  !REF: /nested/OtherConstruct1/BlockConstruct1/own
  !REF: /nested/OtherConstruct1/n
  own = n
  !$omp task
  !DEF: /nested/OtherConstruct1/BlockConstruct1/OtherConstruct1/own (OmpShared) HostAssoc INTEGER(4)
  own = 1
  !$omp end task
 end block
 !DEF: /nested/OtherConstruct1/k (OmpPrivate, OmpPreDetermined) HostAssoc INTEGER(4)
 do k=1,2
 end do
 !$omp single
 !DEF: /nested/OtherConstruct1/OtherConstruct1/n HostAssoc INTEGER(4)
 !DEF: /nested/OtherConstruct1/OtherConstruct1/k HostAssoc INTEGER(4)
 n = k
 !$omp end single
 !$omp end parallel
 !$omp teams
 !DEF: /nested/k (Implicit) ObjectEntity INTEGER(4)
 do k=1,2
 end do
 !$omp end teams
 !$omp taskgroup task_reduction(+: n)
 !$omp task in_reduction(+: n)
 !REF: /nested/n
 n = n+1
 !$omp end task
 !$omp end taskgroup
 !$omp do reduction(inscan, +: n)
 !DEF: /nested/OtherConstruct4/k (OmpPrivate, OmpPreDetermined) HostAssoc INTEGER(4)
 do k=1,2
  !DEF: /nested/OtherConstruct4/n (OmpReduction, OmpExplicit, OmpInclusiveScan, OmpInScanReduction) HostAssoc INTEGER(4)
  n = n+1
  !$omp scan inclusive(n)
 end do
end subroutine
