! RUN: %flang_fc1 -fdebug-unparse %s | FileCheck %s
! The sign of a zero chooses the side of a branch cut.
print *, aimag(asin((2.,0.))) > 0, aimag(acos((2.,0.))) > 0, aimag(atanh((2.,0.))) > 0
print *, real(asinh((0.,-2.))) > 0, real(atan((0.,-2.))) > 0
end

! CHECK: PRINT *, .true._4, .false._4, .true._4
! CHECK: PRINT *, .true._4, .true._4
