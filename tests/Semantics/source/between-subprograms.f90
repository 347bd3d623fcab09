! RUN: %python %S/../test_errors.py %s %flang_fc1
! A directive after CONTAINS applies to nothing.
module m
contains
  !WARNING: Compiler directive ignored here
  !dir$ ivdep
  subroutine s
  end
end
