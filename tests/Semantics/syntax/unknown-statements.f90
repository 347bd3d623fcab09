! RUN: %python %S/../test_errors.py %s %flang_fc1
! A statement that is none.
subroutine declarations
  !ERROR: expected '('
  unheard x
  !ERROR: expected declaration construct
  (x)
end
subroutine actions
  continue
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !ERROR: expected ':'
  unheard x
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  a(1) 2
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  if (.true.) x
  !ERROR: expected 'THEN'
  if (.true.)
  !ERROR: expected 'THEN'
  else if (.false.)
  end if
  !ERROR: invalid space
  x = 1._ 4
end
module spoilt
contains
  !ERROR: expected end of statement
  subroutine s(a b)
  end
  !ERROR: expected end of statement
  function f(*)
  end
  !ERROR: expected 'END'
  continue
end
