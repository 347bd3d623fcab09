! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Array specifications and coarrays (8.5.6, 8.5.8).
module m
  use iso_fortran_env
  use iso_c_binding
  type spread
    real, allocatable :: c[:]
  end type
  type components
    !ERROR: Allocatable array component 'a' must have deferred shape
    real, allocatable :: a(2), fine(:)
    !ERROR: Array pointer component 'p' must have deferred shape
    real, pointer :: p(2)
    !ERROR: Component array 'b' without ALLOCATABLE or POINTER attribute must have explicit shape
    real :: b(:)
    !ERROR: Component 'c' is a coarray and must have the ALLOCATABLE attribute and have a deferred coshape
    real :: c[*]
    !ERROR: Component 'd' is a coarray and must have the ALLOCATABLE attribute
    real :: d[:]
    !ERROR: 'e' is an ALLOCATABLE coarray and must have a deferred coshape
    real, allocatable :: e[*]
    !ERROR: Component 'f' is a coarray and must have the ALLOCATABLE attribute
    !ERROR: 'f' may not have the POINTER attribute because it is a coarray
    real, pointer :: f[:]
    !ERROR: Allocatable or array component 'g' may not have a coarray ultimate component '%c'
    type(spread) :: g(2)
    !ERROR: Allocatable or array component 'h' may not have a coarray ultimate component '%c'
    type(spread), allocatable :: h
    !ERROR: Pointer 'i' may not have a coarray potential component '%c'
    type(spread), pointer :: i
    !PORTABILITY: CONTIGUOUS component 'j' should be an array with the POINTER attribute [-Wredundant-contiguous]
    real, contiguous :: j(2)
    !ERROR: Coarray 'k' may not have type TEAM_TYPE, C_PTR, or C_FUNPTR
    type(c_ptr), allocatable :: k[:]
  end type
  type plain
  end type
  !ERROR: Type 'with_coarray' has a coarray ultimate component so the type at the base of its type extension chain ('plain') must be a type that has a coarray ultimate component
  type, extends(plain) :: with_coarray
    real, allocatable :: c[:]
  end type
  !ERROR: Type 'with_lock' has an EVENT_TYPE or LOCK_TYPE component, so the type at the base of its type extension chain ('plain') must either have an EVENT_TYPE or LOCK_TYPE component, or be EVENT_TYPE or LOCK_TYPE
  type, extends(plain) :: with_lock
    type(lock_type) :: l
  end type
  type locked
    type(lock_type) :: l
  end type
  type noted
    type(notify_type) :: n
  end type
  !ERROR: Variable 'lock' with EVENT_TYPE or LOCK_TYPE must be a coarray
  type(lock_type) :: lock, fine[*]
  !ERROR: Variable 'holder' with EVENT_TYPE or LOCK_TYPE potential component '%l' must be a coarray
  type(locked) :: holder
  !ERROR: Variable 'note' with NOTIFY_TYPE must be a coarray
  type(notify_type) :: note
  !ERROR: Variable 'notes' with NOTIFY_TYPE potential component '%n' must be a coarray
  type(noted) :: notes
  !ERROR: Entity 'makes_lock' with EVENT_TYPE or LOCK_TYPE potential subobject component '%l' must be an object
  type(locked), external :: makes_lock
  type(event_type), pointer :: pointed
