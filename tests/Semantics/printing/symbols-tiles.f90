! RUN: %python %S/../test_symbols.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! The indices that TILE governs, and what TEAMS passes on to the constructs in it.
!DEF: /s (Subroutine) Subprogram
!DEF: /s/a ObjectEntity INTEGER(4)
subroutine s (a)
 !REF: /s/a
 !DEF: /s/i ObjectEntity INTEGER(4)
 !DEF: /s/j ObjectEntity INTEGER(4)
 integer a(2,2), i, j
!$omp tile sizes(2,2)
 !DEF: /s/OtherConstruct1/i (OmpPrivate, OmpPreDetermined) HostAssoc INTEGER(4)
 do i=1,2
  !DEF: /s/OtherConstruct1/j (OmpPrivate, OmpPreDetermined) HostAssoc INTEGER(4)
  do j=1,2
   !REF: /s/a
   !REF: /s/OtherConstruct1/i
   !REF: /s/OtherConstruct1/j
   a(i,j) = 0
  end do
 end do
!$omp teams shared(a)
!$omp loop
 !DEF: /s/OtherConstruct2/OtherConstruct1/i (OmpPrivate, OmpPreDetermined) HostAssoc INTEGER(4)
 do i=1,2
  !DEF: /s/OtherConstruct2/OtherConstruct1/a HostAssoc INTEGER(4)
  !REF: /s/OtherConstruct2/OtherConstruct1/i
  a(i,1) = 1
 end do
!$omp end teams
end subroutine
