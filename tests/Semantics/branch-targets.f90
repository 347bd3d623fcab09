! RUN: %python %S/test_errors.py %s %flang_fc1
! The statements that divide a construct are not branch targets; its end is.
subroutine parts(i)
  if (i > 0) then
    !WARNING: Label '1' is in a construct that should not be used as a branch target here [-Wbranch-into-construct]
    goto 1
    goto 2
!ERROR: Label '1' is not a branch target
1 else
2 end if
  select case (i)
  case (1)
    !WARNING: Label '3' is in a construct that should not be used as a branch target here [-Wbranch-into-construct]
    goto 3
!ERROR: Label '3' is not a branch target
3 case (2)
  end select
end
