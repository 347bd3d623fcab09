! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! A name means one thing in a scope (19.3).
module one
  real :: x, shared
  type t
  end type
  interface g
    module procedure s
  end interface
contains
  subroutine s
  end
end
module two
  use one, only: shared
  integer :: x
  type t
    integer :: i
  end type
  real :: g
  private :: hidden
  real :: hidden
contains
  subroutine s
  end
end
module iso_fortran_env
end
subroutine ambiguous
  use one
  use two
  !ERROR: Reference to 't' is ambiguous
  type(t) :: object
  !ERROR: Reference to 'x' is ambiguous
  x = shared
  !ERROR: Reference to 's' is ambiguous
  call s
  !ERROR: Reference to 'g' is ambiguous
  call g
end
subroutine renames(dummy)
  !ERROR: Cannot use-associate 'dummy'; it is already declared in this scope
  use one, dummy => x
  !PORTABILITY: 'x' is use-associated into a subprogram of the same name [-Wuse-association-into-same-name-subprogram]
  use one, only: renames => x
  !ERROR: 'hidden' is PRIVATE in 'two'
  !ERROR: 'missing' not found in module 'two'
  !ERROR: 'OPERATOR(.absent.)' not found in module 'two'
  !ERROR: 'assignment(=)' not found in module 'two'
  use two, only: hidden, missing, operator(.absent.), assignment(=)
  use one, only: y => x, y => shared
  !ERROR: Cannot parse module file for module 'absent': Source file 'absent.mod' was not found
  use absent
  !ERROR: Cannot parse module file for module 'two': Source file 'two.mod' was not found
  use, intrinsic :: two
  !ERROR: Cannot parse module file for module 'iso_c_binding': Source file 'iso_c_binding.mod' was not found
  use, non_intrinsic :: iso_c_binding
end
subroutine natures
  use, intrinsic :: iso_fortran_env
  !PORTABILITY: Should not USE the non-intrinsic module 'iso_fortran_env' in the same scope as a USE of the intrinsic module [-Wmisc-use-extensions]
  use, non_intrinsic :: iso_fortran_env
end
subroutine other_order
  use, non_intrinsic :: iso_fortran_env
  !PORTABILITY: Should not USE the intrinsic module 'iso_fortran_env' in the same scope as a USE of the non-intrinsic module [-Wmisc-use-extensions]
  use, intrinsic :: iso_fortran_env
end
subroutine not_module
  !ERROR: 'renames' is not a module
  use renames
end
module procedures
  !ERROR: Declaration of 'declared' conflicts with its use as module procedure
  real :: declared
  !ERROR: EXTERNAL attribute not allowed on 'outside'
  external :: outside
  type typed
  end type
contains
  subroutine declared
  end
  subroutine outside
  end
  !ERROR: 'typed' is already declared in this scoping unit
  subroutine typed
  end
  subroutine twice
  end
  !ERROR: 'twice' is already declared in this scoping unit
  function twice()
  end
  subroutine host(dummy)
    !ERROR: Declaration of 'inner' conflicts with its use as internal procedure
    integer :: inner
    !ERROR: Declaration of 'shaped' conflicts with its use as internal procedure
    dimension :: shaped(2)
  contains
    function inner()
    end
    function shaped()
    end
    end
    !ERROR: 'host' is already declared in this scoping unit
    subroutine host
    end
  end
