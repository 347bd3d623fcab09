! RUN: %flang_fc1 -fdebug-unparse %s | FileCheck %s
! Bounds, sizes and lengths that are no constants, in terms of descriptors and of arguments that cannot change.
subroutine shapes(n, m, a, b, e, mask, c, k)
  integer, intent(in) :: n, m
  real :: a(:), b(:, :), e(m:n)
  logical :: mask(:)
  character(*) :: c
  character(4) :: word
  print *, lbound(a, 1)
  print *, size(e)
  print *, size(a(n:1:-1), kind=8)
  print *, size(a + e, kind=8)
  print *, size([1., a], kind=8)
  print *, size([(1., 2., j = 1, n, 2)], kind=8)
  print *, size(transpose(b), 1, 8)
  print *, size(matmul(a, b), kind=8)
  print *, size(spread(a, 2, 3), kind=8)
  print *, shape(reshape(a, [n, 2]))
  print *, size(pack(a, mask), kind=8)
  print *, size(sum(b, 1), kind=8)
  print *, size(transfer(a, [1_2]), kind=8)
  print *, sizeof(a), storage_size(c, 8)
  print *, len(repeat(word, n))
  associate (part => c(2:n))
    print *, len(part)
  end associate
end

subroutine operations(k, n, x, long, short, c, c4, fx, l, maybe)
  integer, parameter :: minus = -2, three(3) = [4, 5, 6]
  integer(8) :: long
  integer(1) :: short
  integer(1), optional :: maybe
  character(*) :: c
  character(2, 4) :: c4
  real :: fx(2)
  logical :: l
  print *, [k, n] * [1, 2], three + k
  print *, -[k, n], [k, n] + next()
  print *, k / minus, k - minus, ((k))
  print *, int(int(k, 8), 4), int8(k)
  print *, mod(k, long), ishftc(k, short, maybe)
  print *, lge(c, 'a')
  print *, [character(n) :: c]
  c4 = c
  k = l
  fx = [k, 1]
  print *, out_of_range(short, k), out_of_range(k, short)
  print *, out_of_range(x, k)
  print *, out_of_range(x, 1._2)
  print *, out_of_range(x, long, l)
end

! CHECK: PRINT *, int(lbound(a,dim=1,kind=8),kind=4)
! CHECK: PRINT *, int(max(0_8,int(n,kind=8)-int(m,kind=8)+1_8),kind=4)
! CHECK: PRINT *, max((1_8-int(n,kind=8)+-1_8)/(-1_8),0_8)
! CHECK: PRINT *, max(0_8,int(n,kind=8)-int(m,kind=8)+1_8)
! CHECK: PRINT *, 1_8+size(a,dim=1,kind=8)
! CHECK: PRINT *, 0_8+2_8*max((int(n,kind=8)-1_8+2_8)/2_8,0_8)
! CHECK: PRINT *, size(b,dim=2,kind=8)
! CHECK: PRINT *, size(b,dim=2,kind=8)
! CHECK: PRINT *, 3_8*size(a,dim=1,kind=8)
! CHECK: PRINT *, [INTEGER(4)::n,2_4]
! CHECK: PRINT *, count(mask,kind=8_8)
! CHECK: PRINT *, size(b,dim=2,kind=8)
! CHECK: PRINT *, (4_8*size(a,dim=1,kind=8)+2_8-1_8)/2_8
! CHECK: PRINT *, 4_8*size(a,dim=1,kind=8), 8_8*int(c%len,kind=8)
! CHECK: PRINT *, int(4_8*int(n,kind=8),kind=4)
! CHECK: PRINT *, int(max(0_8,int(n,kind=8)-2_8+1_8),kind=4)
! CHECK: PRINT *, [INTEGER(4)::(k),2_4*n], [INTEGER(4)::4_4+k,5_4+k,6_4+k]
! CHECK: PRINT *, [INTEGER(4)::-k,-n], [INTEGER(4)::k,n]+next()
! CHECK: PRINT *, k/(-2_4), k--2_4, (k)
! CHECK: PRINT *, k, int(k,kind=8)
! CHECK: PRINT *, mod(int(k,kind=8),long), ishftc(k,int(short,kind=4),maybe)
! CHECK: PRINT *, c>="a"
! CHECK: PRINT *, [CHARACTER(KIND=1,LEN=max(0_8,int(n,kind=8)))::%SET_LENGTH(c,int(n,kind=8))]
! CHECK: c4=%SET_LENGTH(achar(iachar(c),kind=4),2_8)
! CHECK: k=l
! CHECK: fx=[REAL(4)::real(k,kind=4),1._4]
! CHECK: PRINT *, .false._4, bgt(k+128_4,255_4)
! CHECK: PRINT *, bgt(transfer(real(x,kind=8)--2.147483648e9_8,0_8),4751297606607437824_8)
! CHECK: PRINT *, blt(int(transfer(abs(x)-6.5504e4_4,0_4),kind=8)-1_8,2139095039_4)
! CHECK: PRINT *, bgt(transfer(real(x,kind=8)-real(merge(-9.223372036854775808e18_4,-9.223372036854775808e18_4,l),kind=8),0_8),transfer(real(merge(9.22337148709896192e18_4,9.22337148709896192e18_4,l),kind=8)-real(merge(-9.223372036854775808e18_4,-9.223372036854775808e18_4,l),kind=8),0_8))
