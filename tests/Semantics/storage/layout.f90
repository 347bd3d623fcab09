! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! EQUIVALENCE sets that cannot be laid out.
subroutine twice
  real :: a(4), b(4)
  !ERROR: 'b(3_8)' and 'b(2_8)' cannot have the same first storage unit
  equivalence (a(1), b(1)), (a(2), b(3))
end
subroutine itself
  real :: a(4)
  !ERROR: 'a(2_8)' and 'a(1_8)' cannot have the same first storage unit
  equivalence (a(1), a(2))
end
subroutine backwards
  real :: a(4)
  !ERROR: 'x' cannot backward-extend COMMON block /c/ via EQUIVALENCE with 'a'
  common /c/ x
  equivalence (x, a(2))
end
subroutine within
  !ERROR: 'x' is storage associated with 'y' by EQUIVALENCE elsewhere in COMMON block /d/
  common /d/ x, y
  equivalence (x, y)
end
subroutine between
  equivalence (x, z), (y, z)
end
