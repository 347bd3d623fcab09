! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Subscripts, substrings, components and image selectors.
module m
  use iso_fortran_env
  type inner
    real :: v(2)
    real, pointer :: p
    real, allocatable :: a
    character(3) :: c
    procedure(), pointer, nopass :: proc
  contains
    procedure, nopass :: s
    procedure :: passed
  end type
  type poly_holder
    class(inner), allocatable :: item
  end type
  type, abstract :: base
    integer :: i
  end type
  type, extends(base) :: child
  end type
  type sized(n)
    integer, len :: n
  end type
  type(inner) :: one, many(2), far[*]
  type(poly_holder) :: holder[*]
  class(inner), allocatable :: poly[:]
  real :: grid(2, 2)[2, *]
  type(notify_type) :: note[*]
contains
  subroutine s
  end
  subroutine passed(x)
    class(inner) :: x
  end
  function f()
    type(sized(1)) :: f
  end
  subroutine test(sized_array, ranked)
    real :: sized_array(2, *), ranked(..), v(3), none(0), scalar
    integer :: list(2), table(2, 2)
    character(3) :: c, cs(2)
    character(3), parameter :: constant = 'abc'
    complex :: z(2)
    type(team_type) :: team
    type(child) :: kid
    type(inner) :: copy
    type(poly_holder) :: held
    print *, v(1:3:2), v(list), c(2:), z%re, c%len, v%kind, kid%i
    !ERROR: Reference to array 'v' with empty subscript list
    print *, v()
    !ERROR: Reference to rank-1 object 'v' has 2 subscripts
    print *, v(1, 2)
    !ERROR: Must have INTEGER type, but is REAL(4)
    print *, v(1.)
    !ERROR: Must have INTEGER type, but is CHARACTER(KIND=1,LEN=1_8)
    print *, v('a':)
    !ERROR: Subscript expression has rank 2 greater than 1
    print *, v(table)
    !ERROR: Must be a scalar value, but is a rank-1 array
    print *, v(list:)
    !ERROR: Stride of triplet must not be zero
    print *, v(::0)
    !ERROR: subscript 0 is less than lower bound 1 for dimension 1 of array
    !ERROR: subscript 4 is greater than upper bound 3 for dimension 1 of array
    print *, v(0), v(4)
    !ERROR: subscript 0 is less than lower bound 1 for dimension 1 of array
    !ERROR: subscript 4 is greater than upper bound 3 for dimension 1 of array
    print *, v(0:2), v(2:4), v(4:3)
    print *, v([1, 4])
    !ERROR: Must have INTEGER type, but is typeless
    print *, v(z'1')
    !ERROR: Empty array dimension 1 should not be subscripted as an element or non-empty array section [-Wsubscripted-empty-array]
    print *, none(1)
    print *, none(1:0), none(:)
    !ERROR: Empty array dimension 1 should not be subscripted as an element or non-empty array section [-Wsubscripted-empty-array]
    print *, none(1:1)
    !ERROR: Assumed-size array 'sized_array' must have explicit final subscript upper bound value
    print *, sized_array(1, :)
    !ERROR: Assumed-size array 'sized_array' must have explicit final subscript upper bound value
    print *, sized_array(:, 2:)
    !ERROR: subscript 3 is greater than upper bound 2 for dimension 1 of array
    print *, sized_array(3, 1)
    print *, ranked(1)
    !ERROR: Substring must begin at 1 or later, not 0
    print *, c(0:2)
    !ERROR: Substring must end at 3 or earlier, not 4
    print *, c(2:4)
    print *, c(4:3)
    !ERROR: Substring must end at 3 or earlier, not 5
    print *, constant(2:5)
    !WARNING: Lower bound (0) on substring is less than one [-Wbounds]
    !WARNING: Upper bound (4) on substring is greater than character length (3) [-Wbounds]
    print *, 'abc'(0:1), 'abc'(2:4)
    !ERROR: Must have INTEGER type, but is REAL(4)
    print *, c(1.:2)
    !ERROR: Must be a scalar value, but is a rank-1 array
    print *, c(list:)
    !ERROR: substring may apply only to CHARACTER
    print *, v(1)(1:2)
    !ERROR: Substring must end at 3 or earlier, not 4
    print *, cs(1:2)(1:1), cs(1)(1:4)
    !ERROR: Reference to whole rank-1 component 'v' of rank-1 array of derived type is not allowed
    print *, many%v
    !ERROR: Subscripts of component 'v' of rank-1 derived type array have rank 1 but must all be scalar
    print *, many%v(1), many%v(:)
    !ERROR: Subscripts of component 'v' of rank-1 derived type array have rank 1 but must all be scalar
    print *, many%v(list)
    !ERROR: An allocatable or pointer component reference must be applied to a scalar base
    print *, many%p
    !ERROR: An allocatable or pointer component reference must be applied to a scalar base
    print *, many(:)%a
    print *, many%c(1:2)
    !ERROR: Component 'missing' not found in derived type 'inner'
    print *, one%missing
    !ERROR: 'v' is not an object of derived type
    print *, one%v%re
    !ERROR: 'c' is not an object of derived type
    print *, one%c%x
    !ERROR: 's' is not an object and may not be used as the base of a component reference or type parameter inquiry
    print *, one%s%x
    !ERROR: 'proc' is not an object and may not be used as the base of a component reference or type parameter inquiry
    print *, one%proc%x
    !ERROR: Cannot reference function 's' as data
    print *, one%s(1:2)
    !ERROR: 'z' is not an object of derived type
    print *, z%len
    !ERROR: 'v' is not an object of derived type
    print *, v%im
    !ERROR: 'scalar' is not an object of derived type
    print *, scalar%x
    !ERROR: 'undeclared' is not an object of derived type; it is implicitly typed
    print *, undeclared%x
    !ERROR: 's' is not an object and may not be used as the base of a component reference or type parameter inquiry
    print *, s%x
    !ERROR: Reference to object with abstract derived type 'base' must be polymorphic
    print *, kid%base
    print *, kid%base%i
    !ERROR: Base of procedure component reference must be scalar
    call many%proc
    call many%s
    !ERROR: Rank of dummy argument is 0, but actual argument has rank 1
    call many%passed
    !ERROR: Base of procedure component reference may not be coindexed
    call far[2]%proc
    call far[2]%s
    !ERROR: Coindexed polymorphic object may not be associated with a polymorphic dummy argument 'x='
    !ERROR: Coindexed actual argument with ALLOCATABLE ultimate component '%a' must be associated with a dummy argument 'x=' with VALUE or INTENT(IN) attributes
    !ERROR: Coindexed object 'poly' with POINTER ultimate component '%p' cannot be associated with dummy argument 'x='
    !ERROR: A procedure binding may not be coindexed unless it can be resolved at compilation time
    call poly[2]%passed
    !ERROR: 'v' is not a procedure
    call one%v
    !ERROR: Component 'missing' not found in derived type 'inner'
    call one%missing
    !ERROR: 'scalar' is not an object of derived type
    call scalar%s
    !ERROR: 're' is not a procedure
    call z%re
    !ERROR: 'grid' has corank 2, but coindexed reference has 1 cosubscripts
    print *, grid(1, 1)[1, 1], grid(1, 1)[1]
    !ERROR: Subscripts must appear in a coindexed reference when its base is an array
    print *, grid[1, 1]
    !ERROR: Must have INTEGER type, but is REAL(4)
    print *, grid(1, 1)[1., 1]
    !ERROR: Must be a scalar value, but is a rank-1 array
    print *, grid(1, 1)[list, 1]
    !ERROR: cosubscript 3 is greater than upper cobound 2 for codimension 1 of array
    !ERROR: cosubscript 0 is less than lower cobound 1 for codimension 2 of array
    print *, grid(1, 1)[3, 0]
    !ERROR: 'scalar' has corank 0, but coindexed reference has 1 cosubscripts
    print *, scalar[1]
    !ERROR: coindexed reference has multiple STAT= specifiers
    print *, grid(1, 1)[1, 1, stat=i, stat=j]
    !ERROR: Must have INTEGER type, but is REAL(4)
    print *, grid(1, 1)[1, 1, stat=x]
    !ERROR: coindexed reference has multiple TEAM= or TEAM_NUMBER= specifiers
    print *, grid(1, 1)[1, 1, team=team, team_number=1]
    !ERROR: TEAM= specifier must have type TEAM_TYPE from ISO_FORTRAN_ENV
    print *, grid(1, 1)[1, 1, team=1]
    !ERROR: Must have INTEGER type, but is REAL(4)
    print *, grid(1, 1)[1, 1, team_number=1.]
    grid(1, 1)[1, 1, notify=note] = 1
    !ERROR: NOTIFY= specifier must have type NOTIFY_TYPE from ISO_FORTRAN_ENV
    grid(1, 1)[1, 1, notify=i] = 1
    !ERROR: coindexed reference has multiple NOTIFY= specifiers
    grid(1, 1)[1, 1, notify=note, notify=note] = 1
    !ERROR: A coindexed designator may not have a type with the polymorphic potential subobject component '%item'
    held = holder[2]
    !ERROR: The base of a polymorphic object may not be coindexed
    copy = holder[2]%item
    copy = poly[2]
    !ERROR: Left-hand side of intrinsic assignment must not be coindexed due to allocatable ultimate component '%a'
    far[2] = copy
    !ERROR: Left-hand side of intrinsic assignment may not be polymorphic if it is a coarray
    poly = copy
    holder%item = copy
    !ERROR: Assignment to constant 'constant' is not allowed
    constant = 'a'
    !ERROR: Assignment to constant 'constant(1:1)' is not allowed
    constant(1:1) = 'a'
    !ERROR: Assignment to procedure 's' is not allowed
    s = 1
    !ERROR: Assignment to procedure 'f' is not allowed
    f = 1
    !ERROR: Assignment to procedure 'test' is not allowed
    test = 1
    !ERROR: 'inner' is not an object that can appear in an expression
    inner = 1
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types TYPE(sized(n=1_4)) and INTEGER(4)
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'f()' is not a variable or pointer
    f() = 1
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'sin(x)' is not a variable or pointer
    sin(x) = 1
  end
  subroutine polymorphic(x)
    class(inner) :: x
    !ERROR: Left-hand side of intrinsic assignment may not be polymorphic unless assignment is to an entire allocatable
    x = one
  end
end
