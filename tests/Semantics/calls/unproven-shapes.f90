! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Extents and lengths that two interfaces give in different ways.
module m
contains
  subroutine two(n, a)
    real a(2)
  end
  subroutine some(n, a)
    real a(n)
  end
  subroutine more(n, a)
    real a(n + 1)
  end
  subroutine twice(n, a)
    real a(2 * n)
  end
  subroutine sized(n, a)
    real a(*)
  end
  subroutine shaped(n, a)
    real a(:)
  end
  function fixed(n)
    character(2) fixed
    fixed = ''
  end
  function varying(n)
    character(n) varying
    varying = ''
  end
  function pair(n)
    real pair(2)
    pair = 0
  end
  function many(n)
    real many(n)
    many = 0
  end
  pure subroutine clean(n, a)
    intent(in) n, a
  end
  pure subroutine takes(p)
    procedure(clean) p
  end
  subroutine impure_takes(p)
    procedure(clean) p
  end
  subroutine test
    procedure(some), pointer :: p
    procedure(more), pointer :: q
    procedure(varying), pointer :: f
    procedure(many), pointer :: g
    external unknown
    p => some
    !ERROR: Procedure pointer 'p' associated with incompatible procedure designator 'two': incompatible dummy argument #2: incompatible dummy data object shapes
    p => two
    !ERROR: Procedure pointer 'p' associated with incompatible procedure designator 'sized': incompatible dummy argument #2: incompatible dummy data object shapes
    p => sized
    !WARNING: pointer 'q' and twice may not be completely compatible procedures: possibly incompatible dummy argument #2: distinct dummy data object shapes [-Wproc-dummy-arg-shapes]
    q => twice
    !ERROR: Procedure pointer 'q' associated with incompatible procedure designator 'shaped': incompatible dummy argument #2: incompatible dummy data object shape attributes: AssumedShape
    q => shaped
    f => varying
    !ERROR: Function pointer 'f' associated with incompatible function designator 'fixed': function results have distinct types: CHARACTER(KIND=1,LEN=n) vs CHARACTER(KIND=1,LEN=2_8)
    f => fixed
    g => many
    !ERROR: Function pointer 'g' associated with incompatible function designator 'pair': function results have distinct extents (max(0_8,int(n,kind=8)) vs 2_8)
    g => pair
    !ERROR: Actual procedure argument for dummy argument 'p=' of a PURE procedure must have an explicit interface
    call takes(unknown)
    !WARNING: Actual procedure argument has an implicit interface which is not known to be compatible with dummy argument 'p=' which has an explicit interface [-Wimplicit-interface-actual]
    call impure_takes(unknown)
  end
end
