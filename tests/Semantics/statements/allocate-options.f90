! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The options of ALLOCATE and DEALLOCATE, and what may be allocated.
subroutine options(n, assumed, fixed)
  character(*), allocatable :: assumed
  character(4), allocatable :: fixed
  character(:), allocatable :: text, other
  real, allocatable :: a(:), b(:)[:]
  integer, allocatable :: k
  character(9) :: message
  type box
    real, allocatable :: c(:)
    real, pointer :: p
  end type
  type(box), save :: far[*]
  real, parameter :: pi = 3
  procedure(), pointer :: proc
  allocate(a(n), stat=n, errmsg=message)
  !ERROR: ERRMSG may not be duplicated in a ALLOCATE statement
  allocate(a(2), stat=n, errmsg=message, errmsg=message)
  !ERROR: MOLD may not be duplicated in a ALLOCATE statement
  allocate(a, mold=[1.], mold=[2.])
  !ERROR: SOURCE may not be duplicated in a ALLOCATE statement
  allocate(a, source=[1.], source=[2.])
  !PORTABILITY: The deferred length allocatable character scalar variable 'text' may be reallocated to a different length under the new Fortran 202X standard semantics for ERRMSG=
  !ERROR: ERRMSG variable in ALLOCATE must not be the variable being allocated
  allocate(text, source='a', stat=n, errmsg=text)
  !ERROR: STAT variable in ALLOCATE must not be the variable being allocated
  allocate(k, stat=k)
  !ERROR: Allocatable object must not be coindexed in ALLOCATE
  allocate(far[2]%c(3))
  !ERROR: Name in ALLOCATE statement must be a variable name
  allocate(options)
  !ERROR: Name in ALLOCATE statement must be a variable name
  allocate(pi)
  !ERROR: Name in ALLOCATE statement must be a variable name
  allocate(proc)
  !ERROR: Typeless item not allowed as SOURCE or MOLD in ALLOCATE
  allocate(k, source=z'1')
  !ERROR: NULL() may not be used as an expression in this context
  !ERROR: Typeless item not allowed as SOURCE or MOLD in ALLOCATE
  allocate(k, source=null())
  !ERROR: Allocatable object in ALLOCATE must be type compatible with source expression from MOLD or SOURCE
  allocate(k, mold=sin)
  allocate(character(*) :: assumed)
  !ERROR: Type parameters in type-spec must be assumed if and only if they are assumed for allocatable object in ALLOCATE
  allocate(character(*) :: fixed)
  !ERROR: Type parameters in type-spec must be assumed if and only if they are assumed for allocatable object in ALLOCATE
  allocate(character(4) :: assumed)
  !ERROR: Type parameters in type-spec must be assumed if and only if they are assumed for allocatable object in ALLOCATE
  allocate(character(*) :: text)
  !PORTABILITY: Character length of allocatable object in ALLOCATE should be the same as the SOURCE or MOLD [-Wallocate-to-other-length]
  allocate(fixed, source='abc')
  !PORTABILITY: Character length of allocatable object in ALLOCATE should be the same as the SOURCE or MOLD [-Wallocate-to-other-length]
  allocate(fixed, mold='abcde')
  !ERROR: Component in DEALLOCATE statement may not be coindexed
  deallocate(far[2]%c)
  !ERROR: Component in DEALLOCATE statement may not be coindexed
  deallocate(far[2]%p)
  !ERROR: Name in DEALLOCATE statement must be a variable name
  deallocate(options)
  !ERROR: Name in DEALLOCATE statement must be a variable name
  !ERROR: Name in DEALLOCATE statement must be a variable name
  deallocate(pi, proc)
  !ERROR: STAT may not be duplicated in a DEALLOCATE statement
  deallocate(a, stat=n, stat=n)
  !PORTABILITY: The deferred length allocatable character scalar variable 'text' may be reallocated to a different length under the new Fortran 202X standard semantics for ERRMSG=
  !ERROR: ERRMSG variable in DEALLOCATE must not be the variable being deallocated
  deallocate(text, stat=n, errmsg=text)
  !ERROR: ERRMSG may not be duplicated in a DEALLOCATE statement
  !PORTABILITY: The deferred length allocatable character scalar variable 'other' may be reallocated to a different length under the new Fortran 202X standard semantics for ERRMSG=
  deallocate(a, stat=n, errmsg=message, errmsg=other)
  !ERROR: STAT variable in DEALLOCATE must not be the variable being deallocated
  deallocate(k, stat=k)
  deallocate(a, a)
end
subroutine special_types(fixed)
  use iso_fortran_env
  use iso_c_binding
  type locked
    type(lock_type) :: l
  end type
  type spread
    real, allocatable :: c[:]
  end type
  class(*), allocatable :: any, all[:]
  class(*), pointer, intent(in) :: fixed
  type(event_type), save :: e[*]
  type(locked), save :: l[*]
  type(spread), save :: s
  type(team_type) :: team
  !ERROR: SOURCE expression type must not be EVENT_TYPE or LOCK_TYPE from ISO_FORTRAN_ENV
  allocate(any, source=e)
  allocate(any, mold=e)
  !ERROR: SOURCE expression type must not have potential subobject component of type EVENT_TYPE or LOCK_TYPE from ISO_FORTRAN_ENV
  allocate(any, source=l)
  !ERROR: SOURCE or MOLD expression must not have a type with a coarray ultimate component
  allocate(any, source=s)
  !ERROR: SOURCE or MOLD expression must not have a type with a coarray ultimate component
  allocate(any, mold=s)
  !ERROR: Type-spec in ALLOCATE must not specify a type with a coarray ultimate component
  allocate(spread :: any)
  !ERROR: SOURCE or MOLD expression type must not be C_PTR or C_FUNPTR from ISO_C_BINDING when an allocatable object is a coarray
  allocate(all[*], source=c_null_ptr)
  !ERROR: SOURCE or MOLD expression type must not be C_PTR or C_FUNPTR from ISO_C_BINDING when an allocatable object is a coarray
  allocate(all[*], mold=c_null_funptr)
  !ERROR: SOURCE or MOLD expression type must not be TEAM_TYPE from ISO_FORTRAN_ENV when an allocatable object is a coarray
  allocate(all[*], source=team)
  !ERROR: Type-Spec in ALLOCATE must not be C_PTR or C_FUNPTR from ISO_C_BINDING when an allocatable object is a coarray
  allocate(c_ptr :: all[*])
  !ERROR: Type-Spec in ALLOCATE must not be TEAM_TYPE from ISO_FORTRAN_ENV when an allocatable object is a coarray
  allocate(team_type :: all[*])
  allocate(c_ptr :: any)
  !ERROR: Name in DEALLOCATE statement is not definable
  !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
  deallocate(fixed)
end
pure subroutine polymorphic_in_pure(x)
  class(*), allocatable, intent(inout) :: x
  !ERROR: Name in DEALLOCATE statement is not definable
  !BECAUSE: 'x' is a whole polymorphic object in a pure subprogram
  deallocate(x)
end
