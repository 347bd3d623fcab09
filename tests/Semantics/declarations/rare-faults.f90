! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Rules on declarations that programs seldom break.
subroutine operators(f)
  interface operator(.x.)
    !ERROR: OPERATOR(.x.) function 'f' may not have assumed-length CHARACTER(*) result
    character(*) function f(a)
      logical, intent(in) :: a
    end
  end interface
end

module blocks
  !BECAUSE: A BIND(C) object must have an interoperable type
  character(2) text
  integer fine
  !ERROR: 'text' may not be a member of BIND(C) COMMON block /texts/
  common /texts/ text, /numbers/ fine
  bind(c) :: /texts/, /numbers/
  !ERROR: Variable 'fine' in common block with BIND attribute is not allowed in an equivalence set
  !ERROR: Variable 'partner' in common block with BIND attribute is not allowed in an equivalence set
  equivalence (fine, partner)
end

subroutine automatic(n)
  type t(l)
    integer, len :: l
  end type
  !ERROR: An automatic variable or component must not be initialized
  type(t(n)) :: x = t(1)()
  !ERROR: Initialization expression for 'c' ("a") cannot be computed as a constant value
  character(n) :: c = 'a'
  character(2) :: fixed = 'a'
  !ERROR: Assumed-size array 'open' must be a dummy argument
  real open(2, *)
end

subroutine callback(p, q) bind(c)
  interface
    subroutine wide(x)
      !ERROR: A BIND(C) object must have an interoperable type
      character(2) x
    end
    subroutine narrow(x)
      character x
    end
  end interface
  !ERROR: An interoperable procedure must have an interoperable interface
  procedure(wide) p
  !WARNING: An interoperable procedure should have an interface with the BIND attribute
  procedure(narrow) q
end

module finals
  intrinsic max
  external outside
  type, abstract :: t
  contains
    !ERROR: Intrinsic procedure 'max' is not a specific intrinsic permitted for use in the definition of binding 'b'
    procedure(max), deferred, nopass :: b
    !ERROR: The binding of 'c' ('max') must be either an accessible module procedure or an external procedure with an explicit interface
    procedure, nopass :: c => max
    !ERROR: FINAL subroutine 'outside' of derived type 't' must be a module procedure
    final :: outside
  end type
end

subroutine procedures
  !ERROR: Procedure 'r' may not be ALLOCATABLE
  real, external, allocatable :: r
  real array(2)
  !ERROR: 'array' must be an abstract interface or a procedure with an explicit interface
  !ERROR: Procedure 'p' may not be an array without an explicit interface
  procedure(array) :: p
  !ERROR: 'array' must be an abstract interface or a procedure with an explicit interface
  !ERROR: Procedure 'q' may not be an array without an explicit interface
  procedure(array), pointer :: q
  real, target :: aims(2)
  !ERROR: Procedure pointer 'aimed' must be initialized with a procedure name or NULL()
  real, external, pointer :: aimed => aims(1)
  procedure(), pointer :: twice => null()
  !ERROR: EXTERNAL attribute was already specified on 'twice'
  !ERROR: 'twice' was previously initialized
  procedure() :: twice => procedures
end

module one
  interface operator(.x.)
    procedure f
  end interface
contains
  function f(x)
    intent(in) x
  end
end

module other
  interface operator(.x.)
    procedure g
  end interface
contains
  function g(x)
    intent(in) x
  end
end

subroutine both
  !ERROR: USE-associated generic 'OPERATOR(.x.)' may not have specific procedures 'f' and 'g' as their interfaces are not distinguishable
  use one
  use other
end

subroutine renamed
  !ERROR: Intrinsic operator '.not.' may not be used as a defined operator
  use other, only: operator(.not.) => operator(.x.)
end

module separate
  interface
    module subroutine s(p)
      external p
    end
  end interface
contains
  !WARNING: Dummy procedure 'p' does not exactly match the corresponding argument in the interface body [-Wmismatching-dummy-procedure]
  module subroutine s(p)
    external p
    call p
  end
  subroutine itself
    !ERROR: Module 'separate' cannot USE itself
    use separate
  end
end

subroutine types
  !ERROR: COMPLEX*7 is not a supported type
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  complex*7 z
  !ERROR: COMPLEX(KIND=1) is not a supported type
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  complex*2 y
  type t
    type(u), pointer :: p
  end type
  !ERROR: Derived type 'v' cannot extend type 'u' that has not yet been defined
  type, extends(u) :: v
  end type
  type u
  end type
  !PORTABILITY: nonstandard usage: STRUCTURE
  structure /a/
    !PORTABILITY: nonstandard usage: STRUCTURE
    !ERROR: /a/ is not a known STRUCTURE
    record /a/ x
  end structure
end

subroutine instance(n)
  type t(k)
    integer, kind :: k
    !ERROR: KIND parameter expression (int(n,kind=8)) of intrinsic type REAL did not resolve to a constant value
    real(k) x
  end type
  !ERROR: Value of KIND type parameter 'k' must be constant
  type(t(n)) y
end

module shared
  real x
end

subroutine imports(a)
  use shared
  real b(kind(a))
  !WARNING: 'a' appeared earlier as a scalar actual argument to a specification function [-Wprevious-scalar-use]
  dimension a(2)
  interface
    subroutine t
      use shared
      !PORTABILITY: The same 'x' is already present in this scope [-Wbenign-name-clash]
      import x
    end
  end interface
end

block data held
  external other_data
  !ERROR: 'g' may not appear in a BLOCK DATA subprogram
  interface g
  end interface
end

subroutine initial_values(n)
  real x
  !ERROR: Procedure pointer 'p' initializer 'x' is neither an external nor a module procedure
  procedure(), pointer :: p => x
  !ERROR: Value of named constant 'c' (%SET_LENGTH("a",int(n,kind=8))) cannot be computed as a constant value
  character(n), parameter :: c = 'a'
  real, parameter :: nothing = 1e-50
end

subroutine bad_target
  type t
    real, pointer :: p
  end type
  real, save :: x
  !ERROR: Must be a constant value
  !ERROR: In assignment to object pointer 'p', the target 'x' is not an object with POINTER or TARGET attributes
  type(t) :: v = t(x)
end

subroutine no_value
  !ERROR: Missing initialization for parameter 'k'
  integer, parameter :: k
  !ERROR: Assignment to 'k' is not allowed
  k = 1
end
