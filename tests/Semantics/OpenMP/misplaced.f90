! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenacc
! A declarative directive does not follow an executable statement.
subroutine late
  integer, save :: depth
  depth = 1
  !ERROR: misplaced declaration in the execution part
  !ERROR: expected OpenMP construct
  !$omp threadprivate(depth)
  !ERROR: misplaced declaration in the execution part
  !$acc declare create(depth)
end
