! RUN: %python %S/test_errors.py %s %flang_fc1
! Format specifications.
subroutine formats(x)
1 format (1x, 2(f8.3, ', '), 1p, e12.4e2, /, *(g0, :, 1x))
2 format (3habc, t10, dt'box'(1, -2), sp, es10.3, z8.8)
!ERROR: Expected 'F' edit descriptor '.d' value
  print "(f8)"
  !ERROR: 'I' edit descriptor 'm' value is greater than 'w' value
  print "(i3.4)"
!ERROR: Repeat specifier before character string edit descriptor
  print "(2'text')"
!ERROR: Unexpected ',' in format expression
  print "(i2,, i2)"
!ERROR: 'T' edit descriptor must have a positive position value
7 format (t0)
!ERROR: Unlimited format item list must contain a data edit descriptor
8 format (*('no data'))
  !ERROR: Format statement must be labeled
  format (i2)
  write (*, '(2(i4), a)') 1, 2, 'x'
  !ERROR: Format expression must have an initial '('
  write (*, 'i4') 1
  !ERROR: Unterminated format expression
  write (*, '(i4') 1
  !ERROR: 'F' edit descriptor 'w' value must be positive
  read (*, '(f0.2)') x
  read (*, '("text")')
end
