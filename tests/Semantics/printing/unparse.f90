! RUN: %flang_fc1 -fdebug-unparse %s | FileCheck %s
! RUN: %flang_fc1 -fdebug-unparse-no-sema %s | FileCheck %s --check-prefix=SYNTAX
subroutine s(x, z)
  real :: x(:)
  complex z
  ! CHECK: DO i=1_4,int(size(x,dim=1,kind=8),kind=4)
  ! SYNTAX: DO 10 i=1,size(x)
  do 10 i = 1, size(x)
    ! CHECK-NEXT: x(int(i,kind=8))=real(i+3_4,kind=4)
    ! SYNTAX-NEXT: x(i) = i+3
    x(i) = i + 3
10 continue
  ! CHECK: IF (x(1_8)<1.00000001490116119384765625e-1_4) z=(x(2_8),0._4)
  ! SYNTAX: IF (x(1)<0.1) z = x(2)
  if (x(1) .lt. 0.1) z = x(2)
  ! CHECK: 20 FORMAT(2X,"it's",1P,E10.3E2,/,3(I2))
20 format (2x, 'it''s', 1pe10.3e2 / 3(i2))
end
