! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
subroutine s(x)
  !ERROR: logical expression or object list expected
  !$acc parallel self(1 +)
  !$acc end parallel
  !ERROR: logical expression or object list expected
  !$acc parallel self(x, 1)
  !$acc end parallel
  !ERROR: logical expression or object list expected
  !$acc update self()
end
