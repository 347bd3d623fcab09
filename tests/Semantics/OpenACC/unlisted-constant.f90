! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
subroutine s(a)
  integer, parameter :: n = 3
  real(8) :: a(n)
  !$acc parallel loop default(none) copy(a)
  !ERROR: The DEFAULT(NONE) clause requires that 'n' must be listed in a data-mapping clause
  do i = 1, n
    !WARNING: Default real literal in REAL(8) context might need a kind suffix, as its rounded value 3.1400001049041748046875_4 is inexact [-Wreal-constant-widening]
    a(i) = 3.14 + i
  end do
end
