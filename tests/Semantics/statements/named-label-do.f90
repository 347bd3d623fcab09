! RUN: %python %S/../test_errors.py %s %flang_fc1
! A named DO with a label ends with that label.
outer: do 1 i = 1, 2
!ERROR: END DO statement must have the label '1' matching its DO statement
2 end do outer
1 continue
end
