! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What may be in COMMON and EQUIVALENCE (8.10).
module m
  real :: used
  real, protected :: guarded
  real :: open
  !ERROR: Equivalence set cannot contain 'guarded' with PROTECTED attribute and 'open' without
  equivalence (guarded, open)
end
function members(dummy, n) result(r)
  type plain
    integer :: i
  end type
  type initialized
    sequence
    integer :: i = 1
  end type
  type holder
    sequence
    real, allocatable :: a
  end type
  real, allocatable :: held
  !ERROR: Automatic data object 'automatic' may not appear in COMMON block /c/
  real :: automatic(n), twice
  real, parameter :: constant = 1
  type(plain) :: object
  type(plain), pointer :: object_pointer
  type(initialized) :: started
  type(initialized), pointer :: started_pointer
  type(holder) :: holding
  type(holder), pointer :: holding_pointer
  class(*), pointer :: any
  !PORTABILITY: nonstandard usage: based POINTER
  pointer (address, pointee)
  external :: outside
  procedure(), pointer :: proc
  !ERROR: Dummy argument 'dummy' may not appear in COMMON block /c/
  !ERROR: Function result 'r' may not appear in COMMON block /c/
  !ERROR: ALLOCATABLE object 'held' may not appear in COMMON block /c/
  !ERROR: Named constant 'constant' may not appear in COMMON block /c/
  !ERROR: Object 'object' whose derived type 'plain' is neither SEQUENCE nor BIND(C) may not appear in COMMON block /c/
  !ERROR: Unlimited polymorphic pointer 'any' may not appear in COMMON block /c/
  !ERROR: Cray pointee 'pointee' may not be a member of COMMON block /c/
  common /c/ dummy, r, held, automatic, constant, object, any, pointee, twice
  !ERROR: Object 'object_pointer' whose derived type 'plain' is neither SEQUENCE nor BIND(C) may not appear in COMMON block /e/
  !ERROR: COMMON block /e/ may not have the member 'started_pointer' whose derived type 'initialized' has a component '%i' that is ALLOCATABLE or has default initialization
  !ERROR: COMMON block /e/ may not have the member 'holding_pointer' whose derived type 'holder' has a component '%a' that is ALLOCATABLE or has default initialization
  common /e/ object_pointer, started_pointer, holding_pointer, address
  !ERROR: Array 'shaped' without ALLOCATABLE or POINTER attribute must have explicit shape
  !ERROR: 'plain' is already declared in this scoping unit
  !ERROR: 'members' is already declared in this scoping unit
  common /f/ shaped(:), plain, members
  call called
end
function sets(dummy, n) result(r)
  use m
  type plain
    integer :: i
  end type
  type pointing
    sequence
    real, pointer :: p
  end type
  type holder
    sequence
    real, allocatable :: a
  end type
  type wide
    sequence
    real(8) :: x
    integer(2) :: i
  end type
  type mixed
    sequence
    real :: x
    character :: c
  end type
  real, allocatable :: held
  real, pointer :: p
  real, target :: t
  real :: automatic(n), v(4), w(4), grid(2, 2)
  real, parameter :: constant = 1
  real, save :: co[*]
  type(plain) :: object
  type(pointing) :: points
  type(holder) :: holds
  type(wide) :: wide1, wide2
  type(mixed) :: mixed1, mixed2
  character(4) :: c, cs(2)
  external :: outside
  !PORTABILITY: nonstandard usage: based POINTER
  !ERROR: Cray pointee 'pointee' may not be a member of an EQUIVALENCE group
  pointer (address, pointee)
  !PORTABILITY: A named COMMON block should have the same size everywhere it appears (4 bytes here) [-Wdistinct-common-sizes]
  common /c/ in_c /d/ in_d /b/ in_b
  bind(c) :: /b/
  !ERROR: Dummy argument 'dummy' is not allowed in an equivalence set
  !ERROR: Function result 'r' is not allow in an equivalence set
  !ERROR: Allocatable variable 'held' is not allowed in an equivalence set
  !ERROR: Pointer 'p' is not allowed in an equivalence set
  !ERROR: Variable 't' with TARGET attribute is not allowed in an equivalence set
  !ERROR: Automatic object 'automatic' is not allowed in an equivalence set
  !ERROR: Named constant 'constant' is not allowed in an equivalence set
  equivalence (a1, dummy), (a2, r), (a3, held), (a4, p), (a5, t), (a6, automatic), (a7, constant)
  !ERROR: Nonsequence derived type object 'object' is not allowed in an equivalence set
  !ERROR: Derived type object 'points' with pointer ultimate component is not allowed in an equivalence set
  !ERROR: Derived type object 'holds' with allocatable ultimate component is not allowed in an equivalence set
  !ERROR: 'outside' in equivalence set is not a data object
  !ERROR: Use-associated variable 'used' is not allowed in an equivalence set
  equivalence (b1, object), (b2, points), (b3, holds), (b4, outside), (b5, pointee), (b6, used)
  !ERROR: Array with vector subscript '[1]' is not allowed in an equivalence set
  !ERROR: Array section 'v(1:2)' is not allowed in an equivalence set
  !ERROR: Array with nonconstant subscript 'n' is not allowed in an equivalence set
  !ERROR: Substring with nonconstant bound 'n' is not allowed in an equivalence set
  !ERROR: Substring with zero length is not allowed in an equivalence set
  !ERROR: Reference to rank-2 object 'grid' has 1 subscripts
  equivalence (d1, v([1])), (d2, v(1:2)), (d3, v(n)), (d4, c(n:)), (d5, c(2:1)), (d6, grid(1))
  !ERROR: 'w(2_8)' and 'w(1_8)' cannot have the same first storage unit
  equivalence (w(1), g1), (w(2), g1)
end
module bound
  real, bind(c) :: x
  !ERROR: Variable 'x' with BIND attribute is not allowed in an equivalence set
  equivalence (x, y)
end
subroutine cray(n)
  type plain
    integer :: i
  end type
  real, parameter :: constant = 1
  integer(8), parameter :: fixed = 1
  !ERROR: Cray pointee 'started' may not be initialized
  real :: inexact, started = 1
  integer(8) :: several(2)
  type(plain) :: object
  !ERROR: Cray pointee 'saved' may not have the SAVE attribute
  real, save :: saved
  external :: outside
  !PORTABILITY: nonstandard usage: based POINTER
  !ERROR: 'e1' was already declared as a Cray pointee
  !ERROR: 'p1' cannot be a Cray pointee as it is already a Cray pointer
  !ERROR: 'e1' cannot be a Cray pointer as it is already a Cray pointee
  !ERROR: 'constant' is a named constant and may not be a Cray pointee
  !ERROR: 'fixed' is a named constant and may not be a Cray pointer
  pointer (p1, e1), (p2, e1), (p3, p1), (e1, e2), (p4, constant), (fixed, e3)
  !PORTABILITY: nonstandard usage: based POINTER
  !ERROR: Cray pointer 'inexact' must have type INTEGER(8)
  !ERROR: Cray pointer 'several' must be a scalar
  !WARNING: Type of Cray pointee 'object' is a derived type that is neither SEQUENCE nor BIND(C) [-Wnon-sequence-cray-pointee]
  !ERROR: 'outside' is already declared as a procedure
  pointer (inexact, e4), (several, e5), (p5, started), (p6, saved), (p7, object), (p8, outside)
  !PORTABILITY: nonstandard usage: based POINTER
  !ERROR: 'p9' cannot be a Cray pointee as it is already a Cray pointer
  !ERROR: 'plain' is not a variable
  pointer (p9, p9), (plain, e6), (p10, n)
end
