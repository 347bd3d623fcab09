! RUN: %python %S/../test_errors.py %s %flang_fc1 -funsigned -pedantic
! UNSIGNED mixes with no other type.
subroutine test(u, i)
  unsigned :: u
  print *, u + 1u, -u, u < 2u
  !ERROR: Both operands must be UNSIGNED
  print *, u + i
  !ERROR: Both operands must be UNSIGNED
  print *, u * 1.
  !ERROR: Operands of .EQ. must have comparable types; have UNSIGNED(4) and INTEGER(4)
  print *, u == i
  print *, u ** 2u
  !WARNING: UNSIGNED(4) division by zero [-Wfolding-exception]
  print *, 1u / 0u
  !WARNING: Unsigned literal too large for UNSIGNED(KIND=1); truncated [-Wunsigned-literal-truncation]
  print *, 256u_1
  !WARNING: conversion of 4294967295_U4 to INTEGER(4) overflowed; result is -1 [-Wfolding-exception]
  print *, int(4294967295u)
  !WARNING: Unsigned literal too large for UNSIGNED(KIND=4); truncated [-Wunsigned-literal-truncation]
  print *, 1000000000000000000000000000000000000000000u
  !ERROR: Actual argument for 'i=' has bad type 'UNSIGNED(4)'
  !ERROR: Actual argument for 'a1=' has bad type 'UNSIGNED(4)'
  !ERROR: Actual argument for 'a=' has bad type 'UNSIGNED(4)'
  print *, iand(u, i), max(u, i), mod(u, 2u), abs(u)
  !ERROR: must be a constant
  print *, cmplx(u, u), (u, 1)
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types UNSIGNED(4) and INTEGER(4)
  u = i
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types INTEGER(4) and UNSIGNED(4)
  i = u
  u = z'1'
  !PORTABILITY: deprecated usage
  !ERROR: ARITHMETIC IF expression must not be an UNSIGNED expression
  if (u) 1, 1, 1
1 select case (u)
  case (1u)
  !ERROR: CASE value has type 'INTEGER(4)' which is not compatible with the SELECT CASE expression's type 'UNSIGNED(4)'
  case (2)
  end select
  !ERROR: SELECT CASE expression must be integer, unsigned, logical, or character
  select case (1.)
  end select
  !ERROR: DO controls should be INTEGER
  !ERROR: DO controls should be INTEGER
  !ERROR: DO controls should be INTEGER
  do u = 1u, 2u
  end do
  block
    real :: a(2)
    !ERROR: Must have INTEGER type, but is UNSIGNED(4)
    print *, a(u)
  end block
end
