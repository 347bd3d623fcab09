! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Units, formats and list items.
module m
  type secretive
    integer, private :: i
  end type
  type t
  end type
  real, protected :: guarded
end
subroutine test(poly, any, fixed, sized)
  use m
  class(t) :: poly
  class(*) :: any
  real, intent(in) :: fixed
  real :: sized(*), v(2)
  type(secretive) :: s
  integer :: units(2), label
  integer(1) :: tiny
  character(9) :: lines(2), text
  character(9, 4) :: wide
  procedure(), pointer :: proc
  namelist /group/ fixed, guarded, v
  !ERROR: A namelist group object 'sized' must not be assumed-size
  namelist /odd/ poly, s, sized, any
  write (1, *) v
  !ERROR: I/O unit must be a character variable or a scalar integer expression, but is an expression of type REAL(4)
  write (1., *) v
  !ERROR: I/O unit must be a character variable or a scalar integer expression
  write (x, *) v
  !ERROR: I/O unit number must be scalar
  write (units, *) v
  !ERROR: I/O unit number must be scalar
  write (units + 1, *) v
  !ERROR: I/O unit must be a character variable or a scalar integer expression, but is an expression of type CHARACTER(KIND=1,LEN=1_8)
  write ('a', *) v
  !ERROR: I/O unit must be a character variable or a scalar integer expression
  write (test, *) v
  !ERROR: I/O unit must be a character variable or scalar integer expression
  write (z'1', *) v
  !ERROR: I/O unit must be a character variable or a scalar integer expression
  write (poly, *) v
  !ERROR: Internal file must not have a vector subscript
  write (lines([1, 2]), *) v
  write (wide, *) v
  !ERROR: I/O unit must be a character variable or a scalar integer expression, but is an expression of type CHARACTER(1)
  read (text // 'a', *) v
  !ERROR: Must have INTEGER type, but is REAL(4)
  close (1.)
  !ERROR: Must be a scalar value, but is a rank-1 array
  close (units)
  !ERROR: Derived type 't' in I/O may not be polymorphic unless using defined I/O
  print *, poly
  !ERROR: I/O list item may not be unlimited polymorphic
  print *, any
  !ERROR: I/O of the derived type 'secretive' may not be performed without defined I/O in a scope in which a direct component like 'i' is inaccessible
  print *, s
  !ERROR: Output item must not be a BOZ literal constant
  print *, z'1'
  !ERROR: Output item must not be a procedure
  !ERROR: Output item must not be a procedure
  print *, test, proc
  !ERROR: NULL() may not be used as an expression in this context
  !ERROR: Output item must not be a procedure
  print *, null()
  !ERROR: Whole assumed-size array 'sized' may not appear here without subscripts
  print *, sized
  !ERROR: Input variable 'proc' is not definable
  !BECAUSE: 'proc' is not a variable or pointer
  read *, proc
  !ERROR: Input variable 'v' is not definable
  !BECAUSE: Variable has a vector subscript with a duplicated element
  read *, v([1, 1])
  !ERROR: Whole assumed-size array 'sized' may not appear here without subscripts
  read *, sized
  !ERROR: Input variable 'sin(x)' is not definable
  !BECAUSE: 'sin(x)' is not a variable or pointer
  read *, sin(x)
  !ERROR: NAMELIST input group must not contain undefinable item 'fixed'
  !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
  !ERROR: NAMELIST input group must not contain undefinable item 'guarded'
  !BECAUSE: 'guarded' is protected in this scope
  read (1, group)
  !ERROR: Derived type 't' in I/O may not be polymorphic unless using defined I/O
  !ERROR: I/O of the derived type 'secretive' may not be performed without defined I/O in a scope in which a direct component like 'i' is inaccessible
  !ERROR: I/O list item may not be unlimited polymorphic
  write (1, odd)
  !PORTABILITY: Non-character format expression is not standard [-Wnon-character-format]
  print 1., v
  !PORTABILITY: Non-character format expression is not standard [-Wnon-character-format]
  print x, v
  !PORTABILITY: Non-character format expression is not standard [-Wnon-character-format]
  print v, v
  !PORTABILITY: Non-character format expression is not standard [-Wnon-character-format]
  print units, v
  !ERROR: Assigned format label must be a scalar variable
  print label + 1, v
  !ERROR: Format expression must be default character or default scalar integer
  print wide, v
  !ERROR: Format expression must be default character or default scalar integer
  print tiny, v
  !PORTABILITY: Assigned format labels are deprecated [-Wassign]
  print label, v
  !PORTABILITY: Non-character format expression is not standard [-Wnon-character-format]
  print poly, v
  !PORTABILITY: deprecated usage
  assign 1 to label
1 format (i1)
  !PORTABILITY: Assigned format labels are deprecated [-Wassign]
  print label, v
  !ERROR: ID kind (1) is smaller than default INTEGER kind (4)
  write (1, *, asynchronous='yes', id=tiny) v
  !PORTABILITY: If FMT=* appears, SIZE should not appear
  read (1, *, size=n) v
  !WARNING: IOMSG= is useless without either ERR= or IOSTAT=
  read (1, *, iomsg=text) v
  !ERROR: Invalid STATUS value 'delete'
  !PORTABILITY: ACCESS='append' interpreted as POSITION='APPEND' [-Wopen-access-append]
  open (1, status='delete', access='append')
  !PORTABILITY: nonstandard usage: CONVERT=
  !ERROR: Invalid CONVERT value 'odd'
  !PORTABILITY: nonstandard usage: CARRIAGECONTROL=
  !ERROR: Unimplemented CARRIAGECONTROL value 'fortran'
  !PORTABILITY: nonstandard usage: DISPOSE=
  open (1, convert='odd', carriagecontrol='fortran', dispose='keep')
  !PORTABILITY: nonstandard usage: NAME= in place of FILE=
  !PORTABILITY: nonstandard usage: CARRIAGECONTROL=
  !PORTABILITY: nonstandard usage: CONVERT=
  open (1, name='a', carriagecontrol='list', convert='swap')
  !ERROR: Invalid STATUS value 'old'
  close (1, status='old')
  !PORTABILITY: nonstandard usage: leading comma in input item list
  read (1, *), v
  !PORTABILITY: nonstandard usage: leading comma in output item list
  write (1, *), v
  !WARNING: Non-standard '$' edit descriptor
  print '(a, $)', 'a'
!PORTABILITY: nonstandard usage: $ and \ control edit descriptors
!WARNING: Non-standard '$' edit descriptor
2 format (a, $)
end
