! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Which entities may have which attributes (8.5, 8.6).
module used
  !ERROR: VOLATILE attribute may not apply to a coarray accessed by USE or host association
  real :: plain, co[*]
  real, volatile :: changing
  real, asynchronous :: async
  type spread
    real, allocatable :: c[:]
  end type
  !ERROR: VOLATILE attribute may not apply to a type with a coarray ultimate component accessed by USE or host association
  type(spread) :: s
end
module protection
  !ERROR: A PROTECTED entity may not be in a common block
  real, protected :: fine, shared
  common /c/ shared
  !ERROR: A PROTECTED entity must be a variable or pointer
  real, parameter, protected :: constant = 1
  !ERROR: A PROTECTED entity must be a variable or pointer
  external :: f
  protected :: f
  procedure(), pointer, protected :: p
  !ERROR: Must have INTEGER type, but is REAL(4)
  real :: automatic(size_of())
  public
  !ERROR: The default accessibility of this module has already been declared
  private
  private :: fine
  !ERROR: The accessibility of 'fine' has already been specified as PRIVATE
  public :: fine
  !WARNING: The accessibility of 'shared' has already been specified as PRIVATE [-Wredundant-attribute]
  private :: shared, shared
  public :: operator(.none.), assignment(=), read(formatted)
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  intent(in) :: module_variable
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  optional :: other_variable
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  value :: third_variable
  interface
    !ERROR: 'size_of' is already declared in this scoping unit
    pure integer function size_of()
    end
  end interface
end
subroutine values(a, b, c, d, e, f, g, h, i, j, k, text)
  use used, only: spread
  !ERROR: VALUE attribute may not apply to an assumed-size array
  !ERROR: VALUE attribute may not apply to an assumed-rank array
  !ERROR: VALUE attribute may not apply to a coarray
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  real, value :: a, b(*), c(..), d[*], local
  !ERROR: VALUE attribute may not apply to a POINTER
  real, value, pointer :: e
  !ERROR: VALUE attribute may not apply to an ALLOCATABLE
  real, value, allocatable :: f
  !ERROR: VALUE attribute may not apply to a VOLATILE
  real, value, volatile :: g
  !ERROR: VALUE attribute may not apply to an INTENT(IN OUT) argument
  real, value, intent(inout) :: h
  !ERROR: VALUE attribute may not apply to an INTENT(OUT) argument
  integer, value, intent(out) :: i
  !ERROR: VALUE attribute may not apply to a type with a coarray ultimate component
  type(spread), value :: j
  !ERROR: VALUE attribute may apply only to a dummy data object
  integer, external, value :: k
  !PORTABILITY: VALUE attribute on assumed-length CHARACTER may not be portable [-Wportability]
  character(*), value :: text
end
subroutine value_statements(e, f, g, h)
  !ERROR: VALUE attribute may not apply to a POINTER
  real, pointer :: e
  !ERROR: VALUE attribute may not apply to an ALLOCATABLE
  real, allocatable :: f
  !ERROR: VALUE attribute may not apply to a VOLATILE
  real, volatile :: g
  !ERROR: VALUE attribute may not apply to an INTENT(IN OUT) argument
  real, intent(inout) :: h
  value :: e, f, g, h
end
subroutine optional_value(x) bind(c)
  !ERROR: VALUE attribute may not apply to an OPTIONAL in a BIND(C) procedure
  real, value, optional :: x
end
subroutine use_associated
  use used
  volatile :: plain, co, s, changing
  asynchronous :: plain, async
  !ERROR: Cannot change SAVE attribute on use-associated 'plain'
  save :: plain
  !ERROR: 'plain' is use-associated from module 'used' and cannot be re-declared
  target :: plain
  !ERROR: Cannot change POINTER attribute on use-associated 'async'
  pointer :: async
  !ERROR: 'changing' is use-associated from module 'used' and cannot be re-declared
  dimension :: changing(2)
  allocatable :: plain
  !ERROR: Cannot change EXTERNAL attribute on use-associated 'plain'
  !ERROR: EXTERNAL attribute not allowed on 'plain'
  external :: plain
  real :: plain
  !ERROR: Cannot change PARAMETER attribute on use-associated 'plain'
  !ERROR: PARAMETER attribute not allowed on 'plain'
  parameter (plain = 1)
end
subroutine host(x)
  real, save :: co[*]
