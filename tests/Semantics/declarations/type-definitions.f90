! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Derived type definitions and their parameters (7.5.2, 7.5.3).
module hidden
  type secretive
    integer, private :: secret
  end type
  type, private :: root
  end type
  type, extends(root) :: stem
  end type
end
module m
  use hidden
  !ERROR: A derived type name cannot be the name of an intrinsic type
  type integer
  end type
  !ERROR: A derived type name cannot be the name of an intrinsic type
  type doubleprecision
  end type
  type plain
    integer :: named
  end type
  type named
  end type
  !ERROR: Attribute 'EXTENDS' cannot be used more than once
  type, extends(plain), extends(named) :: twice
  end type
  !ERROR: Derived type 'itself' cannot extend itself
  type, extends(itself) :: itself
  end type
  !ERROR: Derived type 'later' not found
  type, extends(later) :: earlier
  end type
  type later
    integer :: later
    !ERROR: Component 'a' is already declared in this derived type
    real :: a, a
  end type
  !ERROR: Type cannot be extended as it has a component named 'later'
  type, extends(later) :: blocked
  end type
  type, extends(secretive) :: reuses
    !WARNING: Component 'secret' is inaccessibly declared in or as a parent of this derived type [-Wredeclared-inaccessible-component]
    integer :: secret
  end type
  type, extends(stem) :: leaf
    !WARNING: Component 'root' is inaccessibly declared in or as a parent of this derived type [-Wredeclared-inaccessible-component]
    !ERROR: 'stem' is a parent type of this type and so cannot be a component
    integer :: root, stem
  end type
  real :: variable
  !ERROR: 'variable' is not a derived type
  type, extends(variable) :: odd
  end type
  !ERROR: An ABSTRACT derived type must be extensible
  type, abstract, bind(c) :: abstract_c
    integer :: i
  end type
  !ERROR: The parent type is not extensible
  type, extends(abstract_c) :: from_c
  end type
  !ERROR: An ABSTRACT derived type must be extensible
  type, abstract :: abstract_sequence
    sequence
    integer :: i
  end type
  !WARNING: A sequence type should have at least one component [-Wempty-sequence-type]
  !ERROR: A sequence type may not have the EXTENDS attribute
  type, extends(plain) :: extended_sequence
    sequence
    !WARNING: SEQUENCE should not appear more than once in derived type components [-Wredundant-attribute]
    sequence
  !ERROR: A sequence type may not have a CONTAINS statement
  contains
  end type
  !ERROR: A sequence type may not have type parameters
  type parameterized_sequence(k)
    integer, kind :: k
    sequence
    !ERROR: A sequence type data component must either be of an intrinsic type or a derived sequence type
    type(plain) :: a
    !PORTABILITY: A sequence type data component that is a pointer to a non-sequence type is not standard [-Wpointer-in-seq-type]
    type(plain), pointer :: p
    !ERROR: A sequence type data component must either be of an intrinsic type or a derived sequence type
    class(*), allocatable :: any
  end type
  type private_twice
    private
    !WARNING: PRIVATE should not appear more than once in derived type components [-Wredundant-attribute]
    private
  contains
    private
  end type
  !ERROR: Attributes 'PUBLIC' and 'PRIVATE' conflict with each other
  type, public, private :: both
  end type
  type recursive
    !ERROR: Recursive use of the derived type requires POINTER or ALLOCATABLE
    type(recursive) :: direct
    type(recursive), allocatable :: held
    !ERROR: The derived type 'undefined' has not been defined
    type(undefined), pointer :: p
    !ERROR: Derived type 'afterwards' not found
    type(afterwards) :: early
    !ERROR: 'variable' is not a derived type
    type(variable), pointer :: q
    !ERROR: CLASS entity 'poly' must be a dummy argument, allocatable, or object pointer
    class(plain) :: poly
    !ERROR: An assumed (*) type parameter may be used only for a (non-statement function) dummy argument, associate name, character named constant, or external function result
    character(*) :: assumed
    !ERROR: 'deferred' has a type CHARACTER(KIND=1,LEN=:) with a deferred type parameter but is neither an allocatable nor an object pointer
    character(:) :: deferred
    !ERROR: ABSTRACT derived type may not be used here
    type(abstract_sequence) :: abstract
  end type
  type afterwards
  end type
  !ERROR: Non-extensible derived type 'abstract_sequence' may not be used with CLASS keyword
  class(abstract_sequence), pointer :: not_extensible
end
module parameters
  !ERROR: No definition found for type parameter 'a'
  !ERROR: Type parameter, component, or procedure binding 'b' already defined in this type
  type missing(a, b, b)
    !ERROR: Type parameter 'b' was already declared in this derived type
    !ERROR: 'c' is not a parameter of this derived type
    integer, kind :: b, b, c
  end type
  type order(a, b)
    !ERROR: Type parameter 'b' was referenced before being declared
    integer, kind :: a = b
    integer, kind :: b = 1
  end type
  type defaults(a, b, c, d)
    !ERROR: Must have INTEGER type, but is REAL(4)
    integer, kind :: a = 1.5
    !ERROR: Must have INTEGER type, but is CHARACTER(KIND=1,LEN=1_8)
    integer, kind :: b = 'a'
    !ERROR: Must be a scalar value, but is a rank-1 array
    integer, len :: c = [1]
    !ERROR: INTEGER(KIND=3) is not a supported type
    integer(3), kind :: d = 1
  end type
  type t(k, n)
    integer, kind :: k = 4
    integer, len :: n
    real(k) :: x
    character(n) :: c
  end type
  type by_length(n)
    integer, len :: n
    !ERROR: Must be a constant value
    real(n) :: x
    real :: v(n) = 1
    integer :: i = n
    !ERROR: Component 'old' in a parameterized data type may not be initialized with a legacy DATA-style value list
    !PORTABILITY: nonstandard usage: /initialization/
    integer :: old/1/
  end type
  type narrow(j, k)
    integer, kind :: j
    integer(j), kind :: k
  end type
  type endless(k)
    integer, kind :: k
    type(endless(k + 1)), pointer :: next
  end type
contains
  subroutine local
    type t
      !ERROR: PRIVATE is only allowed in a derived type that is in a module
      private
      !ERROR: PUBLIC attribute may only appear in the specification part of a module
      integer, public :: i
    contains
      !ERROR: PRIVATE is only allowed in a derived type that is in a module
      private
    end type
    !ERROR: PRIVATE attribute may only appear in the specification part of a module
    type, private :: u
    end type
    !ERROR: Derived type 'unknown' not found
    type(unknown) :: x
    !ERROR: 'local' is not a derived type
    type(local) :: y
  end
end
