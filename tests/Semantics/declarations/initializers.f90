! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Initializers of objects, pointers and named constants (8.2).
module m
  type t
    !ERROR: Non-pointer component 'plain' initialized with null pointer
    real :: plain => null()
    !ERROR: Allocatable object 'held' cannot be initialized
    real, allocatable :: held = 1
    !ERROR: 'p' is a pointer but is not initialized like one
    real, pointer :: p = 1
    !ERROR: Dimension 1 of initialized object has extent 2, but initialization expression has extent 3
    real :: v(2) = [1, 2, 3]
    !ERROR: Rank of initialized object is 0, but initialization expression has rank 1
    real :: s = [1]
    !ERROR: 'variable' is not a procedure
    !ERROR: In assignment to procedure pointer 'proc', the characteristics of the target procedure 'variable' could not be determined
    procedure(), pointer, nopass :: proc => variable
  end type
  real, target :: aim, aims(2), co[*]
  real, allocatable, target :: held
  real, pointer :: pointed
  real :: variable
  integer :: n
  !ERROR: An initial data target must be a designator with constant subscripts
  !ERROR: An initial data target may not be a reference to an ALLOCATABLE 'held'
  !ERROR: An initial data target may not be a reference to a POINTER 'pointed'
  real, pointer :: p1 => aim, p2 => aims(1), p3 => aims(n), p4 => held, p5 => pointed
  !ERROR: An initial data target may not be a reference to an object 'variable' that lacks the TARGET attribute
  !ERROR: Pointer has rank 0 but target has rank 1
  !ERROR: An initial data target may not be a reference to a coarray 'co'
  !ERROR: An initial data target must be a designator with constant subscripts
  !ERROR: An initial data target may not be a reference to an object 's' that lacks the TARGET attribute
  !ERROR: An initial data target may not be a reference to an object 'missing' that lacks the TARGET attribute
  real, pointer :: p6 => variable, p7 => aims, p8 => co, p9 => co[1], p10 => s, p11 => missing
  !ERROR: Target type REAL(4) is not compatible with pointer type INTEGER(4)
  integer, pointer :: p12 => aim
  !ERROR: Allocatable object 'x8' cannot be initialized
  real, allocatable :: x8 = 1
  !ERROR: 'x9' is a pointer but is not initialized like one
  !PORTABILITY: nonstandard usage: /initialization/
  !ERROR: An initial data target must be a designator with constant subscripts
  real, pointer :: x9 = 1, x10/1./
  !ERROR: 'x11' is not an object that can be initialized
  real, external :: x11 = 1
  !ERROR: Missing initialization for parameter 'c1'
  !ERROR: Must be a constant value
  !ERROR: Rank of initialized object is 0, but initialization expression has rank 1
  !ERROR: Dimension 1 of initialized object has extent 2, but initialization expression has extent 1
  !ERROR: Rank of initialized object is 2, but initialization expression has rank 1
  !ERROR: Automatic data object 'c6' may not appear in a module
  !ERROR: Named constant 'c6' array must have constant shape
  real, parameter :: c1, c2 = variable, c3 = [1], c4(2) = [1], c5(2, 2) = [1, 2, 3, 4], c6(n) = 1
  real, parameter :: c11 = 1
  !ERROR: PARAMETER attribute was already specified on 'c11'
  !ERROR: Named constant 'c11' already has a value
  !ERROR: PARAMETER attribute not allowed on 's'
  !ERROR: PARAMETER attribute not allowed on 't'
  parameter (c11 = 2, s = 1, t = 1)
  real :: x12 = 1
  !ERROR: Named constant 'x12' already has a value
  parameter (x12 = 2)
  parameter (i1 = 1)
  !ERROR: The type of 'i1' has already been implicitly declared as INTEGER(4)
  real :: i1
  parameter (i2 = 1)
  !ERROR: 'i2' was initialized earlier as a scalar
  dimension :: i2(2)
  !ERROR: Initialization expression cannot be converted to declared type of 'o1' from INTEGER(4)
  type(t) :: o1 = 1
  !ERROR: Initialization expression cannot be converted to declared type of 'text' from INTEGER(4)
  character(2) :: text = 1
  !ERROR: 'variable' is not a procedure
  !ERROR: In assignment to procedure pointer 'q2', the characteristics of the target procedure 'variable' could not be determined
  !ERROR: Procedure pointer 'q3' cannot be initialized with the elemental procedure 'each'
  !ERROR: Subroutine pointer 'q4' may not be associated with function designator 'f'
  !ERROR: Procedure pointer 'q5' initializer 'q1' is neither an external nor a module procedure
  !ERROR: 'missing' is not a procedure
  !ERROR: In assignment to procedure pointer 'q6', the characteristics of the target procedure 'missing' could not be determined
  procedure(s), pointer :: q1 => s, q2 => variable, q3 => each, q4 => f, q5 => q1, q6 => missing
  !ERROR: 'q11' is not a procedure pointer but is initialized like one
  !ERROR: 'q12' is not a procedure pointer but is initialized like one
  procedure(s) :: q11 => s, q12 => null()
  !ERROR: Intrinsic procedure 'max' is not an unrestricted specific intrinsic permitted for use as the definition of the interface to procedure pointer 'q13'
  procedure(max), pointer :: q13
  !ERROR: 'variable' must be an abstract interface or a procedure with an explicit interface
  procedure(variable) :: q14
  !ERROR: The interface for procedure 'q15' is recursively defined
  procedure(q15) :: q15
  !ERROR: The interface for procedure 'q17' is recursively defined
  !ERROR: The interface for procedure 'q16' is recursively defined
  procedure(q17) :: q16
  procedure(q16) :: q17
  !ERROR: 'q7' must be an abstract interface or a procedure with an explicit interface
  procedure(q7) :: q18
  !ERROR: 't' must be an abstract interface or a procedure with an explicit interface
  procedure(t) :: q19
  !ERROR: 'unheard' must be an abstract interface or a procedure with an explicit interface
  procedure(unheard) :: q20
  intrinsic :: max, sin
  abstract interface
    subroutine abstract
    end
  end interface
  enum, bind(c)
    !ERROR: Enumerator value could not be computed from the given expression
    !ERROR: Must be a constant value
    enumerator :: e1 = n, e2
  end enum
contains
  subroutine s
  end
  function f()
  end
  elemental subroutine each
  end
  subroutine locals(dummy, k, proc)
    real, target :: unsaved, dummy
    !ERROR: An initial data target may not be a reference to an object 'unsaved' that lacks the SAVE attribute
    !ERROR: An initial data target may not be a reference to an object 'dummy' that lacks the SAVE attribute
    real, pointer :: a => unsaved, b => dummy
    !ERROR: Shape of initialized object 'automatic' must be constant
    real :: automatic(k) = 1
    external :: proc
    !ERROR: Procedure pointer 'c' initializer 'inner' is neither an external nor a module procedure
    !ERROR: Procedure pointer 'd' initializer 'proc' is neither an external nor a module procedure
    procedure(), pointer :: c => inner, d => proc
    associate(alias => aim)
      block
        real, pointer :: e => alias
      end block
    end associate
  contains
    subroutine inner
    end
  end
end
subroutine not_null
  real, external :: null
  !ERROR: Pointer initializer must be intrinsic NULL()
  real, pointer :: p => null()
  !ERROR: Procedure pointer initializer must be a name or intrinsic NULL()
  procedure(), pointer :: q => null()
end
