! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Rules on expressions and statements that programs seldom break.
subroutine literals
  character(:), pointer :: p
  character(2) c
  print *, 1u
  !ERROR: Pointer target is not a named entity
  p => 'abcd'(i:2)
  !ERROR: 'c' is not an array
  print *, c(1:1)(1:1)
  !ERROR: alternate return specification may not appear on function reference
  print *, f(*1)
  1 continue
end

module shapes
contains
  subroutine a(n, x)
    real x(n + 1)
  end
  subroutine b(n, x)
    real x(2 * n)
  end
  subroutine t(p)
    procedure(a) p
    procedure(a), pointer :: q
    !WARNING: Procedures 'pointer 'q'' and 'b' may not be completely compatible: possibly incompatible dummy argument #2: distinct dummy data object shapes [-Wproc-dummy-arg-shapes]
    print *, associated(q, b)
    !WARNING: Actual procedure argument has possible interface incompatibility with dummy argument 'p=': possibly incompatible dummy argument #2: distinct dummy data object shapes [-Wproc-dummy-arg-shapes]
    call t(b)
    call t(a)
  end
end

module pures
  type t
    class(*), allocatable :: a
  end type
contains
  pure subroutine s(x, y)
    type(t), allocatable, intent(inout) :: x
    real, allocatable, intent(inout) :: y
    !ERROR: Object in DEALLOCATE statement is not deallocatable
    !BECAUSE: 'x' has polymorphic component '%a' in a pure subprogram
    deallocate (x)
    deallocate (y)
  end
end

subroutine targets
  real, target, save :: t
  associate (a => t + 1, b => t)
    block
      !ERROR: An initial data target may not be an associated expression ('a')
      real, pointer :: p => a, q => b
    end block
  end associate
end

subroutine components
  type t
    procedure(), pointer, nopass :: p
  end type
  type(t) x
  external f
  !ERROR: Function result characteristics are not known
  print *, x%p()
  !ERROR: Selector may not be a procedure
  select type (a => f)
  end select
  !ERROR: 't' is not a callable procedure
  t(i) = x
end

subroutine functions(x)
  type t(l)
    integer, len :: l
  end type
  type(t(*)) x
  !PORTABILITY: Statement function 'f' should not contain a type parameter inquiry [-Wstatement-function-extensions]
  f(i) = x%l
  !PORTABILITY: Statement function 'h' should not reference a function that returns an array [-Wstatement-function-extensions]
  h(i) = sum(spread(i, 1, 2))
end

subroutine cases
  !ERROR: Initialization expression cannot be converted to declared type of 'k' from CHARACTER(KIND=1,LEN=1_8)
  integer, parameter :: k = 'a'
  select case (1)
  !ERROR: CASE value (k) must be a constant scalar
  case (k)
  end select
end

subroutine nested
  critical
    critical
    !ERROR: An image control statement is not allowed in a CRITICAL construct
    end critical
  end critical
end

subroutine groups(c)
  intent(in) c
  namelist /n/ c
  !ERROR: NAMELIST input group must not contain undefinable item 'c'
  !BECAUSE: 'c' is an INTENT(IN) dummy argument
  read (*, n)
  read (*, n)
end

subroutine generics
  use ieee_arithmetic
  use iso_c_binding
  type(c_funptr) f
  !ERROR: No specific function of generic 'ieee_value' matches the actual arguments
  print *, ieee_value(1, ieee_quiet_nan), ieee_value(1., ieee_quiet_nan)
  !ERROR: Actual argument associated with procedure dummy argument 'x=' is not a procedure
  f = c_funloc(x)
end

subroutine teams
  use iso_fortran_env
  type(team_type) t
  real, save :: a[*], b[*]
  !ERROR: Selector 'a' was already used as a selector or coarray in this statement
  change team (t, x[*] => a, y[*] => a)
  end team
end

subroutine divisors
  real, parameter :: zeros(2) = 0
  !WARNING: division by zero on power with INTEGER exponent [-Wfolding-exception]
  !WARNING: second argument to MODULO must not be zero [-Wfolding-avoids-runtime-crash]
  print *, 0.**(-1), modulo(1., zeros)
end

subroutine forms
  intrinsic abs, random_number
  interface abs
    function of_logical(l)
      logical l
    end
  end interface
  interface random_number
    subroutine none
    end
  end interface
  !ERROR: Cannot call function 'abs' like a subroutine
  call abs(1)
  !ERROR: Cannot call subroutine 'random_number' like a function
  print *, random_number(x)
end

subroutine unknown
  real r
  !ERROR: 'r' must be an abstract interface or a procedure with an explicit interface
  procedure(r), pointer :: p, q
  !ERROR: 'r' is not a procedure
  !ERROR: Could not characterize intrinsic function actual argument 'p'
  print *, associated(p, q)
end

subroutine ranks(a)
  real, pointer :: a(..)
  real, target :: t
  !ERROR: Initialization expression cannot be converted to declared type of 'k' from CHARACTER(KIND=1,LEN=1_8)
  integer, parameter :: k = 'a'
  select rank (a)
  !ERROR: RANK() expression must be constant
  rank (k)
  rank default
    !ERROR: The left-hand side of a pointer assignment must not be an assumed-rank dummy argument
    !ERROR: pointer 'a' associated with object 't' with incompatible type or shape
    a => t
  end select
end

module members
  type t
    sequence
    integer n
  end type
  type, bind(c) :: u
    integer n
  end type
  type plain
    integer n
  end type
  !BECAUSE: The derived type of an interoperable object should be BIND(C)
  type(plain) x
  type(u) y
  !WARNING: 'x' should not be a member of BIND(C) COMMON block /b/
  !ERROR: Object 'x' whose derived type 'plain' is neither SEQUENCE nor BIND(C) may not appear in COMMON block /b/
  common /b/ x, y
  bind(c) :: /b/
end

!ERROR: 'teams' is already declared in this scoping unit
subroutine teams
  use iso_fortran_env
  type(team_type) t
  real, save :: a[*], b[*]
  !ERROR: Coarray 'a' was already used as a selector or coarray in this statement
  change team(t, x[*] => a, a[*] => b)
  end team
end

subroutine wrong_kind_of_intrinsic
  intrinsic abs, random_number
  !ERROR: Generic interface 'abs' with explicit intrinsic function of the same name may not have specific procedure 's' that is a subroutine
  interface abs
    subroutine s
    end
  end interface
  !ERROR: Generic interface 'random_number' with explicit intrinsic subroutine of the same name may not have specific procedure 'f' that is a function
  interface random_number
    !WARNING: The global subprogram 'f' is not compatible with its local procedure declaration (incompatible procedure attributes: ImplicitInterface) [-Wexternal-interface-mismatch]
    function f()
    end
  end interface
  !ERROR: Cannot use intrinsic function 'abs' as a subroutine
  !ERROR: No specific subroutine of generic 'abs' matches the actual arguments
  call abs(1)
  !ERROR: Cannot use intrinsic subroutine 'random_number' as a function
  !ERROR: No specific function of generic 'random_number' matches the actual arguments
  print *, random_number(x)
end
