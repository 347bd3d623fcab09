! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! A file's first statement continues nothing.
!WARNING: Statement should not begin with a continuation line [-Wscanning]
     &x = 1
      end
