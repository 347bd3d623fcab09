! RUN: %python %S/test_errors.py %s %flang_fc1
! IF, STOP, RETURN and WHERE.
integer function branches(x, z, v)
  real :: x, v(3), w(4), m(3, 3)
  complex :: z
  branches = 0
  if (x) 1, 1, 1
  !ERROR: ARITHMETIC IF expression must not be a COMPLEX expression
  if (z) 1, 1, 1
  !ERROR: ARITHMETIC IF expression must be a scalar expression
  if (v) 1, 1, 1
  !ERROR: ARITHMETIC IF expression must be a numeric expression
  if (x > 0) 1, 1, 1
!ERROR: IF statement is not allowed in IF statement
1 if (x > 0) if (x > 1) x = 0
  if (x > 0) stop 1
  if (x > 0) stop 'done', quiet=.true.
  !ERROR: INTEGER stop code must be of default kind
  if (x > 0) stop 1_8
  !ERROR: CHARACTER stop code must be of default kind
  if (x > 0) error stop 4_'wide'
  !ERROR: Stop code must be of INTEGER or CHARACTER type
  if (x > 0) stop x
  !ERROR: RETURN with expression is only allowed in SUBROUTINE subprogram
  if (x > 0) return 1
  where (v > 0) v = 1
  !ERROR: The mask or variable must not be scalar
  !ERROR: Must have rank 0 to match prior mask or assignment of WHERE construct
  where (x > 0) v = 1
  !ERROR: The mask or variable must not be scalar
  !ERROR: Must have rank 1 to match prior mask or assignment of WHERE construct
  where (v > 0) x = 1
  where (v > 0)
    v = 2
    !ERROR: Dimension 1 must have extent 3 to match prior mask or assignment of WHERE construct
    w = 2
    !ERROR: Must have rank 1 to match prior mask or assignment of WHERE construct
    where (m > 0) v = 3
  !ERROR: Dimension 1 must have extent 3 to match prior mask or assignment of WHERE construct
  elsewhere (w > 0)
    v = 4
  end where
end

subroutine alternate(*)
  return 1
end
