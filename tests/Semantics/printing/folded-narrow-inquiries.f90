! RUN: %python %S/test_errors.py %s %flang_fc1 -Werror
! A bound or a length that the result's kind cannot hold.
module m
  real :: a(200)
  character(300) :: c
  !WARNING: conversion of 200_8 to INTEGER(1) overflowed; result is -56 [-Wfolding-exception]
  integer, parameter :: upper = ubound(a, 1, kind=1)
  !WARNING: conversion of 300_8 to INTEGER(1) overflowed; result is 44 [-Wfolding-exception]
  integer, parameter :: length = len(c, kind=1)
end
