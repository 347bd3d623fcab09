! RUN: %python %S/test_errors.py %s %flang_fc1
! Once a file has a syntax error, all that flang's grammar lacks is one too.
subroutine s(a, p, q)
  type t
    real :: r
    !ERROR: expected component definition
    sequence
  end type
  real, target :: a(4)
  real, pointer :: p(:), q(:, :)
  p(2:) => a
  q(1:2, 1:2) => a
  !ERROR: expected one of '(+-'
  !ERROR: expected '%LOC'
  !ERROR: expected '['
  !ERROR: expected '(/'
  !ERROR: expected '.FALSE.'
  !ERROR: expected '.TRUE.'
  !ERROR: expected '('
  p(1) => a
  !ERROR: expected one of '(+-'
  !ERROR: expected '%LOC'
  !ERROR: expected '['
  !ERROR: expected '(/'
  !ERROR: expected '.FALSE.'
  !ERROR: expected '.TRUE.'
  !ERROR: expected '('
  p(:) => a
  !ERROR: expected ')'
  q(1:2, 1:) => a
  !ERROR: expected ')'
  call f(:a)
  !ERROR: invalid space
  x = 1.0 _4
end
!ERROR: expected end of statement
subroutine unlisted bind(c)
end
