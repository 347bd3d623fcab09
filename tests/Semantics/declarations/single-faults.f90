! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Declarations with one fault each, beside their valid forms.
module finals
  type t(k)
    integer, kind :: k
  contains
    !ERROR: FINAL subroutine 'pointed' of derived type 't' must not have a POINTER dummy argument
    final :: pointed
    !ERROR: FINAL subroutine 'held' of derived type 't' must not have an ALLOCATABLE dummy argument
    final :: held
    !ERROR: FINAL subroutine 'co' of derived type 't' must not have a coarray dummy argument
    final :: co
    !ERROR: FINAL subroutine 'out' of derived type 't' must not have a dummy argument with INTENT(OUT)
    final :: out
    !ERROR: FINAL subroutine 'copied' of derived type 't' must not have a dummy argument with the VALUE attribute
    final :: copied
    !ERROR: FINAL subroutine 'maybe' of derived type 't' must not have an OPTIONAL dummy argument
    final :: maybe
    final :: outside
  end type
  type pointing
    !ERROR: Passed-object dummy argument 'x' of procedure 'p' used as procedure pointer component interface may not have the POINTER attribute
    procedure(on_pointer), pointer :: p
  contains
  end type
  intrinsic :: cpu_time
  interface
    subroutine outside(x)
      import
      type(t(9)) :: x
    end
  end interface
  !ERROR: Intrinsic procedure 'amax0' is not an unrestricted specific intrinsic permitted for use as the initializer for procedure pointer 'restricted'
  procedure(), pointer :: restricted => amax0
  interface operator(.not.)
    !ERROR: OPERATOR(.NOT.) function 'both' must have one dummy argument
    module procedure both
  end interface
contains
  subroutine pointed(x)
    type(t(1)), pointer :: x
  end
  subroutine held(x)
    type(t(2)), allocatable :: x
  end
  subroutine co(x)
    type(t(3)) :: x[*]
  end
  subroutine out(x)
    type(t(4)), intent(out) :: x
  end
  subroutine copied(x)
    type(t(5)), value :: x
  end
  subroutine maybe(x)
    type(t(6)), optional :: x
  end
  subroutine on_pointer(x)
    class(pointing), pointer, intent(in) :: x
  end
  function both(a, b)
    intent(in) :: a, b
  end
end
subroutine objects(n, f, g)
  use finals, only: restricted
  type ordered
    sequence
    real, allocatable :: a
  end type
  type pointing
    sequence
    real, pointer :: p
  end type
  type wide
    sequence
    real(8) :: x
  end type
  type mixed
    sequence
    real :: x
    character :: c
  end type
  !ERROR: Implied-shape array 'sized' must be a named constant or a dummy argument
  real :: sized(*)
  !ERROR: 'plain' is not a pointer but is initialized like one
  real :: plain => n
  real :: twice = 1
  type(ordered) :: o
  type(pointing) :: p
  type(wide) :: w1, w2
  type(mixed) :: m1, m2
  procedure(sin) :: f
  !ERROR: 'f' has an explicit interface and may not also have a type
  real :: f
  real :: array(2)
  !ERROR: 'array' is already declared as an object
  procedure() :: array
  real, intrinsic :: cos
  !WARNING: Explicit type declaration ignored for intrinsic function 'tan' [-Wignored-intrinsic-function-type]
  real :: tan
  intrinsic :: tan
  real, save :: saved
  !WARNING: SAVE attribute was already specified on 'saved' [-Wredundant-attribute]
  save :: saved
  !ERROR: 'absent' appears as a COMMON block in a SAVE statement but not in a COMMON statement
  save :: /absent/
  common /c/ member
  !ERROR: 'member' is already in a COMMON block
  common /d/ member
  !ERROR: 'member' may not be a procedure as it is in a COMMON block
  procedure() :: member
  common /b/ in_b
  bind(c) :: /b/
  !ERROR: Derived type object 'o' with allocatable ultimate component is not allowed in an equivalence set
  equivalence (o, x1)
  !ERROR: Derived type object 'p' with pointer ultimate component is not allowed in an equivalence set
  equivalence (p, x2)
  equivalence (w1, w2)
  !PORTABILITY: nonstandard: Equivalence set contains 'm1' and 'm2' with same type that is neither numeric nor character sequence type [-Wequivalence-same-non-sequence]
  equivalence (m1, m2)
  !ERROR: Equivalence set must have more than one object
  equivalence (x3)
  !WARNING: Use-associated 'restricted' already has 'POINTER' attribute [-Wredundant-attribute]
  pointer :: restricted
  !ERROR: 'restricted' is use-associated from module 'finals' and cannot be re-declared
  target :: restricted
  external :: g
  interface
    !WARNING: Dummy argument 'g' was declared earlier as EXTERNAL [-Wredundant-attribute]
    subroutine g
    end
  end interface
  !ERROR: Named constant 'unknown' not found
  complex, parameter :: z = (unknown, 1.)
  !ERROR: Initialization expression cannot be converted to declared type of 'typeless'
  real, parameter :: typeless = objects
  character(kind=4, len=1), parameter :: wide_name = 4_'a'
  !ERROR: Must have default kind(1) of CHARACTER type, but is CHARACTER(KIND=4,LEN=1_8)
  !ERROR: A variable with BIND(C) attribute may only appear in the specification part of a module
  real, bind(c, name=wide_name) :: labelled
