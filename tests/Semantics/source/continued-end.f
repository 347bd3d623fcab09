! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! In fixed form, the END of a unit is one line.
      !ERROR: end of file
      subroutine a
