! RUN: %python %S/../test_errors.py %s %flang_fc1
! What flang goes on to say of a name whose declaration has failed.
subroutine constants
  !ERROR: Initialization expression cannot be converted to declared type of 'k' from CHARACTER(KIND=1,LEN=1_8)
  integer, parameter :: k = 'a'
  !ERROR: Value of named constant 'next' (k+1_4) cannot be computed as a constant value
  integer, parameter :: next = k + 1
  real(k) :: x
  logical :: l
  !ERROR: 'x' is not an object that can appear in an expression
  x = 1
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types LOGICAL(4) and REAL(4)
  l = 1.5 * k
  select case (1)
  !ERROR: CASE value (k) must be a constant scalar
  case (k)
  end select
end

subroutine selectors
  !ERROR: Associate name 'y' must have a type
  associate (y => z'1', fine => 1)
    !ERROR: 'y' is not an object that can appear in an expression
    print *, y, fine
  end associate
end

subroutine shapes
  !ERROR: Implied-shape array 'implied' must be a named constant or a dummy argument
  !ERROR: Assumed-rank array 'ranked' must be a dummy argument
  integer :: implied(*), ranked(..)
  !ERROR: Must be a scalar value, but is a rank-1 array
  sync all (stat=implied)
  !ERROR: Must be a scalar value, but is a rank-1 array
  sync all (stat=ranked)
  integer_unit: block
    type t
    end type
    !ERROR: 't' is not an object that can appear in an expression
    !ERROR: I/O unit must be a character variable or a scalar integer expression
    write(t, *) 1
  end block integer_unit
end

subroutine late
  !ERROR: 'p' is a pointer but is not initialized like one
  !ERROR: Allocatable object 'a' cannot be initialized
  real :: p = 1, a = 2
  pointer p
  allocatable a
end

subroutine interfaces
  real :: array(2)
  !ERROR: 'array' must be an abstract interface or a procedure with an explicit interface
  !ERROR: Procedure 'p' may not be an array without an explicit interface
  procedure(array) :: p
  type t
  end type
  !ERROR: 't' has not been declared as an array or pointer-valued function
  t(i) = i
end

subroutine parts(c)
  character(*) c
  type t(l)
    integer, len :: l
  end type
  type(t(len(c))) :: x
  !ERROR: Left-hand side of assignment is not definable
  !BECAUSE: 'int(x%l,kind=4)' is not a variable or pointer
  x%l = 1
  !ERROR: Named constant 'undeclared' not found
  print *, (undeclared, 1.)
end

module generic
  interface both
    procedure one
  end interface
contains
  subroutine one
  end
end

module clash
  !ERROR: Cannot use-associate 'both'; it is already declared in this scope
  use generic
contains
  subroutine both
  end
end

module extended
  use generic
  interface both
    procedure both
  end interface
contains
  subroutine both(n)
  end
end
module west
  integer :: shared
  type shape_t
  end type
contains
  subroutine act
  end
end
module east
  integer :: shared
  type shape_t
  end type
contains
  subroutine act
  end
end
module both_sides
  use west
  use east
end
subroutine passed_on_ambiguity
  use both_sides
  !ERROR: 'shared' is not a variable
  namelist /group/ shared
  !ERROR: 'shape_t' is not a derived type
  type(shape_t) :: v
  !ERROR: In assignment to procedure pointer 'p', the characteristics of the target procedure 'act' could not be determined
  procedure(), pointer :: p => act
  !ERROR: 'act' must be an abstract interface or a procedure with an explicit interface
  !ERROR: In assignment to object pointer 'q', the target 'act' is a procedure designator
  procedure(act), pointer :: q => act
end
subroutine faulty_constructors(v)
  integer :: v(3)
  logical :: flag
  !ERROR: Values in array constructor must have the same declared type when no explicit type appears
  print *, v == [1, 2.5, 3]
  !ERROR: Must have INTEGER type, but is LOGICAL(4)
  print *, [(flag + 1, flag = 1, 2)]
end
subroutine early_constructor
  type user
    type(later(2)), pointer :: p
  end type
  integer :: n = size(transfer(later(2)(1), [0]))
  type later(k)
    integer, kind :: k
  end type
end

subroutine index_of_assumed_type(thing)
  type(*) :: thing
  !ERROR: TYPE(*) dummy argument may only be used as an actual argument
  !ERROR: Assumed-type entity 'thing' must be a dummy argument
  !ERROR: Must have INTEGER type, but is TYPE(*)
  write (*, *) [(2 * thing, thing = 3, 4)]
end