end
subroutine implicit_twice
  !ERROR: EXTERNAL specified more than once in IMPLICIT NONE statement
  implicit none (external, external)
end
subroutine hosts
  real :: x, v(2), other
contains
  subroutine imports
    import :: x
    import, only: v
  end
  subroutine functions
    type t
      integer :: i
    end type
    type(t) :: made
    character :: text
    real, external :: e
    !PORTABILITY: Statement function 'made' should not contain a structure constructor [-Wstatement-function-extensions]
    made(i) = t(i)
    !PORTABILITY: Statement function 'built' should not contain an array constructor [-Wstatement-function-extensions]
    built(y) = sum([y])
    !PORTABILITY: Statement function 'section' should not pass an array argument that is not a whole array [-Wstatement-function-extensions]
    section(y) = e(v(1:2))
    !ERROR: Defining expression of statement function 'text' cannot be converted to its result type CHARACTER(KIND=1,LEN=1_8)
    text(y) = y
  end
  subroutine sized(a)
    !ERROR: Must have INTEGER type, but is REAL(4)
    !ERROR: Implicitly typed local entity 'undeclared' not allowed in specification expression
    real :: a(undeclared)
  end
end
subroutine entered
  !ERROR: Dummy argument 'late' may not be used before its ENTRY statement
  x = late
  entry other(late)
  !ERROR: 'a' appears more than once as a dummy argument name in this ENTRY statement
  entry twice(a, a)
  !ERROR: RESULT(r) may appear only in a function
  entry named() result(r)
  !ERROR: 'hosts' is already defined as a global identifier
  entry hosts
end
module parameters
  type t(k, n)
    integer, kind :: k = 4
    integer, len :: n = 1
    real(k) :: x
  end type
  type(t(3)) :: unsupported
  !ERROR: Type parameter value must have a name
  type(t(k=4, 1)) :: unnamed
  !ERROR: Multiple values given for type parameter 'k'
  type(t(4, k=4)) :: repeated
  !ERROR: Derived type 'later' not found
  type(later), pointer :: early
  !ERROR: Derived type 'later' not found
  type, extends(later) :: child
  end type
  type later
  end type
  type by_length(n)
    integer, len :: n
    !ERROR: Must be a constant value
    real(n) :: x
  end type
  type(by_length(4)) :: varying
end
  !ERROR: 'inner' must be an abstract interface or a procedure with an explicit interface
  procedure(inner) :: p
  interface
  end interface
end
