! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! In fixed form, the END of a unit is one line.
      subroutine a
      !ERROR: Program unit END statement may not be continued in fixed form source
      e
     +nd
      subroutine b
      !ERROR: Initial line of continued statement must not appear to be a program unit END in fixed form source
      end
     + = 1
      end
