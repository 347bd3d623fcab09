! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Labels, construct names and END statements.
subroutine branches(i)
  !PORTABILITY: deprecated usage
  !WARNING: Label '1' is in a construct that should not be used as a branch target here [-Wbranch-into-construct]
  assign 1 to i
  !PORTABILITY: deprecated usage
  assign 2 to i
  !PORTABILITY: deprecated usage
  assign 3 to i
  !PORTABILITY: deprecated usage
  !ERROR: Label '9' was not found
  assign 9 to i
  !WARNING: branch into loop body from outside [-Wbranch-into-construct]
  go to 4
  do 5 j = 1, 2
4   continue
5 continue
  if (i > 0) then
!ERROR: Label '1' is not a branch target or FORMAT
1 else
  end if
2 real = 1
3 format (i1)
!ERROR: Label '0' is out of range
0 continue
!ERROR: Label '100000' is out of range
100000 continue
end
subroutine declarations
!ERROR: Label '1' is not a branch target
!ERROR: Label '1' is not a branch target or FORMAT
1 integer :: i
  !PORTABILITY: deprecated usage
  assign 1 to i
  go to 1
end
subroutine names
  do
  !ERROR: DO construct name unexpected
  end do x
  if (.true.) then
  !ERROR: IF construct name not allowed
  else x
  end if
  do 1 i = 1, 2
!ERROR: Unexpected DO construct name 'y'
1 end do y
  select case (1)
  !ERROR: SELECT CASE name not allowed
  case (1) x
  end select
end
module m
  interface a
  !ERROR: END INTERFACE generic name (b) does not match generic INTERFACE (a)
  end interface b
  interface operator(+)
  !ERROR: END INTERFACE generic name (operator(-)) does not match generic INTERFACE (operator(+))
  end interface operator(-)
  interface operator(<)
  end interface operator(.lt.)
  abstract interface
  !ERROR: END INTERFACE generic name (c) may not appear for ABSTRACT INTERFACE
  end interface c
  interface
  !ERROR: END INTERFACE generic name (d) may not appear for non-generic INTERFACE
  end interface d
end
program p
!ERROR: END PROGRAM name mismatch
end program q
