! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp
! flang reads a construct without an END twice, and after a stray statement any END ends the unit.
subroutine loops
  do i = 1, 2
    do j = 1, 2
      !ERROR: expected end of statement
      !ERROR: expected end of statement
      !ERROR: expected end of statement
      !ERROR: expected end of statement
      x = 1 2
!ERROR: expected 'END DO'
!ERROR: expected 'END DO'
!ERROR: expected 'END DO'
end subroutine
subroutine atomic
  x = 1
  !$omp atomic
  !ERROR: expected end of statement
  !ERROR: expected end of statement
  x = x 1
end
module m
contains
  !ERROR: expected 'END'
  subroutine (a)
    a = 1
  end subroutine
!ERROR: expected end of statement
end module
