! RUN: %python %S/../test_errors.py %s %flang_fc1
! UNSIGNED needs its flag.
subroutine test
  !ERROR: -funsigned is required to enable UNSIGNED type
  unsigned :: u
  print *, 1u
  print *, 1
end
