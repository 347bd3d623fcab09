! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What goes wrong while an intrinsic function or an operation is folded.
subroutine arrays
  integer, parameter :: a(2, 3) = 1, v(3) = [1, 2, 3]
  logical, parameter :: yes(2) = .true.
  print *, eoshift(a, [1, 2], [0, 0], 2)
  !ERROR: Invalid 'boundary=' argument in EOSHIFT: extent on dimension 1 is 2 but must be 3
  print *, eoshift(a, 1, [0, 0], 1)
  !ERROR: Invalid 'shift=' argument in EOSHIFT: extent on dimension 1 is 2 but must be 3
  print *, eoshift(a, [1, 2], dim=1)
  !ERROR: The value of DIM= (3) may not be greater than 2
  !ERROR: Invalid 'dim=' argument (3) in EOSHIFT
  print *, eoshift(a, 1, dim=3)
  !ERROR: 'boundary=' argument has unacceptable rank 2
  print *, eoshift(a, 1, a)
  !ERROR: Invalid 'shift=' argument in CSHIFT: extent on dimension 1 is 2 but must be 3
  print *, cshift(a, [1, 2], 1)
  !ERROR: The value of DIM= (3) may not be greater than 2
  !ERROR: Invalid 'dim=' argument (3) in CSHIFT
  print *, cshift(a, 1, 3)
  !ERROR: 'shift=' argument has unacceptable rank 2
  print *, cshift(a, a)
  !ERROR: Too few elements in 'source=' argument and 'pad=' argument is not present or has null size
  print *, reshape(v, [2, 2])
  !ERROR: Too few elements in 'source=' argument and 'pad=' argument is not present or has null size
  print *, reshape(v, [2, 2], [integer ::])
  !ERROR: 'shape=' argument ([INTEGER(4)::-1_4]) must not have a negative extent
  print *, reshape(v, [-1])
  !ERROR: Invalid 'order=' argument ([INTEGER(4)::1_4,1_4]) in RESHAPE
  print *, reshape(v, [1, 3], order=[1, 1])
  !ERROR: DIM=3 argument to SPREAD must be between 1 and 2
  print *, spread(v, 3, 2)
  !ERROR: SOURCE= argument to SPREAD has rank 15 but must have rank less than 15
  print *, spread(reshape([1], [(1, i = 1, 15)]), 1, 1)
  !ERROR: Dimension 1 of actual argument ([INTEGER(4)::1_4,2_4,3_4]) corresponding to dummy argument #1 ('tsource') has extent 3, but actual argument ([LOGICAL(4)::.true._4,.true._4]) corresponding to dummy argument #3 ('mask') has extent 2
  !ERROR: Arguments in elemental intrinsic function are not conformable
  print *, merge(v, v, yes)
  !ERROR: Dimension 1 of 'array=' argument has extent 3, but 'mask=' argument has extent 2
  !ERROR: Invalid 'vector=' argument in PACK: the 'mask=' argument has 3 true elements, but the vector has only 1 elements
  print *, pack(v, yes), pack(v, .true., [1])
  !ERROR: Invalid 'vector=' argument in UNPACK: the 'mask=' argument has 2 true elements, but the vector has only 1 elements
  print *, unpack([1], yes, 0)
  !ERROR: Arguments to MATMUL have distinct extents 3 and 2 on their last and first dimensions
  print *, matmul(a, a)
  !ERROR: Vector arguments to DOT_PRODUCT have distinct extents 3 and 2
  print *, dot_product(v, [1, 2])
  !ERROR: The value of DIM= (3) may not be greater than 2
  !ERROR: DIM=3 is not valid for an array of rank 2
  !ERROR: The value of DIM= (3) may not be greater than 2
  !ERROR: DIM=3 is not valid for an array of rank 2
  !ERROR: The value of DIM= (0) may not be less than 1
  !ERROR: DIM=0 is not valid for an array of rank 2
  !ERROR: The value of DIM= (2) may not be greater than 1
  !ERROR: DIM=2 is not valid for an array of rank 1
  !ERROR: The value of DIM= (2) may not be greater than 1
  !ERROR: DIM=2 is not valid for an array of rank 1
  print *, sum(a, 3), maxloc(a, 3), findloc(a, 1, 0), count(yes, 2), all(yes, 2)
  !ERROR: NCOPIES= argument to REPEAT() should be nonnegative, but is -1
  print *, repeat('a', -1)
  !PORTABILITY: Character in intrinsic function ichar should have length one [-Wportability]
  !ERROR: Character in intrinsic function iachar must have length one
  !WARNING: CHAR(I=-1) is out of range for CHARACTER(KIND=1) [-Wfolding-value-checks]
  !WARNING: ACHAR(I=300) is out of range for CHARACTER(KIND=1) [-Wfolding-value-checks]
  print *, ichar('ab'), iachar(''), char(-1), achar(300)
  !WARNING: is_contiguous() is always true for named constants and subobjects of named constants [-Wconstant-is-contiguous]
  print *, is_contiguous(v)
