! RUN: %python %S/test_errors.py %s %flang_fc1
! The specifiers and list items of I/O statements.
module records
  type holder
    real, allocatable :: values(:)
  end type
end

subroutine transfers(fixed, item)
  use records
  integer, intent(in) :: fixed
  type(holder) :: item
  character(20) :: line
  namelist /settings/ n
  open (newunit=n, file='log', status='replace', access='stream', iostat=k)
  read (line, '(i4)') n
  read (n, nml=settings, end=10)
  write (unit=*, fmt='(a)', advance='no') line
  inquire (iolength=k) line
  !ERROR: OPEN statement must have a UNIT or NEWUNIT specifier
  open (file='log')
  !ERROR: If STATUS='NEW' appears, FILE must also appear
  open (10, status='new')
  !ERROR: Invalid ACTION value 'erase'
  !ERROR: RECL value (0) must be positive
  open (10, action='erase', recl=0)
  !ERROR: Duplicate UNIT specifier
  close (10, unit=11)
  !ERROR: Input variable 'fixed' is not definable
  !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
  read (10, *) fixed
  !ERROR: If ADVANCE appears, an explicit format must also appear
  read (10, *, advance='no') n
  !ERROR: If UNIT=internal-file appears, REC must not appear
  write (line, '(i4)', rec=1) n
  !ERROR: If NML appears, a data list must not appear
  write (10, settings) n
  !ERROR: WRITE statement must not have a END specifier
  write (10, *, end=10) n
  !ERROR: Derived type 'holder' in I/O cannot have an allocatable or pointer direct component 'values' unless using defined I/O
  print *, item
  !ERROR: If FILE appears, UNIT must not appear
  inquire (10, file='log')
10 continue
end

pure subroutine quiet(line)
  character(*), intent(out) :: line
  write (line, *) 1
  !ERROR: External I/O is not allowed in a pure subprogram
  print *, line
end
