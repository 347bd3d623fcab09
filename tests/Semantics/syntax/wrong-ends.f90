! RUN: %python %S/test_errors.py %s %flang_fc1
subroutine commas
  integer, parameter, n = 1
  !ERROR: expected '='
  do i : 1, n
  !ERROR: expected end of statement
  end do
!ERROR: expected end of statement
end subroutine
module m
contains
  !ERROR: expected 'END'
  subroutine 1
    x = 1
end
module bindings
  type t
  contains
    !ERROR: expected 'END'
    !ERROR: expected 'END TYPE'
    !ERROR: expected end of statement
    procedure :: p q
  end type
end
