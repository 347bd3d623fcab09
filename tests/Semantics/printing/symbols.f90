! RUN: %python %S/../test_symbols.py %s %flang_fc1 -fopenmp
!DEF: /tools Module
module tools
 !DEF: /tools/n PARAMETER, PUBLIC ObjectEntity INTEGER(4)
 integer, parameter :: n = 2
 !DEF: /tools/scale PUBLIC (Subroutine) Generic
 interface scale
  !DEF: /tools/scale_real PUBLIC (Subroutine) Subprogram
  module procedure :: scale_real
 end interface
contains
 !REF: /tools/scale_real
 !DEF: /tools/scale_real/x INTENT(INOUT) ObjectEntity REAL(4)
 subroutine scale_real (x)
  !REF: /tools/scale_real/x
  real, intent(inout) :: x
  !REF: /tools/scale_real/x
  !DEF: /tools/scale_real/abs ELEMENTAL, INTRINSIC, PURE (Function) ProcEntity
  !REF: /tools/n
  x = abs(x)*n
 end subroutine
end module
!DEF: /user (Subroutine) Subprogram
!DEF: /user/a ObjectEntity REAL(4)
subroutine user (a)
 !REF: /tools
 !REF: /tools/scale
 use :: tools, only: scale
 !REF: /user/a
 real a(9)
 block
  !DEF: /user/BlockConstruct1/word ObjectEntity CHARACTER(3_4,1)
  character(len=3) word
 end block
 !DEF: /user/OtherConstruct1/first AssocEntity REAL(4)
 !REF: /user/a
 associate (first => a(1))
  !DEF: /user/tools$tools$scale_real PUBLIC Use
  !REF: /user/OtherConstruct1/first
  call scale(first)
 end associate
!$omp parallel do private(t)
 !DEF: /user/OtherConstruct2/i (OmpPrivate, OmpPreDetermined) HostAssoc INTEGER(4)
 do i=1,9
  !DEF: /user/OtherConstruct2/t (OmpPrivate, OmpExplicit) HostAssoc REAL(4)
  !DEF: /user/OtherConstruct2/a (OmpShared) HostAssoc REAL(4)
  !REF: /user/OtherConstruct2/i
  t = a(i)
 end do
 !DEF: /elsewhere EXTERNAL (Subroutine) ProcEntity
 call elsewhere
contains
 !DEF: /user/inner (Subroutine) Subprogram
 subroutine inner
  !DEF: /user/inner/a HostAssoc REAL(4)
  a(2) = 0
 end subroutine
end subroutine
