! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What BIND(C) asks of types, variables and procedures (18.3).
module m
  use iso_c_binding
  type plain
    integer :: i
  end type
  type holder
    real, allocatable :: a
  end type
  type, bind(c) :: fine
    integer(c_int) :: i
  end type
  !WARNING: A derived type with the BIND attribute should not be empty [-Wempty-bind-c-derived-type]
  type, bind(c) :: empty
  end type
  !ERROR: The parent type is not extensible
  !ERROR: A derived type with the BIND attribute cannot be an extended derived type
  type, bind(c), extends(plain) :: extended
  end type
  !ERROR: The parent type is not extensible
  type, extends(plain) :: child
    integer :: j
  end type
  type, extends(holder) :: bad_child
    integer :: j
  end type
  !ERROR: An interoperable derived type cannot have the SEQUENCE attribute
  type, bind(c) :: ordered
    sequence
    integer :: i
  end type
  !ERROR: An interoperable derived type cannot have a type parameter
  type, bind(c) :: parameterized(k)
    integer, kind :: k
    integer :: i
  end type
  type, bind(c) :: bound
    integer :: i
  contains
    !ERROR: An interoperable derived type cannot have a type bound procedure
    procedure, nopass :: s
  end type
  type, bind(c) :: components
    !ERROR: An array component of an interoperable type must have at least one element
    real :: none(0)
    !PORTABILITY: A CHARACTER component of an interoperable type should have length 1 [-Wbind-c-char-length]
    character(2) :: two
    !ERROR: Each component of an interoperable derived type must have an interoperable type
    character(kind=4) :: wide
    !PORTABILITY: A LOGICAL component of an interoperable type should have the interoperable KIND=C_BOOL [-Wlogical-vs-c-bool]
    logical :: l
    !ERROR: Each component of an interoperable derived type must have an interoperable type
    real(2) :: half
    type(plain) :: p
    !ERROR: Component 'h' of an interoperable derived type must have an interoperable type but does not
    type(holder) :: h
    !ERROR: An interoperable derived type cannot have a pointer or allocatable component
    real, pointer :: q
    !ERROR: An interoperable derived type cannot have a type bound procedure
    procedure(), pointer, nopass :: proc
  end type
  !ERROR: Interoperable array must have at least one element
  real, bind(c) :: scalar, array(2), none(0)
  !ERROR: A scalar interoperable variable may not be ALLOCATABLE or POINTER
  !ERROR: BIND(C) array must have explicit shape or be assumed-size unless a dummy argument without the VALUE attribute
  real, bind(c), allocatable :: held, helds(:)
  !ERROR: A scalar interoperable variable may not be ALLOCATABLE or POINTER
  real, bind(c), pointer :: p
  !PORTABILITY: A BIND(C) LOGICAL object should have the interoperable KIND=C_BOOL [-Wlogical-vs-c-bool]
  logical, bind(c) :: l
  !ERROR: A BIND(C) object must have an interoperable type
  character(2), bind(c) :: two
  !ERROR: A BIND(C) object must have an interoperable type
  real(2), bind(c) :: half
  real, bind(c) :: co[*]
  type(plain), bind(c) :: a
  !ERROR: The derived type of an interoperable object must be interoperable, but is not
  type(holder), bind(c) :: b
  !WARNING: The derived type of an interoperable object should be BIND(C)
  type(child), bind(c) :: c
  !ERROR: The derived type of an interoperable object must be interoperable, but is not
  type(bad_child), bind(c) :: d
  !ERROR: A scalar interoperable variable may not be ALLOCATABLE or POINTER
  !ERROR: A BIND(C) object must have an interoperable type
  class(*), bind(c), pointer :: any
  !ERROR: 'constant' may not have both the BIND(C) and PARAMETER attributes
  real, bind(c), parameter :: constant = 1
  !ERROR: The entity 'renamed' has multiple BIND names ('one' and 'other')
  real, bind(c, name='one') :: renamed
  !ERROR: BIND_C attribute was already specified on 'renamed'
  bind(c, name='other') :: renamed
  !ERROR: Two entities have the same global name 'pair'
  real, bind(c, name='pair') :: first, second
  !ERROR: CDEFINED variable cannot be initialized
  real, bind(c, name='x', cdefined) :: elsewhere = 1
  !ERROR: Must have CHARACTER type, but is INTEGER(4)
  real, bind(c, name=1) :: numbered
  !ERROR: Symbol has a BIND(C) name that is not a valid C language identifier
  real, bind(c, name='not valid') :: spaced
  !ERROR: 'missing' appears as a COMMON block in a BIND statement but not in a COMMON statement
  !ERROR: Only variable and named common block can be in BIND statement
  !ERROR: Only variable and named common block can be in BIND statement
  bind(c) :: /missing/, s, plain
  type(plain) :: object
  pointer :: lp
  !ERROR: 'shared' appears as a COMMON block in a BIND statement but not in a COMMON statement
  bind(c) :: /shared/, member
  procedure(s), bind(c) :: not_interoperable
  !ERROR: An interface name with the BIND attribute must appear if the BIND attribute appears in a procedure declaration
  procedure(), bind(c) :: no_interface
  !ERROR: An interface name with the BIND attribute must appear if the BIND attribute appears in a procedure declaration
  procedure(real), bind(c) :: only_type
  !ERROR: A procedure pointer may not have a BIND attribute with a name
  procedure(c_routine), bind(c, name='p'), pointer :: named_pointer
  !ERROR: A procedure declaration statement with a binding name may not declare multiple procedures
  procedure(c_routine), bind(c, name='q') :: q1, q2
