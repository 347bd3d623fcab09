! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Folding divides by zero, or overflows.
subroutine s(i, x)
  integer, parameter :: big(2) = huge(0)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, mod(5, 0)
  !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, modulo(5, 0)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, mod(i, 0)
  !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, modulo(i, 0)
  !WARNING: mod() by zero [-Wfolding-avoids-runtime-crash]
  print *, mod([5, 6], [1, 0])
  print *, modulo([5, 6], [1, 0])
  !WARNING: modulo() folding overflowed [-Wfolding-exception]
  print *, modulo(-huge(0) - 1, -1)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, mod(5., 0.)
  !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, modulo(5., 0.)
  !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, mod(x, 0.)
  !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
  print *, modulo(x, 0.)
  !WARNING: second argument to MOD must not be zero [-Wfolding-avoids-runtime-crash]
  print *, mod([5., 6.], [1., 0.])
  !WARNING: INTEGER(4) multiplication overflowed [-Wfolding-exception]
  print *, dot_product(big, big)
  !WARNING: overflow on multiplication [-Wfolding-exception]
  print *, dot_product([huge(0.), huge(0.)], [2., 2.])
  !WARNING: invalid argument on division [-Wfolding-exception]
  print *, (1., 1.) / (0., 0.)
  !WARNING: division by zero [-Wfolding-exception]
  print *, 1. / 0.
  !WARNING: 'x' and 'y' arguments must not be both zero
  print *, atan2(0., 0.)
  !WARNING: complex argument must be different from zero
  print *, log((0., 0.))
  !WARNING: argument 'x' must be strictly positive
  print *, log(0.)
  !WARNING: argument must not be a negative integer or zero
  print *, gamma(0.)
  print *, mod(5, 3), modulo(5., 3.)
  !ERROR: The value of DIM= (2) may not be greater than 1
  !ERROR: DIM=2 is not valid for an array of rank 1
  print *, maxloc(big, dim=2)
  !ERROR: The value of DIM= (0) may not be less than 1
  !ERROR: DIM=0 is not valid for an array of rank 1
  print *, findloc(big, 1, dim=0)
  !ERROR: 'shape=' argument must be a vector of at most 15 elements (has 16)
  print *, reshape([1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1])
  !ERROR: 'shape=' argument ([INTEGER(8)::9223372036854775807_8,9223372036854775807_8]) specifies an array with too many elements
  print *, reshape([1], [huge(0_8), huge(0_8)])
end
