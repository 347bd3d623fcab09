! RUN: %flang_fc1 -fdebug-dump-symbols %s | FileCheck %s
! CHECK: Subprogram scope: s
! CHECK-NEXT: flag size=1 offset=0: ObjectEntity type: LOGICAL(1)
! CHECK: table (InDataStmt) size=12 offset=4: ObjectEntity type: INTEGER(4) shape: 1_8:3_8 init:[INTEGER(4)::7_4,7_4,0_4]
! CHECK-NEXT: wide (InCommonBlock) size=8 offset=0: ObjectEntity type: REAL(8)
! CHECK-NEXT: block size=8 offset=0: CommonBlockDetails alignment=8: wide
subroutine s
  logical(1) flag
  integer table(3)
  real(8) wide
  common /block/ wide
  data table(1:2) /2*7/
end
