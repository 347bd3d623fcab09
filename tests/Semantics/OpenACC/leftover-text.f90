! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
subroutine leftovers(x)
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !ERROR: expected ':'
  !$acc update self(x) soon
  !ERROR: expected end of OpenACC directive
  !$acc data copy(x) wait(1:2)
  !$acc end data
end
