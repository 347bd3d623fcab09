! RUN: %python %S/../test_folding.py %s %flang_fc1
module edges
  real, parameter :: nan = transfer(int(z'7fc00000'), 1.0)
  logical, parameter :: test_whole = aint(2.5) == 2 .and. anint(-2.5) == -3
  logical, parameter :: test_exponent = set_exponent(3.0, 1) == 1.5
  logical, parameter :: test_order = all(reshape([1, 2, 3, 4], [2, 2], order=[2, 1]) == reshape([1, 3, 2, 4], [2, 2]))
  logical, parameter :: test_bits = cmplx(z'3f800000', z'40000000') == (1, 2)
  !WARN: warning: REAL(4) to INTEGER(4) conversion: invalid argument [-Wfolding-exception]
  integer, parameter :: whole = int(nan)
  !WARN: warning: invalid argument on REAL(4) to REAL(8) conversion [-Wfolding-exception]
  real(8), parameter :: wide = real(nan, 8)
  !WARN: warning: invalid argument on power with INTEGER exponent [-Wfolding-exception]
  real, parameter :: squared = nan**2
  !WARN: warning: overflow on REAL(8) to REAL(4) conversion [-Wfolding-exception]
  !WARN: warning: aint intrinsic folding overflow [-Wfolding-exception]
  real, parameter :: narrow = aint(1d300, 4)
  real, parameter :: far = set_exponent(1.0, 1000)
end
