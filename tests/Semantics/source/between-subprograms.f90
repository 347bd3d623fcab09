! RUN: %python %S/../test_errors.py %s %flang_fc1
! A directive after CONTAINS applies to nothing.
module m
contains
  subroutine s
  end
end
