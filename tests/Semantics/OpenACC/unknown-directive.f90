! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! A directive that OpenACC lacks.
subroutine s
  !ERROR: expected OpenACC directive
  !$acc sideways
end
