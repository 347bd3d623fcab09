! RUN: %python %S/test_errors.py %s %flang_fc1
! Each alternative that got furthest says what it expected.
subroutine executable(a, x)
  integer :: fine = 1
  !ERROR: expected '*'
  integer bare = 1
  x = 1
  !ERROR: expected one of '+-'
  !ERROR: expected connection specifications
  open(=)
  !ERROR: expected one of '0123456789'
  go to (a) i
  !ERROR: expected one of '):'
  !ERROR: expected ')'
  x = a(1,)
  !ERROR: expected ']'
  x = [1,]
  !ERROR: expected '%LOC'
  !ERROR: expected '('
  !ERROR: expected '['
  !ERROR: expected '(/'
  !ERROR: expected '.FALSE.'
  !ERROR: expected '.TRUE.'
  !ERROR: expected '('
  x = .not.
  !ERROR: expected one of '(+-'
  !ERROR: expected '%LOC'
  !ERROR: expected '['
  !ERROR: expected '(/'
  !ERROR: expected '.FALSE.'
  !ERROR: expected '.TRUE.'
  !ERROR: expected '('
  !ERROR: expected one of '+-'
  !ERROR: expected one of '+-'
  !ERROR: expected one of '+-'
  if (,) x = 1
  !ERROR: expected ')'
  !ERROR: expected ')'
  call other((i 1))
  !ERROR: expected ':'
  !ERROR: expected ')'
  allocate(a,)
  !ERROR: expected ':'
  !ERROR: expected end of statement
  print *,
  !ERROR: expected 'SIZE ='
  !ERROR: expected 'SIGN ='
  !ERROR: expected 'ROUND ='
  !ERROR: expected 'REC ='
  !ERROR: expected 'POS ='
  !ERROR: expected 'PAD ='
  !ERROR: expected 'IOSTAT = '
  !ERROR: expected 'IOMSG = '
  !ERROR: expected 'ID ='
  !ERROR: expected 'ERR ='
  !ERROR: expected 'EOR ='
  !ERROR: expected 'END ='
  !ERROR: expected 'DELIM ='
  !ERROR: expected 'DECIMAL ='
  !ERROR: expected 'BLANK ='
  !ERROR: expected 'ASYNCHRONOUS ='
  !ERROR: expected 'ADVANCE ='
  !ERROR: expected 'NML ='
  !ERROR: expected 'FMT ='
  !ERROR: expected 'UNIT ='
  !ERROR: expected one of '*+-'
  !ERROR: expected one of '+-'
  write(,*)
  !ERROR: expected 'SYNC TEAM'
  !ERROR: expected 'SYNC MEMORY'
  !ERROR: expected 'SYNC IMAGES'
  !ERROR: expected 'SYNC ALL'
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !ERROR: expected ':'
  sync
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !ERROR: expected ':'
  !ERROR: misplaced declaration in the execution part
  integer i
  !ERROR: misplaced declaration in the execution part
  integer :: j
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !ERROR: expected ':'
  implicit none
end
subroutine turning_point
  real x
  !ERROR: expected ')'
  call a(1 2)
  !ERROR: expected '=>'
  !ERROR: expected '('
  !ERROR: expected '='
  !ERROR: expected ':'
  !ERROR: misplaced declaration in the execution part
  real y
end
subroutine wrong_end
  do i = 1, 2
  !ERROR: expected 'END DO'
  end loop
end
