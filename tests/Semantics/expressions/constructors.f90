! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Array and structure constructors.
module m
  type, abstract :: base
    integer :: i = 0
  end type
  type parent
    integer :: i
  end type
  type, extends(parent) :: child
    real :: v(2) = 0
  end type
  type holder
    real, pointer :: p => null()
    real, allocatable :: a(:)
    !PORTABILITY: Procedure pointer 'f' should not have an ELEMENTAL intrinsic as its interface [-Wportability]
    procedure(sin), pointer, nopass :: f => null()
    class(parent), allocatable :: item
  end type
  type outer
    type(holder) :: h
  end type
  type sized(k, n)
    integer, kind :: k
    integer, len :: n = 1
    real :: v(n)
  end type
  type early
    type(late), pointer :: p
    !ERROR: Cannot construct value for derived type 'late' before it is defined
    integer :: i = size([late(1)])
  end type
  type late
    integer :: i
  end type
  type(holder) :: shared
  real, target :: visible
contains
  subroutine arrays(abstract, any, ranked, untyped, n, c)
    class(base) :: abstract
    class(*) :: any
    real :: ranked(..)
    type(*) :: untyped
    character(*) :: c
    real, pointer :: p
    print *, [1, 2], [real :: 1, 2d0], [(i, i = 1, n)]
    !ERROR: Values in array constructor must have the same declared type when no explicit type appears
    print *, [1, 2.]
    !ERROR: Values in array constructor must have the same declared type when no explicit type appears
    print *, [1, 2_8]
    !PORTABILITY: Character literal in array constructor without explicit type has different length than earlier elements [-Wdistinct-array-constructor-lengths]
    print *, ['a', 'bc']
    !ERROR: A length specifier of '*' or ':' may not appear in the type of an array constructor
    print *, [character(*) :: 'a']
    !ERROR: A length specifier of '*' or ':' may not appear in the type of an array constructor
    print *, [character(:) :: 'a']
    !ERROR: Value in array constructor of type 'INTEGER(4)' could not be converted to the type of the array 'CHARACTER(KIND=1,LEN=2_8)'
    print *, [character(2) :: 1]
    !ERROR: Value in array constructor of type 'CHARACTER(KIND=1,LEN=1_8)' could not be converted to the type of the array 'INTEGER(4)'
    print *, [integer :: 'a', .true.]
    !ERROR: Value in array constructor of type 'INTEGER(4)' could not be converted to the type of the array 'LOGICAL(4)'
    print *, [logical :: 1]
    !ERROR: Value in array constructor of type 'child' could not be converted to the type of the array 'parent'
    print *, [parent :: child(1)]
    !ERROR: Values in array constructor must have the same declared type when no explicit type appears
    print *, [parent(1), child(1)]
    !PORTABILITY: BOZ literal in array constructor without explicit type is assumed to be default INTEGER [-Wboz-as-default-integer]
    print *, [z'1']
    print *, [1., z'1'], [real :: z'1']
    !ERROR: BOZ literal is not suitable for use in this array constructor
    print *, [logical :: z'1']
    !ERROR: BOZ literal is not suitable for use in this array constructor
    print *, ['a', z'1']
    !ERROR: An item whose declared type is ABSTRACT may not appear in an array constructor
    print *, size([abstract])
    !ERROR: ABSTRACT derived type may not be used here
    print *, size([base ::])
    !ERROR: Cannot have an unlimited polymorphic value in an array constructor
    print *, size([any])
    !ERROR: TYPE(*) dummy argument may only be used as an actual argument
    print *, size([untyped])
    !ERROR: NULL() may not be used as an expression in this context
    !ERROR: Item is not suitable for use in an array constructor
    print *, [null()]
    !ERROR: NULL() may not be used as an expression in this context
    print *, [null(p)]
    !ERROR: Item is not suitable for use in an array constructor
    print *, [arrays]
    !ERROR: Implied DO index 'i' is active in a surrounding implied DO loop and may not have the same name
    print *, [((i, i = 1, 2), i = 1, 2)]
    !ERROR: The stride of an implied DO loop must not be zero
    print *, [(i, i = 1, 2, 0)]
    !ERROR: Must have INTEGER type, but is REAL(4)
    print *, [(i, i = 1., 2)]
    !ERROR: Must have INTEGER type, but is REAL(4)
    print *, [(x, x = 1, 2)]
    !ERROR: Must be a scalar value, but is a rank-1 array
    print *, [(i, i = 1, [2])]
    !ERROR: Implied DO index 'i' uses itself in its own bounds expressions
    print *, [(i, i = 1, i)]
    !ERROR: Array constructor implied DO loop has no iterations and indeterminate character length
    print *, [(c(1:i), i = 1, 0)]
    !ERROR: Array constructor implied DO loop has no iterations and indeterminate character length
    print *, [(repeat('a', i), i = 1, 0)]
    !PORTABILITY: nonstandard usage: triplet in array constructor
    print *, [(i, integer(8) :: i = 1, 2)], [1:3]
  end
  subroutine structures(n, ranked)
    real :: ranked(..), local
    real, pointer :: p
    real, allocatable :: a(:)
    !PORTABILITY: Procedure pointer 'f' should not have an ELEMENTAL intrinsic as its interface [-Wportability]
    procedure(sin), pointer :: f
    type(holder) :: h
    print *, child(1, [1., 2.]), child(parent=parent(1))
    !ERROR: ABSTRACT derived type 'base' may not be used in a structure constructor
    print *, base(1)
    !PORTABILITY: Whole parent component 'parent' in structure constructor should not be anonymous [-Wanonymous-parents]
    print *, child(parent(1))
    !PORTABILITY: Whole parent component 'parent' in structure constructor should not be anonymous [-Wanonymous-parents]
    print *, child(parent(1), 2.)
    !ERROR: Component 'parent' conflicts with another component earlier in this structure constructor
    print *, child(1, parent=parent(1))
    !ERROR: Component 'i' conflicts with another component earlier in this structure constructor
    print *, child(parent=parent(1), i=1)
    !ERROR: Value in structure constructor lacks a component name
    print *, child(i=1, 2.)
    !ERROR: Unexpected value in structure constructor
    print *, child(1, 2., 3)
    !ERROR: Keyword 'w=' does not name a component of derived type 'child'
    print *, child(1, w=2)
    !ERROR: Component 'i' conflicts with another component earlier in this structure constructor
    print *, child(1, i=2)
    !ERROR: Structure constructor lacks a value for component 'i'
    print *, child()
    !ERROR: Rank-1 array value is not compatible with scalar component 'i'
    print *, child([1])
    !ERROR: Dimension 1 of component has extent 2, but value has extent 3
    print *, child(1, [1., 2., 3.])
    !ERROR: Rank of component is 1, but value has rank 2
    print *, child(1, reshape([1., 2.], [1, 2]))
    !ERROR: Value in structure constructor of type 'CHARACTER(KIND=1,LEN=1_8)' is incompatible with component 'i' of type 'INTEGER(4)'
    print *, child('a')
    !ERROR: Value in structure constructor of type 'INTEGER(4)' is incompatible with component 'parent' of type 'parent'
    print *, child(parent=1)
    print *, child(z'1'), child(1, z'1')
    !ERROR: A NULL pointer may not be used as the value for component 'i'
    print *, child(null())
    !ERROR: Value in structure constructor is incompatible with component 'i' of type INTEGER(4)
    print *, child(arrays)
    !ERROR: Shape of value cannot be determined
    print *, child(1, ranked)
    print *, sized(1)(1.), sized(k=1, n=2)([1., 2.])
    !ERROR: Type parameter 'k' may not appear as a component of a structure constructor
    print *, sized(1)(k=1, v=1.)
    print *, sized(1, n)(1.)
    !ERROR: Scalar value cannot be expanded to shape of array component 'v'
    print *, sized(1, n)(real(n) + next())
    !ERROR: Value of KIND type parameter 'k' must be constant
    print *, sized(n)(1.)
    !ERROR: Dimension 1 of component has extent 2, but value has extent 1
    print *, sized(1, 2)([1.])
    h = holder(p, a, f, child(1))
    h = holder(a=null())
    h = holder(a=null(a))
    !PORTABILITY: NULL() with arguments is not standard conforming as the value for allocatable component 'a' [-Wnull-mold-allocatable-component-value]
    !ERROR: Scalar value cannot be expanded to shape of array component 'a'
    h = holder(a=null(p))
    !ERROR: A NULL procedure pointer may not be used as the value for component 'a'
    h = holder(a=null(f))
    !ERROR: Scalar value cannot be expanded to shape of array component 'a'
    h = holder(a=1.)
    h = holder(a=[1])
    !ERROR: Rank of component is 1, but value has rank 2
    h = holder(a=reshape([1.], [1, 1]))
    !ERROR: In assignment to object pointer 'p', the target 'local' is not an object with POINTER or TARGET attributes
    h = holder(p=local)
    !ERROR: Target associated with pointer 'p' must be a designator or a call to a pointer-valued function
    h = holder(p=1.)
    !ERROR: In assignment to object pointer 'p', the target 'f' is a procedure designator
    h = holder(p=f)
    !ERROR: Rank of pointer is 0, but function result has rank 1
    h = holder(p=null(a))
    !ERROR: In assignment to procedure pointer 'f', the target is not a procedure or procedure pointer
    h = holder(f=p)
    !ERROR: PURE procedure pointer 'f' may not be associated with non-PURE procedure designator 'arrays'
    h = holder(f=arrays)
    !ERROR: Value in structure constructor of type 'INTEGER(4)' is incompatible with component 'item' of type 'CLASS(parent)'
    h = holder(item=1)