contains
  subroutine inner
    !ERROR: VOLATILE attribute may not apply to a coarray accessed by USE or host association
    volatile :: co, x
  end
end
function saves(dummy, n) result(r)
  !ERROR: The dummy argument 'dummy' may not have an explicit SAVE attribute
  !ERROR: The function result variable 'r' may not have an explicit SAVE attribute
  !ERROR: The automatic object 'automatic' may not have an explicit SAVE attribute
  !ERROR: The entity 'member' in COMMON block /c/ may not have an explicit SAVE attribute
  real, save :: dummy, r, automatic(n), member, twice
  common /c/ member
  !ERROR: The entity 'f' with an explicit SAVE attribute must be a variable, procedure pointer, or COMMON block
  external :: f
  !WARNING: SAVE attribute was already specified on 'twice' [-Wredundant-attribute]
  !ERROR: 'missing' appears as a COMMON block in a SAVE statement but not in a COMMON statement
  !WARNING: SAVE attribute was already specified on 'c' [-Wredundant-attribute]
  save :: f, twice, /c/, /missing/, /c/
  !ERROR: 'constant' may not have both the SAVE and PARAMETER attributes
  !ERROR: The entity 'constant' with an explicit SAVE attribute must be a variable, procedure pointer, or COMMON block
  real, parameter :: constant = 1
  save :: constant
  !ERROR: The entity 'group' with an explicit SAVE attribute must be a variable, procedure pointer, or COMMON block
  namelist /group/ twice
  save :: group
  block
    !ERROR: SAVE statement in BLOCK construct may not contain a common block name 'c'
    save :: /c/
  end block
end
subroutine global_save
  save
  !WARNING: Explicit SAVE of 'x' is redundant due to global SAVE statement [-Wredundant-attribute]
  real, save :: x
  !WARNING: Explicit SAVE of 'y' is redundant due to global SAVE statement [-Wredundant-attribute]
  save :: y
  save
end
!ERROR: A dummy procedure without the POINTER attribute may not have an INTENT attribute
subroutine not_variables(p, q)
  !ERROR: VOLATILE attribute may apply only to a variable
  !ERROR: An entity may not have the ASYNCHRONOUS attribute unless it is a variable
  !ERROR: EXTERNAL attribute was already specified on 'f'
  external :: f, f
  volatile :: f
  asynchronous :: f
  !ERROR: 'constant' may not have both the ASYNCHRONOUS and PARAMETER attributes
  !ERROR: 'constant' may not have both the VOLATILE and PARAMETER attributes
  !ERROR: An entity may not have the ASYNCHRONOUS attribute unless it is a variable
  real, parameter :: constant = 1
  volatile :: constant
  asynchronous :: constant
  external :: p
  intent(in) :: p
  procedure(), pointer, intent(in) :: q
  !ERROR: 'g' is a data object and may not be EXTERNAL
  allocatable :: g
  !ERROR: EXTERNAL attribute not allowed on 'g'
  external :: g
  !ERROR: 'h' is a data object and may not be EXTERNAL
  real, external :: h(2)
  !PORTABILITY: CONTIGUOUS entity 'scalar' should be an array pointer, assumed-shape, or assumed-rank [-Wredundant-contiguous]
  !ERROR: A PROTECTED entity must be in the specification part of a module
  contiguous :: scalar
  !PORTABILITY: CONTIGUOUS entity 'explicit' should be an array pointer, assumed-shape, or assumed-rank [-Wredundant-contiguous]
  real, contiguous :: explicit(2)
  !PORTABILITY: CONTIGUOUS entity 'held' should be an array pointer, assumed-shape, or assumed-rank [-Wredundant-contiguous]
  real, contiguous, allocatable :: held(:)
  protected :: scalar
  !ERROR: PRIVATE statement may only appear in the specification part of a module
  private :: scalar
  !ERROR: PUBLIC attribute may only appear in the specification part of a module
  real, public :: other
  type t
  end type
  !ERROR: 't' cannot have the POINTER attribute
  pointer :: t
  !ERROR: 't' is already declared in this scoping unit
  target :: t
  save :: t
  volatile :: t
