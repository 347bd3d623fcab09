! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! PASS, procedure components and final subroutines (7.5.4.5, 7.5.6).
module passing
  type t(n)
    integer, len :: n
    !ERROR: Passed-object dummy argument 'x' of procedure 'c1' may not have the POINTER attribute unless INTENT(IN)
    procedure(pointed), pointer :: c1
    !ERROR: Procedure component 'c2' with no dummy arguments must have NOPASS attribute
    procedure(none), pointer :: c2
    !ERROR: Procedure component 'c3' must have NOPASS attribute or explicit interface
    procedure(), pointer :: c3
    !ERROR: Procedure component 'c4' must have NOPASS attribute or explicit interface
    procedure(real), pointer :: c4
    !ERROR: Procedure component 'c5' must have POINTER attribute
    procedure(fine), nopass :: c5
    !ERROR: 'variable' must be an abstract interface or a procedure with an explicit interface
    !ERROR: Procedure component 'c6' must have NOPASS attribute or explicit interface
    procedure(variable), pointer :: c6
    !ERROR: 'z' is not a dummy argument of procedure interface 'fine'
    procedure(fine), pointer, pass(z) :: c7
    !ERROR: Attributes 'PASS' and 'NOPASS' conflict with each other
    procedure(fine), pointer, pass, nopass :: c8
    !PORTABILITY: Procedure pointer 'c9' should not have an ELEMENTAL intrinsic as its interface [-Wportability]
    !ERROR: Procedure component 'c9' must have NOPASS attribute or explicit interface
    procedure(sin), pointer :: c9
  contains
    !ERROR: Procedure binding 'none' with no dummy arguments must have NOPASS attribute
    !ERROR: Passed-object dummy argument 'x' of procedure 'fixed' has non-assumed length parameter 'n'
    !ERROR: Passed-object dummy argument 'x' of procedure 'mono' must be polymorphic because 't' is extensible
    !ERROR: Passed-object dummy argument 'x' of procedure 'held' may not have the ALLOCATABLE attribute
    !ERROR: Passed-object dummy argument 'x' of procedure 'pointed' may not have the POINTER attribute unless INTENT(IN)
    !PORTABILITY: Passed-object dummy argument 'x' of procedure 'pointed_in' that is an INTENT(IN) POINTER is not standard [-Wpointer-pass-object]
    !ERROR: Passed-object dummy argument 'x' of procedure 'copied' may not have the VALUE attribute
    !ERROR: Passed-object dummy argument 'x' of procedure 'array' must be scalar
    !ERROR: Passed-object dummy argument 'x' of procedure 'higher' must be a data object
    !ERROR: Passed-object dummy argument 'x' of procedure 'other' must be of type 't' but is 'REAL(4)'
    procedure :: fine, none, fixed, mono, held, pointed, pointed_in, copied, array, higher, returns, other
    !ERROR: 'z' is not a dummy argument of procedure interface 'fine'
    procedure, pass(z) :: wrong => fine
    !ERROR: The binding of 'data' ('variable') must be either an accessible module procedure or an external procedure with an explicit interface
    procedure, nopass :: data => variable
    !ERROR: 'implicit' must be either an accessible module procedure or an external procedure with an explicit interface
    !ERROR: 'missing' must be either an accessible module procedure or an external procedure with an explicit interface
    procedure, nopass :: implicit, missing
    !ERROR: DEFERRED is required when an interface-name is provided
    procedure(fine), public :: not_deferred
    !ERROR: DEFERRED is only allowed when an interface-name is provided
    procedure, deferred :: no_interface => fine
    !ERROR: Procedure bound to non-ABSTRACT derived type 't' may not be DEFERRED
    !ERROR: Type-bound procedure 'both' may not be both DEFERRED and NON_OVERRIDABLE
    procedure(fine), deferred, non_overridable :: both
    !PORTABILITY: type-bound procedure statement should have '::' if it has '=>'
    procedure old => fine
    !ERROR: Type parameter, component, or procedure binding 'fine' already defined in this type
    procedure :: fine
    !ERROR: Type parameter, component, or procedure binding 'n' already defined in this type
    procedure :: n => fine
    !ERROR: Binding name 'absent' not found in this derived type
    !ERROR: 'c1' is not the name of a specific binding of this type
    generic :: g => absent, c1
    !ERROR: Binding name 'fine' was already specified for generic 'h'
    generic :: h => fine, fine
    !ERROR: 'h' does not have the same accessibility as its previous declaration
    generic, private :: h => mono
    !ERROR: 'h' is not the name of a specific binding of this type
    generic :: i => h
    !ERROR: Type parameter, component, or procedure binding 'fine' already defined in this type
    generic :: fine => mono
  end type
  type ordered
    sequence
    !ERROR: Passed-object dummy argument 'x' of procedure 'p' may not be polymorphic because 'ordered' is not extensible
    procedure(on_ordered), pointer :: p
  end type
  real :: variable
  external :: implicit
  intrinsic :: max
