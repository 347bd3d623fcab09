! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp
! A blank COMMON block has no name to list.
subroutine s
  common x
  !ERROR: Blank common blocks are not allowed as directive or clause arguments
  !$omp threadprivate(//)
end