end
subroutine bits(n)
  print *, ishft(1, 32), shiftl(1, 32)
  !ERROR: SHIFT=-33 count for ishft is less than -32
  print *, ishft(1, -33)
  !ERROR: SHIFT=33 count for ishft is greater than 32
  print *, ishft(n, 33)
  !ERROR: SHIFT=-1 count for shiftl is negative
  print *, shiftl(1, -1)
  !ERROR: SHIFT=33 count for shiftr is greater than 32
  print *, shiftr(n, 33)
  !ERROR: SHIFT=33 count for dshiftl is greater than 32
  !ERROR: SHIFT=-1 count for dshiftr is negative
  print *, dshiftl(1, 1, 33), dshiftr(1, 1, -1)
  !ERROR: SIZE=33 count for ishftc is greater than 32
  print *, ishftc(1, 1, 33)
  !ERROR: SIZE=0 count for ishftc is not positive
  print *, ishftc(1, 1, 0)
  !ERROR: SHIFT=5 count for ishftc is greater in magnitude than SIZE=4
  print *, ishftc(1, 5, 4)
  !ERROR: SHIFT=-5 count for ishftc is greater in magnitude than SIZE=4
  print *, ishftc(n, [1, -5], 4)
  !ERROR: bit position for IBITS(POS=-1) is negative
  print *, ibits(1, -1, 1)
  !ERROR: bit length for IBITS(LEN=-1) is negative
  print *, ibits(1, 1, -1)
  !ERROR: IBITS() must have POS+LEN (>=33) no greater than 32
  print *, ibits(n, 30, 3)
  !ERROR: bit position for ibset (32) is not less than 32
  !ERROR: bit position for ibclr (-1) is negative
  print *, ibset(1, 32), ibclr(1, -1)
  !ERROR: POS=32 out of range for BTEST
  print *, btest(1, 32)
  !ERROR: POS=-1 out of range for BTEST
  print *, btest(1, -1)
  print *, maskl(33), maskr(-1)
  !ERROR: Typeless (BOZ) not allowed for both 'i=' & 'j=' arguments
  print *, iand(z'1', z'2')
  !WARNING: Nonzero bits truncated from BOZ literal constant in REAL intrinsic [-Wfolding-value-checks]
  print *, real(z'123456789')
