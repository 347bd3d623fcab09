! RUN: %python %S/test_errors.py %s %flang_fc1
! Variables that a statement defines in passing, and initial values that must fit.
subroutine specifiers(fixed)
  integer, intent(in) :: fixed
  integer :: status, places(2)
  real :: value
  namelist /group/ value
  sync all (stat=status)
  !ERROR: STAT variable 'fixed' is not definable
  !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
  sync all (stat=fixed)
  !ERROR: 'fixed' is an INTENT(IN) dummy argument
  print *, (status, fixed = 1, 2)
  !ERROR: 'group' is not an object that can appear in an expression
  print *, group
  assign 1 to status
  !ERROR: 'places' must be a default integer scalar variable
  assign 1 to places
1 continue
end

pure subroutine aliased
  common /block/ shared
  equivalence (shared, alias)
  !ERROR: Left-hand side of assignment is not definable
  !BECAUSE: 'alias' may not be defined in pure subprogram 'aliased' because it is in a COMMON block
  alias = 1
end

subroutine values
  integer(1) :: small
  character(3) :: word
  integer :: grid(2, 2)
  !ERROR: Named constant 'open_ended' array must have constant or implied shape
  integer, parameter :: open_ended(:) = [1, 2]
  data (word(i:i), i = 1, 3) / 3 * '?' /
  !ERROR: Must be a scalar value, but is a rank-1 array
  data (grid(:, i), i = 1, 2) / 4 * 0 /
  !ERROR: 'scalar' is not an array
  data (scalar(i), i = 1, 2) / 2 * 0 /
  small = 100
  !WARNING: conversion of 300_4 to INTEGER(1) overflowed; result is 44 [-Wfolding-exception]
  small = 300
  !ERROR: unsupported LOGICAL(KIND=3)
  print *, btest(i, 40), .true._3
  !ERROR: Invalid digit ('2') in BOZ literal 'b"12"'
  i = b'12'
end

subroutine instances
  type row(n)
    integer, kind :: n
    !ERROR: Dimension 1 of initialized object has extent 2, but initialization expression has extent 3
    real :: cells(n) = [1., 2., 3.]
  end type
  type text(n)
    integer, len :: n
  end type
  type(row(3)) :: fitting
  type(row(2)) :: short
  type(text(1)) :: one
  type(text(2)) :: two
  !ERROR: Parameterized derived type actual argument requires an explicit interface
  !ERROR: Values in array constructor must have the same declared type when no explicit type appears
  call take([one, two])
end

block data
  common /numbers/ x
  !ERROR: 'listed' may not appear in a BLOCK DATA subprogram
  namelist /listed/ x
end

subroutine unnamed_team
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types REAL(4) and TYPE(__builtin_team_type)
  x = get_team()
end
