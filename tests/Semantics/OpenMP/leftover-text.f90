! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp
! What no clause accounts for is an error on a lone directive, and otherwise starts the next statement.
subroutine leftovers(x)
  !ERROR: expected end of line
  !$omp target update to(sideways: x)
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !$omp parallel default(everything)
  !$omp end parallel
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !ERROR: expected ':'
  !$omp do schedule(static) quickly
  do i = 1, 2
  end do
end
