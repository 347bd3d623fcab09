! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Locality specifications, and the indices of DO CONCURRENT and FORALL (11.1.7).
module m
  type finalized
  contains
    final :: finish
  end type
  type holder
    real, allocatable :: a
  end type
  type assigned
  contains
    procedure :: set
    generic :: assignment(=) => set
  end type
  real, protected :: guarded
contains
  impure elemental subroutine finish(x)
    type(finalized), intent(inout) :: x
  end
  subroutine set(x, y)
    class(assigned), intent(out) :: x
    integer, intent(in) :: y
  end
end
subroutine specs(fixed, maybe, sized, poly)
  use m
  real, intent(in) :: fixed
  real, optional :: maybe
  real :: sized(*), listed
  class(*) :: poly
  real, allocatable :: held
  real, save :: co[*]
  real, volatile :: changing
  real, asynchronous :: async
  real, parameter :: constant = 1
  type(finalized) :: f
  type(holder) :: h
  logical :: flag
  character :: c
  namelist /group/ listed
  !ERROR: INTENT IN argument 'fixed' not allowed in a locality-spec
  !ERROR: OPTIONAL argument 'maybe' not allowed in a locality-spec
  !ERROR: Assumed size array 'sized' not allowed in a locality-spec
  !ERROR: Nonpointer polymorphic argument 'poly' not allowed in a LOCAL locality-spec
  !ERROR: ALLOCATABLE variable 'held' not allowed in a LOCAL locality-spec
  !ERROR: Coarray 'co' not allowed in a LOCAL locality-spec
  !ERROR: Finalizable variable 'f' not allowed in a LOCAL locality-spec
  !ERROR: Derived type variable 'h' with ultimate ALLOCATABLE component '%a' not allowed in a LOCAL locality-spec
  !ERROR: 'guarded' may not appear in a locality-spec because it is not definable
  !BECAUSE: 'guarded' is protected in this scope
  !ERROR: 'constant' may not appear in a locality-spec because it is not definable
  !BECAUSE: 'constant' is not a variable
  !ERROR: 'specs' may not appear in a locality-spec because it is not definable
  !BECAUSE: 'specs' is not a variable
  !ERROR: 'i' is already declared in this scoping unit
  do concurrent (i = 1:2) local(fixed, maybe, sized, poly, held, co, f, h, guarded, constant, specs, i)
  end do
  !ERROR: ALLOCATABLE variable 'held' not allowed in a LOCAL_INIT locality-spec
  !ERROR: Coarray 'co' not allowed in a LOCAL_INIT locality-spec
  !ERROR: Nonpointer polymorphic argument 'poly' not allowed in a LOCAL_INIT locality-spec
  !ERROR: Finalizable variable 'f' not allowed in a LOCAL_INIT locality-spec
  !ERROR: Derived type variable 'h' with ultimate ALLOCATABLE component '%a' not allowed in a LOCAL_INIT locality-spec
  !WARNING: Variable 'unheard' with SHARED locality implicitly declared [-Wimplicit-shared]
  !ERROR: The name 'group' must be a variable to appear in a locality-spec
  do concurrent (i = 1:2) local_init(held, co, poly, f, h) shared(unheard, fixed, group)
  end do
  !ERROR: VOLATILE variable 'changing' not allowed in a REDUCE locality-spec
  !ERROR: ASYNCHRONOUS variable 'async' not allowed in a REDUCE locality-spec
  !ERROR: NAMELIST variable 'listed' not allowed in a REDUCE locality-spec
  !ERROR: Assumed size array 'sized' not allowed in a locality-spec
  !ERROR: OPTIONAL argument 'maybe' not allowed in a locality-spec
  !ERROR: INTENT IN argument 'fixed' not allowed in a locality-spec
  do concurrent (i = 1:2) reduce(+:changing, async, listed, co, sized, maybe, fixed, held)
  end do
  !ERROR: Reduction variable 'flag' ('LOGICAL(4)') does not have a suitable type ('COMPLEX', 'INTEGER', or 'REAL').
  !ERROR: Reduction variable 'x' ('REAL(4)') does not have a suitable type ('LOGICAL').
  !ERROR: Reduction variable 'c' ('CHARACTER(1_8,1)') does not have a suitable type ('INTEGER', or 'REAL').
  !ERROR: Reduction variable 'y' ('REAL(4)') does not have a suitable type ('INTEGER').
  do concurrent (i = 1:2) reduce(+:flag) reduce(.and.:x) reduce(max:c) reduce(iand:y)
  end do
  !PORTABILITY: Only one DEFAULT(NONE) may appear [-Wbenign-redundancy]
  !ERROR: DO CONCURRENT mask expression references variable 'flag' in LOCAL locality-spec
  !ERROR: 'x' is already declared in this scoping unit
  do concurrent (i = 1:2, flag) local(flag, x, x) shared(x) default(none) default(none)
    !ERROR: Variable 'y' from an enclosing scope referenced in DO CONCURRENT with DEFAULT(NONE) must appear in a locality-spec
    y = x
  end do
  !ERROR: DO CONCURRENT expression references variable 'n' in LOCAL locality-spec
  !ERROR: DO CONCURRENT expression references variable 'n' in LOCAL locality-spec
  do concurrent (i = 1:n:n) local(n)
  end do
  !ERROR: 'i' is already declared in this scoping unit
  !ERROR: Cannot redefine DO variable 'i'
  !ERROR: DO CONCURRENT step expression may not be zero
  do concurrent (i = 1:2, j = 1:i:i, i = 1:2:0)
  end do
