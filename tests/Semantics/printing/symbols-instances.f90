! RUN: %python %S/../test_symbols.py %s %flang_fc1 -fopenmp
! Each instance of a parameterized type has a scope, and so has a construct with nothing in it.
!DEF: /kinds Module
module kinds
 !DEF: /kinds/box PUBLIC DerivedType
 !DEF: /kinds/box/k TypeParam INTEGER(4)
 type :: box(k)
  !REF: /kinds/box/k
  integer, kind :: k
  !DEF: /kinds/grow/DerivedType1/k TypeParam INTEGER(4)
  !DEF: /kinds/box/side ObjectEntity REAL(int(int(k,kind=4),kind=8))
  real(kind=k) :: side
 end type
 !REF: /kinds/box
 !DEF: /kinds/wide PUBLIC ObjectEntity TYPE(box(k=8_4))
 type(box(8)) :: wide
 !DEF: /kinds/grow PUBLIC (Subroutine) Generic
 interface grow
  !REF: /kinds/grow
  module procedure :: grow
 end interface
contains
 !DEF: /kinds/grow (Subroutine) Subprogram
 subroutine grow
  !REF: /kinds/box
  !REF: /kinds/box/k
  !DEF: /kinds/grow/narrow ObjectEntity TYPE(box(k=4_4))
  type(box(k=4)) :: narrow
  !REF: /kinds/grow/narrow
  !DEF: /kinds/grow/DerivedType1/side ObjectEntity REAL(4)
  !REF: /kinds/wide
  !DEF: /kinds/DerivedType2/side ObjectEntity REAL(8)
  !REF: /kinds/grow/DerivedType1/k
  narrow%side = wide%side+narrow%k
  !REF: /kinds/grow/narrow
  !REF: /kinds/box
  !REF: /kinds/grow/DerivedType1/side
  narrow = box(4)(side=1.)
  !$omp parallel
  !$omp end parallel
  !$omp parallel private(x)
  !DEF: /kinds/grow/OtherConstruct2/x (OmpPrivate, OmpExplicit) HostAssoc REAL(4)
  x = 1
  !$omp end parallel
 end subroutine
end module
