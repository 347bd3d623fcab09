! RUN: %python %S/test_errors.py %s %flang_fc1
! USE, accessibility and ambiguity.
module metres
  private
  public :: unit_name, scale
  character(*), parameter :: unit_name = 'm'
  real, protected :: scale = 1
  real :: secret
end
module feet
  character(*), parameter :: unit_name = 'ft'
  public :: unit_name
  !ERROR: The accessibility of 'unit_name' has already been specified as PUBLIC
  private :: unit_name
end
module both
  use metres
  use feet
end
subroutine renamed
  use metres, metric => unit_name
  use feet
  print *, metric, unit_name, scale
  !ERROR: Left-hand side of assignment is not definable
  !BECAUSE: 'scale' is protected in this scope
  scale = 2
end
subroutine confused
  use both
  print *, scale
  !ERROR: Reference to 'unit_name' is ambiguous
  print *, unit_name
end
subroutine prying
  !ERROR: 'secret' is PRIVATE in 'metres'
  !ERROR: 'absent' not found in module 'metres'
  use metres, only: secret, absent, scale
  !ERROR: Cannot parse module file for module 'nowhere': Source file 'nowhere.mod' was not found
  use nowhere
  !ERROR: 'scale' is use-associated from module 'metres' and cannot be re-declared
  real :: scale
end
