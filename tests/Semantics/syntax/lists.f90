! RUN: %python %S/../test_errors.py %s %flang_fc1
! A list that is empty, or ends in a comma.
subroutine execution
  continue
  !ERROR: expected array constructor values
  x = [,]
  !ERROR: expected end of statement
  x = y +
  !ERROR: expected ')'
  call s(1 2)
end
