! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! A clause that OpenACC lacks.
!ERROR: end of file
subroutine s