end
subroutine indices(a)
  use m
  use ieee_exceptions
  real :: a(2)
  integer :: several(2)
  integer, external :: k
  type(assigned) :: x(2)
  type(finalized) :: f(2), g
  type(finalized), allocatable :: held
  class(*), allocatable :: any
  logical :: flag
  common /l/ n
  !PORTABILITY: Index variable 'several' should be scalar in the enclosing scope [-Wodd-index-variable-restrictions]
  forall (several = 1:2) a(several) = 0
  !PORTABILITY: Index variable 'k' should be a scalar object or common block if it is present in the enclosing scope [-Wodd-index-variable-restrictions]
  forall (k = 1:2) a(k) = 0
  forall (l = 1:2) a(l) = 0
  !ERROR: Must have INTEGER type, but is REAL(4)
  !WARNING: FORALL index variable 'r' not used on left-hand side of assignment [-Wunused-forall-index]
  forall (r = 1:2) a(1) = 0
  !ERROR: FORALL step expression may not reference index variable 'i'
  !WARNING: FORALL index variable 'j' not used on left-hand side of assignment [-Wunused-forall-index]
  forall (i = 1:2, j = 1:2:i) a(i) = 0
  forall (i = 1:2)
    !PORTABILITY: Index variable 'i' should not also be an index in an enclosing FORALL or DO CONCURRENT [-Wodd-index-variable-restrictions]
    !WARNING: FORALL index variable 'i' not used on left-hand side of assignment [-Wunused-forall-index]
    forall (i = 1:2) a(i) = 0
    !ERROR: Impure procedure 'set' may not be referenced in a FORALL
    x(i) = 1
    !ERROR: Impure procedure 'finish' is referenced by finalization in a FORALL
    f(i) = g
    !WARNING: FORALL index variable 'i' not used on left-hand side of assignment [-Wunused-forall-index]
    !ERROR: Impure procedure 'k' may not be referenced in a FORALL
    a(k()) = 0
  end forall
  do concurrent (i = 1:2)
    !ERROR: The defined assignment subroutine 'set' is not pure
    x(i) = 1
    !ERROR: Deallocation of an entity with an IMPURE FINAL procedure 'finish' caused by assignment not allowed in DO CONCURRENT
    f(i) = g
    !ERROR: Deallocation of an entity with an IMPURE FINAL procedure 'finish' caused by a DEALLOCATE statement not allowed in DO CONCURRENT
    deallocate(held)
    !ERROR: Deallocation of a polymorphic entity caused by assignment not allowed in DO CONCURRENT
    any = 1
    !ERROR: 'ieee_get_flag' may not be called in DO CONCURRENT
    call ieee_get_flag(ieee_overflow, flag)
    !ERROR: 'ieee_set_halting_mode' may not be called in DO CONCURRENT
    call ieee_set_halting_mode(ieee_overflow, flag)
    block
      type(finalized) :: local
      class(*), allocatable :: inner
    !ERROR: Deallocation of a polymorphic entity caused by block exit not allowed in DO CONCURRENT
    !ERROR: Deallocation of an entity with an IMPURE FINAL procedure 'finish' caused by block exit not allowed in DO CONCURRENT
    end block
  end do
  !ERROR: DO controls should be INTEGER
  do flag = 1, 2
  end do
  !ERROR: DO control must be an INTEGER variable
  do k = 1, 2
  end do
  !ERROR: Must be a scalar value, but is a rank-1 array
  do several = 1, 2
  end do
  !PORTABILITY: DO controls should be INTEGER [-Wreal-do-controls]
  !PORTABILITY: DO controls should be INTEGER [-Wreal-do-controls]
  do r = 1, 2.
  end do
  !ERROR: DO controls should be INTEGER
  !ERROR: DO controls should be INTEGER
  !ERROR: Must be a scalar value, but is a rank-1 array
  do i = 'a', (1., 2.), [1]
  end do
  where (a > 0)
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches rank 1 array of TYPE(assigned) and scalar INTEGER(4)
    x = 1
    !ERROR: Assignment to whole polymorphic allocatable 'any' may not be nested in a WHERE statement or construct
    !ERROR: The mask or variable must not be scalar
    !ERROR: Must have rank 1 to match prior mask or assignment of WHERE construct
    any = 1
  end where
end
