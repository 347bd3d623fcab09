! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp
subroutine s
  type t
    integer :: n
    !ERROR: expected 'DIR$ '
    !$omp declare target
  end type
  x = 1
  !ERROR: expected OpenMP construct
  !$omp reverse
  do i = 1, 2
  end do
end
module m
  !ERROR: expected 'END'
  !$omp barrier
end
