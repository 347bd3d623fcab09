! RUN: %python %S/test_errors.py %s %flang_fc1
! Labels, branch targets and construct names.
subroutine targets(n)
  go to 10
!ERROR: Label '99' was not found
10 go to 99
!ERROR: Label '10' is not distinct
10 continue
  write (*, 20) n
!ERROR: '20' not a FORMAT
20 continue
  go to 30
!ERROR: Label '30' is not a branch target
30 format (i4)
  !ERROR: Label '40' is in a construct that prevents its use as a branch target here
  go to 40
  block
40  continue
  end block
  !ERROR: DO loop doesn't properly nest
  do 50 i = 1, n
    do 60 j = 1, n
50  continue
60 continue
  do 70 i = 1, n
!ERROR: A DO loop should terminate with an END DO or CONTINUE
70 return
  do 80 i = 1, n
    do 80 j = 1, n
      if (j > i) go to 80
80 continue
end

subroutine names(n)
  rows: do i = 1, n
    if (i > 2) cycle rows
    !ERROR: EXIT construct-name is not in scope
    if (i > 3) exit columns
  !ERROR: DO construct name required but missing
  end do
  if (n > 0) then
  !ERROR: IF construct name not allowed
  else other
  end if
  pick: select case (n)
  case (1) pick
  !ERROR: SELECT CASE construct name mismatch
  end select choice
!ERROR: SUBROUTINE name mismatch
end subroutine titles
