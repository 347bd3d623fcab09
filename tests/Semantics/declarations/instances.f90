! RUN: %python %S/../test_errors.py %s %flang_fc1
! The components of each instance of a parameterized type.
module m
  type vector(k)
    integer, kind :: k
    !ERROR: Dimension 1 of initialized object has extent 2, but initialization expression has extent 3
    !ERROR: Dimension 1 of initialized object has extent 2, but initialization expression has extent 3
    real :: fixed(2) = [1., 2., 3.]
    !ERROR: Dimension 1 of initialized object has extent 3, but initialization expression has extent 2
    real :: sized(k) = [1., 2.]
    !ERROR: An initial data target may not be a reference to an object 'plain' that lacks the TARGET attribute
    !ERROR: An initial data target may not be a reference to an object 'plain' that lacks the TARGET attribute
    real, pointer :: aim => plain
  end type
  real :: plain
  type(vector(2)) :: first, again
  type(vector(2)) :: same
  type(vector(3)) :: second
  type endless(k)
    integer, kind :: k
    type(endless(k + 1)), pointer :: next
  end type
  !ERROR: Too many recursive parameterized derived type instantiations
  type(endless(1)) :: chain
  type closed(k)
    integer, kind :: k
    type(closed(k)), pointer :: next
  end type
  type(closed(1)) :: ring
  type kinded(j, k)
    integer, kind :: j
    integer(j), kind :: k = 1
  end type
  type(kinded(2)) :: fits
  !ERROR: Type of type parameter 'k' (int(int(j,kind=4),kind=8)) is not a valid kind of INTEGER
  type(kinded(3)) :: odd
  !WARNING: conversion of 300_4 to INTEGER(1) overflowed; result is 44 [-Wfolding-exception]
  type(kinded(1, 300)) :: large
  type bare(k)
    integer, kind :: k
  end type
  !ERROR: Value of KIND type parameter 'k' must be constant
  type(bare(:)), pointer :: deferred
  type(bare(:)), pointer :: deferred_again
  integer, parameter :: widths(2) = [4, 8]
  integer(8), parameter :: tops(2) = [integer(8) :: (huge(int(0, kind=widths(n))), n = 1, 2)]
  integer, parameter :: check = 1 / merge(1, 0, tops(1) == huge(0_4) .and. tops(2) == huge(0_8))
end
module open_lengths
  type padded(n)
    integer, len :: n
    !ERROR: Initialization expression for 'text' ("a") cannot be computed as a constant value
    character(n) :: text = 'a'
    !ERROR: Initialization expression for 'count' (int(n,kind=4)) cannot be computed as a constant value
    integer :: count = n
  end type
  type(padded(2)) :: fixed
  type(padded(:)), allocatable :: deferred
end