end
subroutine repeated(x, y)
  !ERROR: Attribute 'DIMENSION' cannot be used more than once
  real, dimension(2), dimension(3) :: a
  !ERROR: Attribute 'CODIMENSION' cannot be used more than once
  real, save, codimension[*], codimension[*] :: b
  !WARNING: Attribute 'SAVE' cannot be used more than once [-Wredundant-attribute]
  real, save, save :: c
  !ERROR: 'd' may not have both the POINTER and ALLOCATABLE attributes
  real, pointer, allocatable :: d
  !ERROR: 'e' may not have both the POINTER and TARGET attributes
  real, pointer, target :: e
  !ERROR: Attributes 'INTRINSIC' and 'EXTERNAL' conflict with each other
  real, external, intrinsic :: sin
  !ERROR: 'f' is a pointer but is not initialized like one
  !ERROR: 'f' may not have both the POINTER and PARAMETER attributes
  real, parameter, pointer :: f = 1
  !ERROR: 'g' may not have both the SAVE and PARAMETER attributes
  !ERROR: The entity 'g' with an explicit SAVE attribute must be a variable, procedure pointer, or COMMON block
  real, parameter, save :: g = 1
  !ERROR: VOLATILE attribute may not apply to an INTENT(IN) argument
  real, intent(in), volatile :: y
  real :: h(2), i[*]
  !ERROR: The dimensions of 'h' have already been declared
  dimension :: h(3)
  !ERROR: The codimensions of 'i' have already been declared
  codimension :: i[2, *]
  save :: i
  !ERROR: Symbol 'cos' cannot have both EXTERNAL and INTRINSIC attributes
  external :: cos
  intrinsic :: cos
  !ERROR: Symbol 'tan' cannot have both INTRINSIC and EXTERNAL attributes
  intrinsic :: tan
  external :: tan
  !ERROR: 'unheard' is not a known intrinsic procedure
  !ERROR: 'x' is not a known intrinsic procedure
  !ERROR: 'h' is not a known intrinsic procedure
  !ERROR: INTRINSIC attribute not allowed on 'h'
  intrinsic :: unheard, x, h
  integer, intrinsic :: exp
  real, intrinsic :: cpu_time
  !ERROR: 'j' may not have both the POINTER and ALLOCATABLE attributes
  pointer :: j
  !ERROR: POINTER attribute was already specified on 'j'
  pointer :: j
  allocatable :: j
  !ERROR: A length specifier cannot be used to declare the non-character entity 'k'
  real :: k*2
  character :: l*2
  !WARNING: The result type 'REAL(4)' of the intrinsic function 'exp' is not the explicit declared type 'INTEGER(4)' [-Wignored-intrinsic-function-type]
  print *, exp(1.)
end
subroutine in_block(x)
  block
    !ERROR: INTENT statement is not allowed in a BLOCK construct
    intent(in) :: x
    !ERROR: OPTIONAL statement is not allowed in a BLOCK construct
    optional :: x
    !ERROR: VALUE statement is not allowed in a BLOCK construct
    value :: x
    !ERROR: COMMON statement is not allowed in a BLOCK construct
    common /c/ y
    !ERROR: EQUIVALENCE statement is not allowed in a BLOCK construct
    equivalence (a, b)
    !ERROR: NAMELIST statement is not allowed in a BLOCK construct
    namelist /n/ a
  end block
  block
    !ERROR: IMPLICIT statement is not allowed in a BLOCK construct
    implicit none
  end block
  block
    !ERROR: IMPLICIT statement is not allowed in a BLOCK construct
    implicit integer (a)
  end block
end
pure subroutine locals(x)
  real, intent(inout) :: x
  !ERROR: A pure subprogram may not have a variable with the SAVE attribute
  real, save :: a
  !ERROR: A pure subprogram may not have a variable with the VOLATILE attribute
  real, volatile :: b
  !ERROR: A pure subprogram may not initialize a variable
  real :: c = 1
  !ERROR: A pure subprogram may not initialize a variable
  real :: d
  data d/1./
  real, parameter :: e = 1
  !ERROR: A pure subprogram may not have a variable with the SAVE attribute
  procedure(), pointer, save :: p
  block
    !WARNING: Explicit SAVE of 'f' is redundant due to global SAVE statement [-Wredundant-attribute]
    !ERROR: A pure subprogram may not have a variable with the SAVE attribute
    real, save :: f
    !ERROR: A pure subprogram may not have a variable with the SAVE attribute
    !ERROR: A pure subprogram may not have a variable with the VOLATILE attribute
    real, volatile :: g
    save
    !ERROR: A pure subprogram may not have a variable with the SAVE attribute
    real :: h
  end block
end
