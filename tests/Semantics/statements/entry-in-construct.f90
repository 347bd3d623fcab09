! RUN: %python %S/../test_errors.py %s %flang_fc1
! ENTRY stands outside every construct.
subroutine s(n)
  if (n > 0) then
    !ERROR: ENTRY may not appear in an executable construct
    entry inside
  end if
  entry outside
end