contains
  subroutine s
  end
  subroutine c_routine() bind(c)
  end
  !ERROR: A subprogram interface with the BIND attribute may not have an alternate return argument
  !PORTABILITY: An interoperable procedure should have an interface
  subroutine dummies(a, b, c, d, e, f, g, h, i, j, *) bind(c)
    type(plain), value :: a
    !ERROR: A BIND(C) VALUE dummy argument must have an interoperable type
    character(2), value :: b
    !ERROR: VALUE attribute may not apply to an array in a BIND(C) procedure
    real, value :: c(2)
    !ERROR: An interoperable pointer must not be CONTIGUOUS
    real, pointer, contiguous :: d(:)
    !PORTABILITY: A BIND(C) LOGICAL dummy argument should have the interoperable KIND=C_BOOL [-Wlogical-vs-c-bool]
    logical :: e
    external :: g
    !ERROR: An internal or dummy procedure may not have a BIND(C,NAME=) binding label
    procedure(c_routine), bind(c, name='h') :: h
    !ERROR: Non-extensible derived type 'plain' may not be used with CLASS keyword
    class(plain) :: i
    !ERROR: The derived type of an interoperable object must be interoperable, but is not
    type(holder) :: j
    !ERROR: A variable with BIND(C) attribute may only appear in the specification part of a module
    real, bind(c) :: local
  contains
    !ERROR: An internal or dummy procedure may not have a BIND(C,NAME=) binding label
    subroutine inner() bind(c, name='inner')
    end
  end
  function text() bind(c)
    !ERROR: Interoperable character function result must have length one
    character(2) :: text
  end
  function pointed() bind(c)
    !ERROR: Interoperable function result may not have ALLOCATABLE or POINTER attribute
    real, pointer :: pointed
  end
  function several() bind(c)
    !ERROR: Interoperable function result must be scalar
    real :: several(2)
  end
  function maker() bind(c)
    !ERROR: The result of an interoperable function must be a data object
    procedure(c_routine), pointer :: maker
  end
  type(holder) function holding() bind(c)
  end
  !ERROR: 'each' may not have both the BIND(C) and ELEMENTAL attributes
  elemental subroutine each() bind(c)
  end
end
