! RUN: %flang_fc1 -fdebug-unparse %s | FileCheck %s
subroutine rewritten(a, b, n, text)
  integer a(2), b(2)
  character(*) text
  namelist /group/ n
  ! CHECK: WRITE (*, NML=group)
  print group
  ! CHECK: CALL old("words   ")
  call old(5hwords)
  ! CHECK: PRINT *, [INTEGER(4)::a*b], repeat(text,int(n,kind=8)), real(x,kind=8)*real(y,kind=8)
  print *, [a] * [b], repeat(text, n), dprod(x, y)
  ! CHECK: PRINT *, max((int(n,kind=8)-1_8+1_8)/1_8,0_8)
  print *, size(a(1:n), kind=8)
end
