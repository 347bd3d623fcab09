! RUN: %python %S/test_symbols.py %s %flang_fc1 -fopenmp
! The marks that USE passes on, that a task takes for static storage, and that a mapped section does not give.
!DEF: /m Module
module m
 !DEF: /m/i PUBLIC (InCommonBlock) ObjectEntity INTEGER(4)
 integer i
 !DEF: /m/c CommonBlockDetails
 !REF: /m/i
 common /c/ i
end module
!DEF: /s (Subroutine) Subprogram
subroutine s
 !REF: /m
 use :: m
 !DEF: /s/j ObjectEntity INTEGER(4)
 integer :: j = 1
 !DEF: /s/k SAVE ObjectEntity INTEGER(4)
 integer, save :: k
 !DEF: /s/a ObjectEntity REAL(4)
 real a(4)
 !DEF: /s/sin INTRINSIC (Function) ProcEntity
 intrinsic :: sin
 !DEF: /t EXTERNAL (Subroutine) ProcEntity
 !REF: /s/sin
 !DEF: /s/i (InCommonBlock) Use INTEGER(4)
 call t(sin, i)
!$omp task
 !DEF: /s/OtherConstruct1/k (OmpShared) HostAssoc INTEGER(4)
 !DEF: /s/OtherConstruct1/j (OmpFirstPrivate, OmpImplicit) HostAssoc INTEGER(4)
 k = j
!$omp end task
!$omp target enter data map(to: a(1:2))
end subroutine
