! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenacc
subroutine s(x)
  x = 1
  !$acc parallel
  !$acc end parallel
  !$acc parallel
  !ERROR: expected end of OpenACC directive
  !$acc end parallel loop
  !$acc kernels
  !ERROR: expected 'SERIAL'
  !ERROR: expected 'PARALLEL'
  !ERROR: expected 'KERNELS'
  !ERROR: expected 'HOST_DATA'
  !ERROR: expected 'DATA'
  !ERROR: expected end of OpenACC directive
  !$acc end region
  !ERROR: expected '('
  !$acc cache
  !ERROR: misplaced declaration in the execution part
  !$acc routine seq more
end
