! RUN: %python %S/test_symbols.py %s %flang_fc1 -fopenmp -fopenmp-version=52
!DEF: /shapes Module
module shapes
 !DEF: /shapes/area PRIVATE (Function) Subprogram REAL(4)
 private :: area
 !DEF: /shapes/square PUBLIC DerivedType
 type :: square
  !DEF: /shapes/square/side POINTER ObjectEntity REAL(4)
  !DEF: /shapes/null INTRINSIC, PUBLIC, PURE (Function) ProcEntity
  real, pointer :: side => null()
 contains
  !DEF: /shapes/square/measure Generic
  !DEF: /shapes/square/area ProcBinding REAL(4)
  generic :: measure => area
  !REF: /shapes/area
  procedure :: area
 end type
contains
 !REF: /shapes/area
 !DEF: /shapes/area/it ObjectEntity CLASS(square)
 function area(it)
  !REF: /shapes/square
  !REF: /shapes/area/it
  class(square) :: it
  !DEF: /shapes/area/area (Implicit) ObjectEntity REAL(4)
  area = 1
 end function
end module
!DEF: /first EXTERNAL (Subroutine) Subprogram
subroutine first
 !DEF: /first/weight (Function) ProcEntity REAL(4)
 real weight
 !DEF: /first/twice (Function, StmtFunction) Subprogram REAL(4)
 !DEF: /first/twice/y (Implicit) ObjectEntity REAL(4)
 !DEF: /first/factor (Implicit) ObjectEntity REAL(4)
 twice(y) = y*factor
 !DEF: /first/x (Implicit) ObjectEntity REAL(4)
 !REF: /first/twice
 !REF: /first/weight
 x = twice(weight(1))
end subroutine
!DEF: /second (Subroutine) Subprogram
!DEF: /second/n INTENT(INOUT) (OmpMapTo) ObjectEntity INTEGER(4)
subroutine second (n)
 !REF: /second/n
 integer, intent(inout) :: n
 !REF: /first
 call first
!$omp target map(to: n) map(from: m)
 !DEF: /second/m (Implicit, OmpMapFrom) ObjectEntity INTEGER(4)
 !REF: /second/n
 m = n
!$omp end target
!$omp simd
 !DEF: /second/OtherConstruct2/i (OmpLastPrivate, OmpPreDetermined) HostAssoc INTEGER(4)
 do i=1,2
 end do
!$omp parallel private(n)
!$omp critical
 !DEF: /second/OtherConstruct3/n (OmpPrivate, OmpExplicit) HostAssoc INTEGER(4)
 n = 1
!$omp end critical
!$omp end parallel
end subroutine
