! RUN: %flang_fc1 -fdebug-dump-symbols %s | FileCheck %s
! CHECK: wide (Function, StmtFunction): Subprogram result:REAL(8) wide (REAL(4) x) -> real(x+y+2._4,kind=8)
! CHECK: Subprogram scope: wide size=16 alignment=8
! CHECK-NEXT: n, PARAMETER (Implicit): HostAssoc => n, PARAMETER
! CHECK-NEXT: wide (StmtFunction) size=8 offset=0: ObjectEntity funcResult type: REAL(8)
! CHECK-NEXT: x (Implicit) size=4 offset=8: ObjectEntity dummy
! CHECK-NEXT: y (Implicit): HostAssoc => y (Implicit) size=4 offset=0:
! CHECK-NEXT: Subprogram scope: same size=6 alignment=1
! CHECK-NEXT: same (StmtFunction) size=3 offset=0: ObjectEntity funcResult type: CHARACTER(3_4,1)
! CHECK-NEXT: word size=3 offset=3: ObjectEntity dummy type: CHARACTER(3_4,1)
subroutine host(y)
  real(8) wide
  character(3) same, word
  parameter (n = 2)
  wide(x) = x + y + n
  same(word) = word
end
