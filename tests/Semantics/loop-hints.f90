! RUN: %python %S/test_errors.py %s %flang_fc1 -Werror
! A hint without its loop is reported only in a file without errors.
subroutine s(a)
  real :: a(2)
  !WARNING: Unrecognized compiler directive was ignored [-Wignored-directive]
  !dir$ assume_aligned a:16
  !dir$ unroll 2
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types REAL(4) and LOGICAL(4)
  a(1) = .true.
end