contains
  subroutine fine(x)
    class(t(*)) :: x
  end
  subroutine none
  end
  subroutine fixed(x)
    class(t(1)) :: x
  end
  subroutine mono(x)
    type(t(*)) :: x
  end
  subroutine held(x)
    class(t(*)), allocatable :: x
  end
  subroutine pointed(x)
    class(t(*)), pointer :: x
  end
  subroutine pointed_in(x)
    class(t(*)), pointer, intent(in) :: x
  end
  subroutine copied(x)
    class(t(*)), value :: x
  end
  subroutine array(x)
    class(t(*)) :: x(:)
  end
  subroutine higher(x)
    external :: x
  end
  !ERROR: Cannot use an alternate return as the passed-object dummy argument
  subroutine returns(*)
  end
  subroutine other(x)
  end
  subroutine on_ordered(x)
    !ERROR: Non-extensible derived type 'ordered' may not be used with CLASS keyword
    class(ordered) :: x
  end
end
module finals
  type t(k, n)
    integer, kind :: k
    integer, len :: n
  contains
    !ERROR: FINAL subroutine 'fine' already appeared in this derived type
    !ERROR: FINAL subroutines 'same' and 'fine' of derived type 't' cannot be distinguished by rank or KIND type parameter value
    !ERROR: FINAL subroutine 'outside' of derived type 't' must have a TYPE(t) dummy argument
    !ERROR: FINAL subroutine 'f' of derived type 't' must be a subroutine
    !ERROR: FINAL subroutine 'two' of derived type 't' must have a single dummy argument
    !ERROR: FINAL subroutine 'higher' of derived type 't' must have a single dummy argument that is a data object
    !ERROR: FINAL subroutine 'wrong' of derived type 't' must have a TYPE(t) dummy argument
    !ERROR: FINAL subroutine 'poly' of derived type 't' must not have a polymorphic dummy argument
    !ERROR: FINAL subroutine 'fixed' of derived type 't' must have a dummy argument with an assumed LEN type parameter 'n=*'
    final :: fine, fine, other_kind, same, outside, f, two, higher, wrong, poly, fixed
  end type
  type scalar_only
  contains
    final :: scalar
  end type
  type, extends(scalar_only) :: child
  end type
  interface
    subroutine outside(x)
    end
  end interface
  real :: variable
contains
  subroutine fine(x)
    type(t(1, *)) :: x
  end
  subroutine other_kind(x)
    type(t(2, *)) :: x
  end
  subroutine same(x)
    type(t(1, *)) :: x
  end
  subroutine ranked(x)
    type(t(2, *)) :: x(..)
  end
  function f(x)
    type(t(3, *)) :: x
  end
  subroutine two(x, y)
    type(t(4, *)) :: x
  end
  subroutine higher(x)
    external :: x
  end
  subroutine wrong(x)
  end
  subroutine poly(x)
    class(t(5, *)) :: x
  end
  subroutine fixed(x)
    type(t(6, 1)) :: x
  end
  subroutine pointed(x)
    type(t(7, *)), pointer :: x
  end
  subroutine held(x)
    type(t(8, *)), allocatable :: x
  end
  subroutine co(x)
    type(t(9, *)) :: x[*]
  end
  subroutine out(x)
    type(t(10, *)), intent(out) :: x
  end
  subroutine copied(x)
    type(t(11, *)), value :: x
  end
  subroutine maybe(x)
    type(t(12, *)), optional :: x
  end
  subroutine scalar(x)
    type(scalar_only) :: x
  end
  subroutine ranks
    !WARNING: 'many' of derived type 'scalar_only' does not have a FINAL subroutine for its rank (1) [-Wfinal]
    type(scalar_only) :: one, many(2)
    !WARNING: 'children' of derived type 'child' extended from 'scalar_only' does not have a FINAL subroutine for its rank (1) [-Wfinal]
    type(child) :: children(2)
    type(scalar_only), pointer :: pointed(:)
    !WARNING: 'held' of derived type 'scalar_only' does not have a FINAL subroutine for its rank (1) [-Wfinal]
    type(scalar_only), allocatable :: held(:)
  end
end
