! RUN: %python %S/../test_folding.py %s %flang_fc1
! The order and the precision in which flang computes, where they show in the result.
module sums
  use ieee_arithmetic
  real, parameter :: nan = real(z'7fc00000')
  character(2), parameter :: none(0) = ''
  logical, parameter :: test_carried = sum([1e8, 3., 3., 3.]) == 100000008.
  logical, parameter :: test_lost = sum([1e8, 1., -1e8]) == 0.
  logical, parameter :: test_hypot = hypot(2.5d0, 1d0) == 2.6925824035672523d0
  logical, parameter :: test_min = ieee_is_nan(min(1., nan)) .and. max(1., nan) == 1.
  logical, parameter :: test_minval = minval(none) == repeat(char(255), 2)
  logical, parameter :: test_flag = ieee_support_flag(ieee_denorm, 1.) .and. .not. ieee_support_flag(ieee_denorm)
end
