! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Branches into masked assignments, cases and nested loops.
subroutine s(any, v)
  class(*) any
  real v(2)
  !ERROR: Label '1' is in a construct that prevents its use as a branch target here
  goto 1
  where (v > 0)
    !ERROR: Label '1' is not a branch target
    1 v = 1
  end where
  select type (any)
  type is (real)
    !ERROR: Label '2' is in a construct that prevents its use as a branch target here
    goto 2
  class default
    2 continue
  end select
  !WARNING: branch into loop body from outside [-Wbranch-into-construct]
  !WARNING: branch into loop body from outside [-Wbranch-into-construct]
  goto 3
  do 4 i = 1, 2
  do 4 j = 1, 2
  3 continue
  4 continue
  !PORTABILITY: A DO loop should terminate with an END DO or CONTINUE [-Wold-label-do-end-statements]
  do 5 i = 1, 2
  do j = 1, 2
  5 end do
end