end
subroutine roles(dummy)
  real :: array(2), scalar, twice
  !ERROR: The type of 'twice' has already been declared as REAL(4)
  integer :: twice
  !ERROR: The type of 'twice' has already been declared as REAL(4)
  real :: twice
  !ERROR: EXTERNAL attribute not allowed on 'array'
  external :: outside, array
  !ERROR: 'outside' is already declared as a procedure
  dimension :: outside(2)
  real, external :: f
  type t
  end type
  !ERROR: 't' is already declared in this scoping unit
  type t
  end type
  real :: t
  interface
    subroutine explicit
    end
    function typed()
    end
    subroutine dummy
    end
    !WARNING: EXTERNAL attribute was already specified on 'outside' [-Wredundant-attribute]
    subroutine outside
    end
  end interface
  !ERROR: 'typed' is already declared in this scoping unit
  !ERROR: The type of 'typed' has already been declared as REAL(4)
  !ERROR: 'explicit' is already declared in this scoping unit
  !ERROR: 'roles' is already declared in this scoping unit
  real :: typed, explicit, roles
  !WARNING: EXTERNAL attribute was already specified on 'explicit' [-Wredundant-attribute]
  external :: explicit
  !ERROR: 'scalar' is not a variable
  !ERROR: 'outside' is not a variable
  !ERROR: 't' is not a variable
  !ERROR: 'group' is not a variable
  namelist /group/ scalar, outside, t, group, unheard
  !ERROR: 'array' is already declared in this scoping unit
  !ERROR: 'scalar' is not a variable
  namelist /array/ scalar
  !ERROR: 'group' is already declared in this scoping unit
  real :: group
  scalar = 1
  x = scalar(1)
  !ERROR: Cannot call function 'scalar' like a subroutine
  call scalar
  !ERROR: Use of 'array' as a procedure conflicts with its declaration
  call array
  !ERROR: Cannot call function 'f' like a subroutine
  call f
  x = g(1)
  !ERROR: Cannot call function 'g' like a subroutine
  call g
  call h
  !ERROR: Cannot call subroutine 'h' like a function
  x = h(1)
  y = 1
  !ERROR: Cannot call function 'y' like a subroutine
  call y
  !ERROR: 'scalar' is not the name of a namelist group
  read (*, nml=scalar)
  !ERROR: Namelist group 'missing' not found
  read (*, nml=missing)
  !PORTABILITY: nonstandard: namelist in PRINT statement [-Wprint-namelist]
  print group
  !ERROR: Left-hand side of assignment is not definable
  !BECAUSE: 'z(1_4)' is not a variable or pointer
  z(1) = 1
  !ERROR: 'x' is already declared in this scoping unit
  x: do
  end do x
  again: do
  end do again
  !ERROR: 'again' is already declared in this scoping unit
  again: do
  end do again
  block
    !PORTABILITY: The construct name 'again' should be distinct at the subprogram level [-Wbenign-name-clash]
    again: do
    end do again
  end block
end
!ERROR: 'inner' may not appear as a dummy argument name in this subprogram
subroutine dummy_and_internal(inner)
contains
  subroutine inner
  end
end
!ERROR: 'second' may not appear as a dummy argument name in this subprogram
subroutine dummy_and_entry(second)
  entry second
end
!ERROR: Procedure 'external_result' is referenced before being sufficiently defined in a context where it must be so
function external_result()
  !ERROR: EXTERNAL attribute not allowed on 'external_result'
  external external_result
end
!ERROR: Procedure 'r' is referenced before being sufficiently defined in a context where it must be so
function typed_external_result() result(r)
  real, external :: r
end
function interface_result() result(r)
  interface
    !ERROR: 'r' is already declared in this scoping unit
    subroutine r
    end
  end interface
end
subroutine statement_function_as_interface
  !ERROR: 'twice' must be an abstract interface or a procedure with an explicit interface
  procedure(twice), pointer :: p
  !ERROR: 'twice' has not been declared as an array or pointer-valued function
  !ERROR: 'twice' is not a callable procedure
  twice(x) = 2*x
end
module unbound
  implicit none
  type holder
  contains
    !ERROR: The binding of 'binding' ('missing') must be either an accessible module procedure or an external procedure with an explicit interface
    !ERROR: No explicit type declared for 'missing'
    procedure, nopass :: binding => missing
  end type
end
module hidden_by_default
  private
  real :: secret
  !ERROR: A PRIVATE namelist group object 'secret' must not be in a PUBLIC namelist
  namelist /shown/ secret
  public shown
end
