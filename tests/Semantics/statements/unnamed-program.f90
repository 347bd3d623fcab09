! RUN: %python %S/../test_errors.py %s %flang_fc1
! Only a named program's END has a name.
!ERROR: END PROGRAM has name without PROGRAM statement
end program q