end
subroutine integers(n)
  integer, parameter :: big = huge(0), least = -big - 1
  !WARNING: INTEGER(4) 0**0 is not defined [-Wfolding-exception]
  print *, 0**0
  !WARNING: INTEGER(4) division overflowed [-Wfolding-exception]
  print *, least / (-1)
  !WARNING: INTEGER(4) multiplication overflowed [-Wfolding-exception]
  print *, big * 2
  !WARNING: INTEGER(4) negation overflowed [-Wfolding-exception]
  print *, -least
  !WARNING: INTEGER(4) power overflowed [-Wfolding-exception]
  print *, 2**40
  !WARNING: INTEGER(4) zero to negative power [-Wfolding-exception]
  print *, 0**(-1)
  !WARNING: INTEGER(4) subtraction overflowed [-Wfolding-exception]
  print *, least - 1
  !WARNING: abs(integer(kind=4)) folding overflowed [-Wfolding-exception]
  print *, abs(least)
  !WARNING: sign(integer(kind=4)) folding overflowed [-Wfolding-exception]
  print *, sign(least, 1)
  !WARNING: DIM intrinsic folding overflow [-Wfolding-exception]
  print *, dim(big, -1)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, mod(1, 0)
  !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, modulo(1, 0)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, mod(n, 0)
  !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, modulo(n, 0)
  !WARNING: mod() folding overflowed [-Wfolding-avoids-runtime-crash]
  print *, mod(least, -1)
  !WARNING: modulo() folding overflowed [-Wfolding-exception]
  print *, modulo(least, -1)
  !WARNING: ceiling intrinsic folding overflow [-Wfolding-exception]
  !WARNING: floor intrinsic folding overflow [-Wfolding-exception]
  print *, ceiling(1e20), floor(-1e20)
  !WARNING: nint intrinsic folding overflow [-Wfolding-exception]
  print *, nint(1e20)
  !WARNING: REAL(4) to INTEGER(4) conversion overflowed [-Wfolding-exception]
  print *, int(1e20)
  !WARNING: conversion of 300_4 to INTEGER(1) overflowed; result is 44 [-Wfolding-exception]
  print *, int(300, 1)
  !WARNING: Result of intrinsic function 'index' (200) overflows its result type [-Wfolding-exception]
  !WARNING: Result of intrinsic function 'ichar' (200) overflows its result type [-Wfolding-exception]
  print *, index(repeat('a', 200), 'a', .true., 1), ichar(char(200), 1)
  !WARNING: Result of intrinsic function COUNT overflows its result type [-Wfolding-exception]
  print *, count([(.true., i = 1, 200)], kind=1)
  print *, size([(1, i = 1, 200)], kind=1)
  !WARNING: SUM() of INTEGER(4) data overflowed [-Wfolding-exception]
  print *, sum([big, big])
  !WARNING: PRODUCT() of INTEGER(4) data overflowed [-Wfolding-exception]
  print *, product([big, big])
  !WARNING: INTEGER(4) multiplication overflowed [-Wfolding-exception]
  print *, dot_product([big], [big])
  !WARNING: MATMUL of INTEGER(4) data overflowed during computation [-Wfolding-exception]
  print *, matmul([big], reshape([big], [1, 1]))
  !PORTABILITY: negated maximum INTEGER(KIND=4) literal [-Wbig-int-literals]
  print *, -2147483648
  !PORTABILITY: negated maximum INTEGER(KIND=1) literal [-Wbig-int-literals]
  !ERROR: Integer literal is too large for INTEGER(KIND=1)
  print *, -128_1, 128_1
  !PORTABILITY: Integer literal is too large for default INTEGER(KIND=4); assuming INTEGER(KIND=8) [-Wbig-int-literals]
  print *, 2147483648
  !ERROR: Integer literal is too large for any allowable kind of INTEGER
  print *, 1000000000000000000000000000000000000000000
