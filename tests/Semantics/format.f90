! RUN: %python %S/test_errors.py %s %flang_fc1
! Format specifications.
subroutine formats(x)
!ERROR: expected ')'
1 format (1x, 2(f8.3, ', '), 1p, e12.4e2, /, *(g0, :, 1x))
2 format (3habc, t10, dt'box'(1, -2), sp, es10.3, z8.8)
!ERROR: expected '='
3 format (f8)
4 format (i3.4)
!ERROR: expected ')'
!ERROR: expected ')'
5 format (2'text')
!ERROR: expected ')'
!ERROR: expected ')'
6 format (i2,, i2)
7 format (t0)
8 format (*('no data'))
  format (i2)
  write (*, '(2(i4), a)') 1, 2, 'x'
  write (*, 'i4') 1
  write (*, '(i4') 1
  read (*, '(f0.2)') x
  read (*, '("text")')
end
