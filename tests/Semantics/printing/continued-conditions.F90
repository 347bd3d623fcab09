! RUN: %flang_fc1 -E %s | FileCheck %s
#define NEXT(x) x+1
! CHECK: call s(1+1, &
! CHECK-NEXT: !$ & 2+1, &
call s(NEXT(1), &
!$ & NEXT(2), &
 & 3)
! CHECK: x = 1e5+ 2.0_4+ 1.5 + 3+1
x = 1e5 + 2.0_4 + 1.5 + NEXT(3)
end