contains
  subroutine arrays(implied, mixed, pointed, held, ranked)
    !ERROR: Dummy array argument 'implied' may not have implied shape
    real :: implied(*, *), mixed(2, 3:*)
    !ERROR: Array pointer 'pointed' must have deferred shape or assumed rank
    !ERROR: Array pointer 'assumed' must have deferred shape or assumed rank
    real, pointer :: pointed(2), assumed(2:)
    !ERROR: Allocatable array 'held' must have deferred shape or assumed rank
    !ERROR: Allocatable array 'explicit' must have deferred shape or assumed rank
    !ERROR: Assumed-rank array 'any' must be a dummy argument
    real, allocatable :: held(*), explicit(2), any(..)
    !ERROR: Array 'shaped' without ALLOCATABLE or POINTER attribute must have explicit shape
    !ERROR: Assumed-shape array 'lower' must be a dummy argument
    !ERROR: Implied-shape array 'sized' must be a named constant or a dummy argument
    !ERROR: Assumed-rank array 'local' must be a dummy argument
    !ERROR: Implied-shape array 'two' must be a named constant or a dummy argument
    real :: shaped(:), lower(2:), sized(*), local(..), two(*, *)
    !ERROR: 'deep' has rank 16, which is greater than the maximum supported rank 15
    real :: deep(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1)
    !ERROR: 'sum' has rank 8 and corank 8, whose sum is greater than the maximum supported rank 15
    real, save :: sum(1, 1, 1, 1, 1, 1, 1, 1)[1, 1, 1, 1, 1, 1, 1, *]
    !ERROR: Coarray 'ranked' may not be an assumed-rank array
    real :: ranked(..)[*]
    !ERROR: Named constant 'deferred' array must have constant or implied shape
    !ERROR: Implied-shape parameter 'flat' has rank 2 but its initializer has rank 1
    !ERROR: Implied-shape parameter 'scalar' has rank 1 but its initializer has rank 0
    real, parameter :: deferred(:) = 1, flat(*, *) = [1], scalar(*) = 1
    !ERROR: Must have INTEGER type, but is REAL(4)
    !ERROR: Must be a scalar value, but is a rank-1 array
    real :: inexact(1.), several([1, 2])
    !PORTABILITY: nonstandard usage: based POINTER
    !ERROR: Cray pointee 'pointee' must have explicit shape or assumed size
    pointer (address, pointee(:)), (other, fine(*))
  end
  subroutine coarrays(out, held, lock, event, note, inside)
    !ERROR: Local coarray must have the SAVE or ALLOCATABLE attribute
    real :: local[*]
    !ERROR: 'deferred' is a non-ALLOCATABLE coarray and must have an explicit coshape
    !ERROR: Cobounds 2:1 of codimension 1 produce an empty coarray
    real, save :: deferred[:], empty[2:1, *]
    !ERROR: 'explicit' is an ALLOCATABLE coarray and must have a deferred coshape
    real, allocatable :: explicit[*]
    !ERROR: 'p' is a non-ALLOCATABLE coarray and must have an explicit coshape
    !ERROR: 'p' may not have the POINTER attribute because it is a coarray
    real, pointer :: p[:]
    !ERROR: Coarray 'constant' may not be a named constant
    !ERROR: Local coarray must have the SAVE or ALLOCATABLE attribute
    real, parameter :: constant[*] = 1
    !ERROR: Coarray 'member' may not be in COMMON block '/c/'
    !ERROR: Local coarray must have the SAVE or ALLOCATABLE attribute
    real :: member[*], paired[*]
    common /c/ member
    !ERROR: Coarray 'paired' is not allowed in an equivalence set
    equivalence (paired, x)
    !ERROR: Coarray 'nested' may not have a coarray potential component '%c'
    type(spread), save :: nested[*], array(2)
    !ERROR: Local variable 'unsaved' without the SAVE or ALLOCATABLE attribute may not have a coarray potential subobject component '%c'
    type(spread) :: unsaved
    !ERROR: Pointer 'pointed' may not have a coarray potential component '%c'
    type(spread), pointer :: pointed
    type(spread), allocatable :: kept
    !ERROR: Coarray 'team' may not have type TEAM_TYPE, C_PTR, or C_FUNPTR
    type(team_type), save :: team[*]
    !ERROR: Coarray 'address' may not have type TEAM_TYPE, C_PTR, or C_FUNPTR
    type(c_funptr), save :: address[*]
    !ERROR: An INTENT(OUT) dummy argument may not be, or contain, an ALLOCATABLE coarray
    real, allocatable, intent(out) :: out[:]
    !ERROR: An INTENT(OUT) dummy argument may not be, or contain, an ALLOCATABLE coarray
    type(spread), intent(out) :: held
    !ERROR: An INTENT(OUT) dummy argument may not be, or contain, EVENT_TYPE or LOCK_TYPE
    type(lock_type), intent(out) :: lock[*]
    !ERROR: An INTENT(OUT) dummy argument may not be, or contain, EVENT_TYPE or LOCK_TYPE
    type(event_type), intent(out) :: event[*]
    !ERROR: An INTENT(OUT) dummy argument may not be, or contain, NOTIFY_TYPE
    type(notify_type), intent(out) :: note[*]
    !ERROR: An INTENT(OUT) dummy argument may not be, or contain, EVENT_TYPE or LOCK_TYPE
    type(locked), intent(out) :: inside[*]
  end
  function coarray_result()
    !ERROR: Function result may not be a coarray
    real :: coarray_result[*]
  end
  function holds_coarray()
    !ERROR: Function result 'holds_coarray' may not have a coarray potential component '%c'
    type(spread) :: holds_coarray
  end
  function holds_lock()
    !ERROR: Variable 'holds_lock' with EVENT_TYPE or LOCK_TYPE potential component '%l' must be a coarray
    type(locked) :: holds_lock
  end
  subroutine assumed_types(fine, out, co, held, p, copied, explicit)
    !ERROR: Assumed-type entity 'local' must be a dummy argument
    type(*) :: fine(*), local
    !ERROR: Assumed-type argument 'out' cannot be INTENT(OUT)
    type(*), intent(out) :: out
    !ERROR: Assumed-type argument 'co' cannot be a coarray
    !ERROR: Assumed-type array argument 'explicit' must be assumed shape, assumed size, or assumed rank
    type(*) :: co[*], explicit(2)
    !ERROR: Assumed-type argument 'held' cannot have the ALLOCATABLE attribute
    type(*), allocatable :: held
    !ERROR: Assumed-type argument 'p' cannot have the POINTER attribute
    type(*), pointer :: p
    !ERROR: Assumed-type argument 'copied' cannot have the VALUE attribute
    type(*), value :: copied
  end
end
program automatic
  common n
  !PORTABILITY: Automatic data object 'a' should not appear in the specification part of a main program [-Wautomatic-in-main-program]
  real :: a(n)
  !PORTABILITY: Automatic data object 'c' should not appear in the specification part of a main program [-Wautomatic-in-main-program]
  character(n) :: c
  block
    real :: b(n)
  end block
end
block data
  !ERROR: Invalid specification expression: reference to local entity 'n'
  !ERROR: Automatic data object 'c' may not appear in a BLOCK DATA subprogram
  real :: c(n)
  !ERROR: An ALLOCATABLE variable may not appear in a BLOCK DATA subprogram
  real, allocatable :: held
  !ERROR: An initialized variable in BLOCK DATA must be in a COMMON block
  real :: alone = 1
  !PORTABILITY: A variable in blank COMMON should not be initialized [-Winit-blank-common]
  real :: blank = 1
  common blank
end
