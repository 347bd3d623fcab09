! RUN: %flang_fc1 -fdebug-dump-symbols %s | FileCheck %s
subroutine automatic(n)
  type row(length)
    integer, len :: length
    integer(2) :: tag
    real :: cells(length)
  end type
  ! CHECK: automatic (Subroutine): HostAssoc => automatic (Subroutine): Subprogram (INTEGER(4) n)
  ! CHECK: fixed size=16 offset=56:
  ! CHECK: work size=48 offset=8:
  real work(n)
  type(row(3)) fixed
  ! CHECK: Equivalence Sets: (i,j)
  ! CHECK: DerivedType scope: size=16 alignment=4 instantiation of row(length=3_4)
  ! CHECK: cells size=12 offset=4:
  character(0) i, j
  equivalence (i, j)
end
