! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What EQUIVALENCE may join.
module far
  real :: shared
end
subroutine used
  use far
  !ERROR: Use-associated variable 'shared' is not allowed in an equivalence set
  equivalence (shared, near)
end
subroutine labelled
  common /c/ x
  bind(c) :: /c/
end
subroutine pointee
  !PORTABILITY: nonstandard usage: based POINTER
  !ERROR: Cray pointee 'x' may not be a member of an EQUIVALENCE group
  pointer (address, x)
  equivalence (x, y)
end
subroutine remote
  real, save :: x[*]
  !ERROR: Coindexed object 'x[1]' is not allowed in an equivalence set
  equivalence (x[1], y)
end
subroutine shifted
  real :: a(4), b(4)
  !ERROR: 'b(3_8)' and 'b(2_8)' cannot have the same first storage unit
  equivalence (a(1), b(1)), (a(2), b(3))
end
subroutine itself
  real :: a(4)
  !ERROR: 'a(3_8)' and 'a(1_8)' cannot have the same first storage unit
  equivalence (a(1), a(3))
end
subroutine blocks
  !ERROR: 'x' in COMMON block /p/ must not be storage associated with 'y' in COMMON block /q/ by EQUIVALENCE
  common /p/ x /q/ y
  equivalence (x, y)
end
subroutine mixed
  type u
    sequence
    integer :: i
    character :: c
  end type
  type v
    sequence
    real(8) :: r
    character :: c
  end type
  type w
    sequence
    integer(2) :: i
  end type
  type z
    sequence
    real(2) :: i
  end type
  type(u) :: a
  type(v) :: b
  type(w) :: c
  type(z) :: d
  !ERROR: Equivalence set cannot contain 'a' and 'b' with distinct types that are not both numeric or character sequence types
  equivalence (a, b)
  !PORTABILITY: nonstandard: Equivalence set contains 'c' and 'd' that are numeric sequence types with non-default kinds [-Wequivalence-non-default-numeric]
  equivalence (c, d)
end
subroutine group
  namelist /g/ x
end
subroutine bound
  !ERROR: A variable with BIND(C) attribute may only appear in the specification part of a module
  real, bind(c) :: x
  !ERROR: BIND(C) object 'x' may not appear in COMMON block /e/
  common /e/ x
end
