! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
subroutine s(x)
  !$acc parallel loop
  do i = 1, 2
  end do
  x = 1
  !ERROR: expected 'END'
  !$acc end parallel loop
end
