! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The label and continuation fields of fixed form.
      subroutine a
     &(x)
 !ERROR: Character in fixed-form label field must be a digit
 1x   continue
!ERROR: Character in fixed-form label field must be a digit
x     continue
      end
      subroutine b
      !ERROR: Program unit END statement may not be continued in fixed form source
      end
     &subroutine b
      subroutine c
      !ERROR: Program unit END statement may not be continued in fixed form source
      e
     &nd
      subroutine d
      go to 1
       1 continue
      end