end
subroutine reals(x)
  use ieee_arithmetic
  real, parameter :: big = huge(1.), nan = transfer(-1, 1.), infinity = real(z'7f800000')
  !WARNING: division by zero [-Wfolding-exception]
  print *, 1. / 0.
  !WARNING: invalid argument on division [-Wfolding-exception]
  print *, 0. / 0.
  !WARNING: overflow on multiplication [-Wfolding-exception]
  !WARNING: overflow on addition [-Wfolding-exception]
  print *, big * 2, big + big
  !WARNING: underflow on multiplication [-Wfolding-exception]
  print *, tiny(1.) * tiny(1.)
  !WARNING: invalid argument on power with INTEGER exponent [-Wfolding-exception]
  !WARNING: invalid argument on power with INTEGER exponent [-Wfolding-exception]
  print *, 0.**0, (0., 0.)**0
  !WARNING: overflow on power with INTEGER exponent [-Wfolding-exception]
  !WARNING: overflow on evaluation of intrinsic function or operation [-Wfolding-exception]
  !WARNING: invalid argument on evaluation of intrinsic function or operation [-Wfolding-exception]
  print *, big**2, big**2., (-1.)**.5
  !WARNING: invalid argument on division [-Wfolding-exception]
  print *, (1., 0.) / (0., 0.)
  !WARNING: REAL(4) to INTEGER(4) conversion: invalid argument [-Wfolding-exception]
  print *, int(nan)
  !WARNING: overflow on REAL(8) to REAL(4) conversion [-Wfolding-exception]
  !WARNING: underflow on REAL(8) to REAL(4) conversion [-Wfolding-exception]
  !WARNING: overflow on INTEGER(4) to REAL(2) conversion [-Wfolding-exception]
  print *, real(1d300), real(1d-300), real(100000, 2)
  !WARNING: HYPOT intrinsic folding overflow [-Wfolding-exception]
  print *, hypot(big, big)
  !WARNING: complex ABS intrinsic folding overflow [-Wfolding-exception]
  print *, abs(cmplx(big, big))
  !WARNING: NORM2() of REAL(4) data overflowed [-Wfolding-exception]
  print *, norm2([big, big])
  !WARNING: SCALE/IEEE_SCALB intrinsic folding overflow [-Wfolding-exception]
  print *, scale(big, 9)
  !WARNING: DIM intrinsic folding overflow [-Wfolding-exception]
  print *, dim(big, -big)
  !WARNING: SUM() of REAL(4) data overflowed [-Wfolding-exception]
  !WARNING: PRODUCT() of REAL(4) data overflowed [-Wfolding-exception]
  print *, sum([big, big]), product([big, big])
  !WARNING: NEAREST: S argument is zero [-Wfolding-value-checks]
  print *, nearest(1., 0.)
  !WARNING: NEAREST: S argument is NaN [-Wfolding-value-checks]
  print *, nearest(1., nan)
  !WARNING: NEAREST intrinsic folding: bad argument [-Wfolding-exception]
  print *, nearest(nan, 1.)
  !WARNING: NEAREST: S argument is zero [-Wfolding-value-checks]
  print *, nearest(x, 0.)
  !WARNING: IEEE_NEXT_AFTER intrinsic folding: arguments are unordered [-Wfolding-value-checks]
  print *, ieee_next_after(nan, 1.)
  !WARNING: IEEE_NEXT_UP intrinsic folding: argument is NaN [-Wfolding-exception]
  print *, ieee_next_up(nan)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, mod(1., 0.)
  !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, modulo(1., 0.)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, mod(x, 0.)
  !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, modulo(x, 0.)
  !WARNING: 'x' and 'y' arguments must not be both zero
  print *, atan2(0., 0.)
  !WARNING: argument is out of range [-1., 1.]
  !WARNING: argument is out of range [-1., 1.]
  print *, acos(2.), asin(-2.)
  !WARNING: invalid argument on evaluation of intrinsic function or operation [-Wfolding-exception]
  !WARNING: overflow on evaluation of intrinsic function or operation [-Wfolding-exception]
  print *, acosh(0.), atanh(1.)
  !WARNING: argument 'x' must be strictly positive
  print *, log(0.)
  !WARNING: argument 'x' must be strictly positive
  print *, log(-1.)
  !WARNING: argument 'x' must be strictly positive
  print *, log10(0.)
  !WARNING: complex argument must be different from zero
  print *, log((0., 0.))
  !WARNING: argument must not be a negative integer or zero
  !WARNING: argument must not be a negative integer or zero
  print *, gamma(0.), log_gamma(-1.)
  !WARNING: Invalid argument to SQRT() [-Wfolding-value-checks]
  print *, sqrt(-1.)
  !WARNING: overflow on evaluation of intrinsic function or operation [-Wfolding-exception]
  print *, exp(1000.)
  !WARNING: argument 'x' must be strictly positive
  !WARNING: argument 'x' must be strictly positive
  print *, bessel_y0(0.), bessel_yn(1, -1.)
end
