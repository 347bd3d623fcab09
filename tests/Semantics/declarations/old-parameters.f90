! RUN: %python %S/../test_errors.py %s %flang_fc1 -falternative-parameter-statement -pedantic
! PARAMETER without parentheses takes its type from its value.
subroutine test(x, any, shaped, untyped)
  class(*) :: any
  real :: shaped(:), typed
  type(*) :: untyped
  !PORTABILITY: nonstandard usage: PARAMETER without parentheses
  parameter fine = 1, list = [1., 2.]
  !PORTABILITY: nonstandard usage: PARAMETER without parentheses
  !ERROR: Alternative style PARAMETER 'typed' must not already have an explicit type
  parameter typed = 1.
  !PORTABILITY: nonstandard usage: PARAMETER without parentheses
  !ERROR: Must be a constant value
  parameter varying = x
  !PORTABILITY: nonstandard usage: PARAMETER without parentheses
  !ERROR: Must be a constant value
  parameter poly = any
  !PORTABILITY: nonstandard usage: PARAMETER without parentheses
  !ERROR: Must be a constant value
  parameter open = shaped
  !PORTABILITY: nonstandard usage: PARAMETER without parentheses
  !ERROR: The expression must be a constant of known type
  parameter bits = z'1'
  !PORTABILITY: nonstandard usage: PARAMETER without parentheses
  !ERROR: TYPE(*) dummy argument may only be used as an actual argument
  parameter nothing = untyped
  print *, ishft(fine, 1), list(2)
end
