! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The label that ends a DO loop.
subroutine missing
  !ERROR: Label '1' cannot be found
  do 1 i = 1, 2
end
subroutine earlier
1 continue
  !ERROR: Label '1' doesn't lexically follow DO stmt
  do 1 i = 1, 2
end
subroutine inside
  !ERROR: Label '1' is not in DO loop scope
  do 1 i = 1, 2
    if (i > 1) then
1     continue
    end if
end
subroutine crossed
  !ERROR: DO loop doesn't properly nest
  do 1 i = 1, 2
  do 2 j = 1, 2
1 continue
2 continue
end
