! RUN: %python %S/test_errors.py %s %flang_fc1
! Units, formats and input items have a grammar of their own.
subroutine s(a, c)
  real :: a(2)
  character(9) :: c
  open (1)
  !ERROR: expected one of '+-'
  !ERROR: expected connection specifications
  open (*)
  !ERROR: expected one of '+-'
  close (unit=*)
  !ERROR: expected '(/'
  !ERROR: expected one of '+-'
  !ERROR: expected 'ERR ='
  !ERROR: expected 'IOSTAT ='
  !ERROR: expected 'IOMSG ='
  !ERROR: expected one of '+-'
  rewind (*)
  endfile i + 1
  write (*, c) 1
  read *, (a(i), i = 1, 2)
  !ERROR: expected ':'
  !ERROR: expected end of statement
  read *, (1)
  !ERROR: expected ':'
  !ERROR: expected end of statement
  read *, (a(i) + 1, i = 1, 2)
  print 10
  !ERROR: expected end of statement
  print 1 + 1
  !ERROR: expected ')'
  write (*, fmt=10 + 0)
10 format (i2.2, 2(f5.2, es9.2e2), *(g0))
11 format (1x, 5hhello, 1p2e9.2/1h,, 'it''s' i 2, t5, 2/, :, $)
12 format (i, f, dt'point'(1, -2), -1p, bn, rz, dc)
!ERROR: expected ')'
13 format (i2.2.2)
!ERROR: expected '=>'
!ERROR: expected '('
!ERROR: expected '='
14 format (f5)
!ERROR: expected ':'
15 format (2(i2,), a)
!ERROR: expected ')'
16 format (*(i2), a)
!ERROR: expected ':'
17 format (2sp)
end
