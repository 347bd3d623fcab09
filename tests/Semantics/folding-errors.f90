! RUN: %python %S/test_errors.py %s %flang_fc1
! What folding finds wrong with constant operands.
subroutine faults(n)
  integer, parameter :: list(3) = [1, 2, 3]
  character(*), parameter :: word = 'abc'
  real :: x
  !WARNING: INTEGER(4) addition overflowed [-Wfolding-exception]
  n = huge(1) + 1
  !WARNING: INTEGER(4) division by zero [-Wfolding-exception]
  n = 1 / 0
  !WARNING: INTEGER(4) zero to negative power [-Wfolding-exception]
  n = 0**(-1)
  !WARNING: REAL(4) to INTEGER(4) conversion overflowed [-Wfolding-exception]
  n = int(1e20)
  !WARNING: conversion of 300_4 to INTEGER(1) overflowed; result is 44 [-Wfolding-exception]
  n = int(300, 1)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  n = mod(n, 0)
  !ERROR: SHIFT=33 count for ishft is greater than 32
  n = ishft(n, 33)
  !ERROR: bit position for ibset (-1) is negative
  n = ibset(n, -1)
  !ERROR: IBITS() must have POS+LEN (>=33) no greater than 32
  n = ibits(n, 30, 3)
  !ERROR: SHIFT=5 count for ishftc is greater in magnitude than SIZE=4
  n = ishftc(n, 5, 4)
  !ERROR: Subscript value (4) is out of range on dimension 1 in reference to a constant array value
  n = list(4)
  !ERROR: Character in intrinsic function ichar must have length one
  n = ichar('')
  !WARNING: SUM() of INTEGER(4) data overflowed [-Wfolding-exception]
  n = sum([huge(1), 1])
  !ERROR: Vector arguments to DOT_PRODUCT have distinct extents 3 and 2
  n = dot_product(list, [1, 2])
  !WARNING: overflow on conversion of REAL literal [-Wfolding-exception]
  x = 1e50
  !WARNING: overflow on multiplication [-Wfolding-exception]
  x = huge(x) * 2
  !WARNING: division by zero [-Wfolding-exception]
  x = 1. / 0.
  !WARNING: Invalid argument to SQRT() [-Wfolding-value-checks]
  x = sqrt(-1.)
  !WARNING: argument 'x' must be strictly positive
  x = log(0.)
  !WARNING: overflow on evaluation of intrinsic function or operation [-Wfolding-exception]
  x = exp(1000.)
  !WARNING: overflow on REAL(8) to REAL(4) conversion [-Wfolding-exception]
  x = real(1d300)
  !WARNING: NEAREST: S argument is zero [-Wfolding-value-checks]
  x = nearest(x, 0.)
  !WARNING: CHAR(I=256) is out of range for CHARACTER(KIND=1) [-Wfolding-value-checks]
  !ERROR: NCOPIES= argument to REPEAT() should be nonnegative, but is -1
  print *, char(256), repeat(word, -1)
  !ERROR: 'shape=' argument ([INTEGER(4)::-1_4]) must not have a negative extent
  print *, reshape(list, [-1])
  !ERROR: Invalid 'order=' argument ([INTEGER(4)::1_4,1_4]) in RESHAPE
  print *, reshape(list, [1, 3], order=[1, 1])
  !ERROR: The value of DIM= (2) may not be greater than 1
  !ERROR: Invalid 'dim=' argument (2) in CSHIFT
  print *, cshift(list, 1, 2)
  !ERROR: DIM=3 argument to SPREAD must be between 1 and 2
  print *, spread(list, 3, 2)
  !ERROR: Invalid 'vector=' argument in PACK: the 'mask=' argument has 3 true elements, but the vector has only 1 elements
  print *, pack(list, .true., [0])
  !ERROR: Invalid 'vector=' argument in UNPACK: the 'mask=' argument has 2 true elements, but the vector has only 1 elements
  print *, unpack([1], [.true., .true.], 0)
  !WARNING: Lower bound (0) on substring is less than one [-Wbounds]
  !WARNING: Upper bound (4) on substring is greater than character length (3) [-Wbounds]
  print *, 'abc'(0:4)
end
