! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Pointer assignment (10.2.2).
module m
  type t
    real, pointer :: p
    procedure(), pointer, nopass :: proc
  contains
    procedure, nopass :: s
  end type
  type ordered
    sequence
    integer :: i
  end type
  real, target, protected :: guarded
contains
  subroutine s
  end
  pure subroutine pure_s
  end
  subroutine optional_argument(x)
    optional :: x
  end
  subroutine assumed(x)
    character(*) :: x
  end
  subroutine fixed(x)
    character(2) :: x
  end
  real function plain()
    plain = 0
  end
  function data()
    real, pointer :: data(:)
    data => null()
  end
  function maker()
    procedure(s), pointer :: maker
    maker => s
  end
  function function_maker()
    procedure(plain), pointer :: function_maker
    function_maker => plain
  end
  subroutine objects(ranked, shaped, fixed_value)
    real, pointer :: p, v(:), grid(:, :), ranked(..)
    real, pointer, contiguous :: packed(:)
    real, pointer, volatile :: vp
    real, target :: a(4), b(2, 2), shaped(:)
    real, target, intent(in) :: fixed_value
    real, target, volatile :: changing
    real, target, save :: co[*]
    real, target, save, volatile :: vco[*]
    integer, pointer :: ip
    character(2), pointer :: two
    character(3), target :: three
    class(*), pointer :: any
    type(ordered), pointer :: op
    type(t), pointer :: tp
    type(t), save :: far[*]
    real, parameter :: constant = 1
    external :: unknown
    v => a
    v(2:) => a
    grid(1:2, 1:2) => a
    !ERROR: Pointer 'grid' has rank 2 but the number of bounds specified is 1
    grid(1:) => b
    !ERROR: Pointer 'grid' has rank 2 but the number of bounds specified is 1
    grid(1:2) => a
    !ERROR: Pointer bounds require 9 elements but target has only 4
    grid(1:3, 1:3) => a
    !ERROR: Pointer bounds remapping target must have rank 1 or be simply contiguous
    v(1:2) => b(::2, :)
    v(1:2) => b(1, :)
    v(1:1) => p
    v(1:2) => null()
    v(1:) => null()
    !ERROR: An array section with a vector subscript may not be a pointer target
    v => a([1, 2])
    !ERROR: Pointer has rank 1 but target has rank 2
    v => b
    !ERROR: Pointer has rank 1 but target has rank -1
    v => ranked
    !ERROR: A coindexed object may not be a pointer target
    p => co[2]
    !ERROR: The left-hand side of a pointer assignment must not be coindexed
    far[2]%p => p
    !ERROR: Pointer may not be VOLATILE when target is a non-VOLATILE coarray
    vp => co
    !ERROR: Pointer must be VOLATILE when target is a VOLATILE coarray
    !WARNING: VOLATILE target associated with non-VOLATILE pointer [-Wnon-volatile-pointer-to-volatile]
    p => vco
    !WARNING: VOLATILE target associated with non-VOLATILE pointer [-Wnon-volatile-pointer-to-volatile]
    p => changing
    !WARNING: Pointer target is not a definable variable [-Wpointer-to-undefinable]
    !BECAUSE: 'fixed_value' is an INTENT(IN) dummy argument
    p => fixed_value
    !ERROR: Target associated with pointer 'p' must be a designator or a call to a pointer-valued function
    p => constant
    !ERROR: Target associated with pointer 'p' must be a designator or a call to a pointer-valued function
    p => 1.
    !ERROR: Target associated with pointer 'p' must be a designator or a call to a pointer-valued function
    p => (p)
    !ERROR: Target associated with pointer 'p' must be a designator or a call to a pointer-valued function
    p => z'1'
    !ERROR: In assignment to object pointer 'p', the target 's' is a procedure designator
    p => s
    !ERROR: pointer 'p' is associated with the result of a reference to function 'plain' that is not a pointer
    p => plain()
    !ERROR: pointer 'p' is associated with the result of a reference to function 'unknown' that is not a pointer
    p => unknown()
    !ERROR: In assignment to object pointer 'p', the target 'maker' is a procedure designator
    p => maker()
    !ERROR: Rank of pointer is 0, but function result has rank 1
    p => data()
    !ERROR: Target associated with pointer 'p' must be a designator or a call to a pointer-valued function
    p => sin(1.)
    !ERROR: Target type REAL(4) is not compatible with pointer type INTEGER(4)
    ip => p
    !ERROR: function result type 'REAL(4)' is not compatible with pointer type 'INTEGER(4)'
    ip => null(p)
    !ERROR: Rank of pointer is 0, but function result has rank 1
    p => null(v)
    !ERROR: Target type CHARACTER(KIND=1,LEN=3_8) is not compatible with pointer type CHARACTER(KIND=1,LEN=2_8)
    two => three
    two => three(1:2)
    !ERROR: Target associated with pointer 'two' must be a designator or a call to a pointer-valued function
    two => 'abc'(1:2)
    !ERROR: Pointer type must be unlimited polymorphic or non-extensible derived type when target is unlimited polymorphic
    tp => any
    op => any
    !ERROR: Pointer type must be unlimited polymorphic or non-extensible derived type when target is unlimited polymorphic
    p => any
    !WARNING: Target of CONTIGUOUS pointer association is not known to be contiguous [-Wpointer-to-possible-noncontiguous]
    packed => shaped
    !ERROR: CONTIGUOUS pointer may not be associated with a discontiguous target
    packed => a(::2)
    !WARNING: CONTIGUOUS pointer 'packed' is associated with the result of reference to function 'data' that is not known to be contiguous [-Wpointer-to-possible-noncontiguous]
    packed => data()
    !WARNING: Target of CONTIGUOUS pointer association is not known to be contiguous [-Wpointer-to-possible-noncontiguous]
    packed => v
    !ERROR: The left-hand side of a pointer assignment is not definable
    !BECAUSE: 'a' is not a pointer
    a => v
    !ERROR: The left-hand side of a pointer assignment is not definable
    !BECAUSE: 'constant' is not a pointer
    constant => p
    !ERROR: The left-hand side of a pointer assignment is not definable
    !BECAUSE: 's' is not a pointer
    !ERROR: In assignment to procedure pointer 's', the target is not a procedure or procedure pointer
    s => p
    !ERROR: The left-hand side of a pointer assignment is not definable
    !BECAUSE: 'unheard' is not a pointer
    unheard => p
    !ERROR: The left-hand side of a pointer assignment is not definable
    !BECAUSE: 'data' is not a pointer
    !ERROR: In assignment to procedure pointer 'data', the target is not a procedure or procedure pointer
    data => v
  end
  subroutine procedures
    procedure(s), pointer :: sp
    procedure(pure_s), pointer :: pp
    procedure(plain), pointer :: fp
    procedure(real), pointer :: rp
    procedure(), pointer :: any
    procedure(optional_argument), pointer :: needy
    procedure(assumed), pointer :: ap
    real, pointer :: p
    real, external :: typed
    external :: unknown
    intrinsic :: sin, max, iabs
    type(t), save :: far[*]
    statement(x) = x
    sp => s
    sp => pure_s
    !ERROR: PURE procedure pointer 'pp' may not be associated with non-PURE procedure designator 's'
    pp => s
    !ERROR: PURE procedure pointer 'pp' may not be associated with non-PURE procedure designator 'unknown'
    pp => unknown
    !ERROR: Subroutine pointer 'sp' may not be associated with function designator 'plain'
    sp => plain
    !ERROR: Subroutine pointer 'sp' may not be associated with function designator 'typed'
    sp => typed
    sp => unknown
    !ERROR: Function pointer 'fp' may not be associated with subroutine designator 's'
    fp => s
    fp => typed
    !ERROR: Procedure pointer 'fp' associated with incompatible procedure designator 'sin': distinct numbers of dummy arguments
    fp => sin
    !ERROR: Function pointer 'rp' may not be associated with subroutine designator 's'
    rp => s
    !ERROR: Function pointer 'rp' associated with incompatible function designator 'iabs': function results have distinct types: REAL(4) vs INTEGER(4)
    rp => iabs
    !ERROR: 'max' is not an unrestricted specific intrinsic procedure
    rp => max
    !ERROR: Function pointer 'rp' associated with incompatible function designator 'data': function results have incompatible attributes
    rp => data
    !ERROR: Statement function 'statement' may not be the target of a pointer assignment
    rp => statement
    !ERROR: Procedure pointer 'any' with implicit interface may not be associated with procedure designator 'optional_argument' with explicit interface that cannot be called via an implicit interface
    any => optional_argument
    !ERROR: Procedure pointer 'needy' with explicit interface that cannot be called via an implicit interface cannot be associated with procedure designator with an implicit interface
    needy => unknown
    !ERROR: Procedure pointer 'needy' with explicit interface that cannot be called via an implicit interface cannot be associated with procedure designator with an implicit interface
    needy => any
    !ERROR: Procedure pointer 'ap' associated with incompatible procedure designator 'fixed': incompatible dummy argument #1: assumed-length character vs explicit-length character
    ap => fixed
    sp => maker()
    !ERROR: Procedure pointer 'sp' associated with result of reference to function 'function_maker' that is an incompatible procedure pointer: incompatible procedures: one is a function, the other a subroutine
    sp => function_maker()
    !ERROR: Procedure pointer 'pp' associated with result of reference to function 'maker' that is an incompatible procedure pointer: incompatible procedure attributes: Pure
    pp => maker()
    !ERROR: Procedure pointer 'fp' associated with result of reference to function 'maker' that is an incompatible procedure pointer: incompatible procedures: one is a function, the other a subroutine
    fp => maker()
    !ERROR: Procedure pointer 'sp' is associated with the result of a reference to function 'data' that does not return a procedure pointer
    sp => data()
    !ERROR: Procedure pointer 'sp' is associated with the result of a reference to function 'plain' that does not return a procedure pointer
    sp => plain()
    !ERROR: In assignment to procedure pointer 'sp', the target is not a procedure or procedure pointer
    sp => p
    !ERROR: Target associated with pointer 'sp' must be a designator or a call to a pointer-valued function
    sp => 1
    !ERROR: Procedure pointer 'sp' is associated with the result of a reference to function 'null' that does not return a procedure pointer
    sp => null(p)
    !ERROR: Procedure pointer 'sp' associated with result of reference to function 'null' that is an incompatible procedure pointer: incompatible procedures: one is a function, the other a subroutine
    sp => null(fp)
    !PORTABILITY: Procedure binding 's' used as target of a pointer assignment [-Wbinding-as-procedure]
    sp => far%s
    !ERROR: A coindexed object may not be a pointer target
    any => far[2]%proc
    !ERROR: The left-hand side of a pointer assignment is not definable
    !BECAUSE: Procedure pointer 'proc' may not be a coindexed object
    far[2]%proc => s
    !ERROR: Pointer 'sp' has rank 0 but the number of bounds specified is 1
    sp(1:) => s
    !ERROR: 'proc' may not appear in NULLIFY
    !BECAUSE: Procedure pointer 'proc' may not be a coindexed object
    nullify(far[2]%proc)
    !ERROR: 's' may not appear in NULLIFY
    !BECAUSE: 's' is not a pointer
    nullify(s)
    !ERROR: 'x' may not appear in NULLIFY
    !BECAUSE: 'x' is not a pointer
    nullify(x)
  end
end
subroutine outside
  use m
  real, pointer :: p
  !WARNING: Pointer target is not a definable variable [-Wpointer-to-undefinable]
  !BECAUSE: 'guarded' is protected in this scope
  p => guarded
end
