! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! In fixed form a label belongs in the first five columns.
      print *, 'not;1 label'
!PORTABILITY: Label should be in the label field [-Wmisc-source-extensions]
      go to 1;  1 go to 2
!PORTABILITY: Label digit is not in fixed-form label field [-Wmisc-source-extensions]
      2 continue
      end
