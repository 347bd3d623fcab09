! RUN: %python %S/test_errors.py %s %flang_fc1
! Attributes, and the array specifications that go with them.
subroutine declare(n, assumed, any_rank, copy, both)
  integer, intent(in) :: n
  real, contiguous :: assumed(:), any_rank(..)
  !ERROR: VALUE attribute may not apply to an INTENT(OUT) argument
  real, value, intent(out) :: copy
  !ERROR: VOLATILE attribute may not apply to an INTENT(IN) argument
  real, intent(in), volatile :: both
  !ERROR: Allocatable array 'fixed' must have deferred shape or assumed rank
  real, allocatable :: grown(:), fixed(3)
  !ERROR: 'torn' may not have both the POINTER and TARGET attributes
  real, pointer, target :: torn
  !ERROR: Implied-shape array 'open_ended' must be a named constant or a dummy argument
  !ERROR: Array 'unbounded' without ALLOCATABLE or POINTER attribute must have explicit shape
  real :: open_ended(*), unbounded(:)
  !ERROR: The automatic object 'automatic' may not have an explicit SAVE attribute
  real, save :: automatic(n)
  !ERROR: Dimension 1 of initialized object has extent 3, but initialization expression has extent 2
  real, parameter :: listed(*) = [1., 2.], short(3) = [1., 2.]
  !ERROR: PUBLIC attribute may only appear in the specification part of a module
  real, public :: shown
  !ERROR: A PROTECTED entity must be in the specification part of a module
  real, protected :: guarded
  !WARNING: Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute [-Wignore-irrelevant-attributes]
  real, optional :: local
  !ERROR: 'no_length' has a type CHARACTER(KIND=1,LEN=:) with a deferred type parameter but is neither an allocatable nor an object pointer
  character(:) :: no_length
  !ERROR: CLASS entity 'anything' must be a dummy argument, allocatable, or object pointer
  class(*) :: anything
  !ERROR: Assumed-type entity 'typeless' must be a dummy argument
  type(*) :: typeless
  integer :: twice
  !ERROR: The type of 'twice' has already been declared as INTEGER(4)
  real :: twice
end

subroutine intrinsic_after_its_first_call
  integer, parameter :: larger = max(1, 2)
  intrinsic :: max
  !ERROR: INTRINSIC attribute was already specified on 'max'
  intrinsic :: max
end
