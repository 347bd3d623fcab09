! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! A region that does not end.
subroutine s
  !$acc parallel
!ERROR: expected OpenACC end block directive
end
