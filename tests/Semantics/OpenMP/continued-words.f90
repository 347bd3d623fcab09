! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! The blanks after a sentinel part nothing, and an ATOMIC without its END has one statement.
subroutine s
  !$omp para&
  !$omp llel
  !ERROR: ATOMIC UPDATE operation with CAPTURE should contain two statements
  !$omp atomic capture
  i = i + 1
  j = i
  !$omp end parallel
  !ERROR: TARGET construct with nested TEAMS region contains statements or directives outside of the TEAMS construct
  !$omp target
  block
    integer :: k
    !$omp teams
    !$omp end teams
  end block
  !$omp end target
end
