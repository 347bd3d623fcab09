! RUN: %python %S/../test_errors.py %s %flang_fc1
! A character that is no part of Fortran.
!ERROR: bad character (0x01) in Fortran token
x = 1  2
end
