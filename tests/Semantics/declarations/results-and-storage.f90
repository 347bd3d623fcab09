! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Results of entries, repeated attributes, and storage that cannot be laid out.
module sizes
  integer, parameter :: wide = 8
  public :: absent
contains
  subroutine uses(x)
    !ERROR: Derived type 'absent' not found
    type(absent) :: x
  end subroutine
end module
integer(8) function mixed()
complex(8) :: other
mixed = 1
!ERROR: Result of ENTRY is not compatible with result of containing function
entry other()
end function
integer function plain()
  double precision :: twin
  plain = 1
  entry twin()
end function
!ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'text'
function label(text)
  character(*), optional :: text
  !ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'text'
  character(len(text)) :: label
  label = ''
end function
function fixed()
  !ERROR: Missing initialization for parameter 'fixed'
  !ERROR: A function result may not also be a named constant
  real, parameter :: fixed
end function
subroutine again
  use sizes
  !ERROR: PARAMETER attribute was already specified on 'wide'
  !ERROR: 'wide' is use-associated from module 'sizes' and cannot be re-declared
  integer, parameter :: wide = 4
  external :: task
  !ERROR: Procedure 'task' may not be ALLOCATABLE
  real, allocatable :: task
end subroutine
subroutine overlap(n)
  real :: narrow(2)
  double precision :: broad(2)
  !ERROR: 'broad' (offset 8 bytes and 4 bytes) cannot have the same first storage unit
  equivalence (narrow(1), broad(1)), (narrow(2), broad(2))
  integer :: few(3)
  !ERROR: DATA statement set has no value for 'few(2_8)'
  !ERROR: DATA statement set has no value for 'few(3_8)'
  data (few(i), i = 1, 3) /1/
end subroutine
subroutine stray
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  integer, value :: k
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  do concurrent (i = 1:2) local(k)
  end do
  print '(l)', .true.
end subroutine
pure real function outer(x)
  real, intent(in) :: x
  interface
    real function loud(y)
      real, intent(in) :: y
    end function
  end interface
  !ERROR: Procedure 'loud' referenced in pure subprogram 'outer' must be pure too
  inner(y) = loud(y)
  !ERROR: Procedure 'inner' referenced in pure subprogram 'outer' must be pure too
  outer = inner(x)
end function
pure subroutine relink(head)
  type node
    sequence
    integer :: k
  end type
  type(node), intent(inout) :: head
  head%k = 1
end subroutine
block data outside_common
  type preset
    integer :: n = 1
  end type
  !ERROR: An initialized variable in BLOCK DATA must be in a COMMON block
  type(preset) :: v
  !ERROR: An initialized variable in BLOCK DATA must be in a COMMON block
  real :: whole(2), part
  complex :: z
  equivalence (whole(2), part)
  common /bits/ z
  !ERROR: DATA statement value could not be converted to the type 'COMPLEX(4)' of the object 'z'
  data part /1./, z /z'1'/
end
module labels_and_lengths
  !ERROR: Symbol has a BIND(C) name that is not a valid C language identifier
  integer, bind(c, name='with$sign') :: n
  type nulls
    !ERROR: NULL() may not be used as an expression in this context
    !ERROR: Initialization expression cannot be converted to declared type of 'plain'
    real :: plain = null()
    !ERROR: 'p' is a pointer but is not initialized like one
    real, pointer :: p = null()
  end type
  abstract interface
    !ERROR: A function interface may not declare an assumed-length CHARACTER(*) result
    !ERROR: An assumed (*) type parameter may be used only for a (non-statement function) dummy argument, associate name, character named constant, or external function result
    character(*) function any_length()
    end
  end interface
  interface
    module subroutine lengths(n, a, b)
      character(*) :: a
      character(n) :: b
    end
  end interface
contains
  module subroutine lengths(n, a, b)
    !ERROR: Dummy argument 'a' has type CHARACTER(KIND=1,LEN=n); the corresponding argument in the interface body has distinct type CHARACTER(KIND=1,LEN=*)
    character(n) :: a
    !ERROR: Dummy argument 'b' has type CHARACTER(KIND=1,LEN=n+1_4); the corresponding argument in the interface body has distinct type CHARACTER(KIND=1,LEN=n)
    character(n + 1) :: b
  end
  elemental real function named(x)
    real, intent(in) :: x
    named = x
  end
  subroutine uses(text, wide, any_rank, any_type)
    use iso_c_binding, only: address => c_ptr, c_loc
    !ERROR: An assumed (*) type parameter may be used only for a (non-statement function) dummy argument, associate name, character named constant, or external function result
    character(*) :: text(:), called
    character(2, 4) :: wide(1)
    real :: any_rank(..)
    type(*) :: any_type
    type(address) :: p
    real, target :: x
    !ERROR: Assignment to procedure 'named' is not allowed
    named = 1
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types REAL(4) and TYPE(address)
    x = c_loc(x)
    !ERROR: Assumed-length character function must be defined with a length to be called
    print *, called()
    !ERROR: Actual argument type 'CHARACTER(KIND=1,LEN=int(text%len,kind=8)+max(0_8,int(text%len,kind=8)-2_8+1_8))' is not compatible with dummy argument type 'INTEGER(4)'
    call lengths(text(1) // text(2)(2:), 'a', 'b')
    !ERROR: Actual argument array has fewer characters (2) than dummy argument 'w=' array (4)
    call two_wide(wide)
    !ERROR: Assumed-rank array may not be associated with a dummy argument that is not assumed-rank
    !ERROR: Assumed-type 'any_type' may be associated only with an assumed-type dummy argument 'b='
    call lax(any_rank, any_type)
  end
  subroutine two_wide(w)
    character(2, 4) :: w(2)
  end
  subroutine lax(a, b)
    real :: a(2), b
    !dir$ ignore_tkr a, b
  end
end