9 end
  pure subroutine in_pure(given, far)
    type(holder), intent(in) :: given
    type(holder), intent(inout) :: far[*]
    !ERROR: 'h' may not be a local variable in a pure subprogram
    !BECAUSE: 'h' has polymorphic component '%item' in a pure subprogram
    type(holder) :: h
    !ERROR: 'o' may not be a local variable in a pure subprogram
    !BECAUSE: 'o' has polymorphic component '%h%item' in a pure subprogram
    type(outer) :: o
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'o' has polymorphic component '%h%item' in a pure subprogram
    o = outer(h)
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'o' has polymorphic component '%h%item' in a pure subprogram
    !ERROR: The externally visible object 'shared' may not be used in a pure procedure as the value for component 'h' which has the pointer component '%p'
    o = outer(shared)
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'o' has polymorphic component '%h%item' in a pure subprogram
    !ERROR: The externally visible object 'given' may not be used in a pure procedure as the value for component 'h' which has the pointer component '%p'
    o = outer(given)
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'o' has polymorphic component '%h%item' in a pure subprogram
    !ERROR: A coindexed designator may not have a type with the polymorphic potential subobject component '%item'
    !ERROR: A coindexed object may not be used in a pure procedure as the value for component 'h' which has the pointer component '%p'
    o = outer(far[2])
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'h' has polymorphic component '%item' in a pure subprogram
    !ERROR: Externally visible object 'visible' may not be associated with pointer component 'p' in a pure procedure
    h = holder(visible)
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'h' has polymorphic component '%item' in a pure subprogram
    !ERROR: Externally visible object 'given' may not be associated with pointer component 'p' in a pure procedure
    h = holder(given%p)
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'h' has polymorphic component '%item' in a pure subprogram
    !ERROR: A pure subprogram may not copy the value of 'given' because it is an INTENT(IN) dummy argument and has the POINTER potential subobject component '%p'
    h = given
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'h' has polymorphic component '%item' in a pure subprogram
    !ERROR: A pure subprogram may not copy the value of 'shared' because it is host-associated and has the POINTER potential subobject component '%p'
    h = shared
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: A pure subprogram may not define the coindexed object 'far[2_8]%p'
    far[2]%p = 1
  end
end
