! RUN: %python %S/test_errors.py %s %flang_fc1
! ALLOCATE, DEALLOCATE and NULLIFY.
module shapes
  type, abstract :: shape
  end type
  type, extends(shape) :: circle
    real, allocatable :: radii(:)
    real, pointer :: centre
    real :: area
  end type
  type :: buffer(n)
    integer, len :: n
  end type
end

subroutine objects(fixed, any_rank)
  use shapes
  real, allocatable, intent(in) :: fixed(:)
  real, allocatable :: any_rank(..), scalar, vector(:), matrix(:, :), shared(:)[:, :]
  class(shape), allocatable :: figure
  class(*), allocatable :: anything
  character(:), allocatable :: text
  character(4), allocatable :: word
  type(circle) :: disc
  type(buffer(:)), allocatable :: held
  integer, allocatable :: count
  integer :: status
  character(80) :: message
  real :: plain(3)

  allocate(scalar, vector(3), matrix(0:1, 2), disc%radii(2), stat=status, errmsg=message)
  allocate(circle :: figure, anything)
  allocate(character(7) :: text)
  allocate(buffer(3) :: held)
  allocate(vector, source=plain)
  allocate(matrix(2, 2), mold=plain)
  allocate(shared(2)[2, *])
  !ERROR: Entity in ALLOCATE statement must have the ALLOCATABLE or POINTER attribute
  allocate(plain(3))
  !ERROR: Name in ALLOCATE statement is not definable
  !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
  allocate(fixed(3))
  !ERROR: An assumed-rank dummy argument may not appear in an ALLOCATE statement
  allocate(any_rank(3))
  !ERROR: Either type-spec or source-expr must appear in ALLOCATE when allocatable object is of abstract type
  allocate(figure)
  !ERROR: Either type-spec or source-expr must appear in ALLOCATE when allocatable object is unlimited polymorphic
  allocate(anything)
  !ERROR: Either type-spec or source-expr must appear in ALLOCATE when allocatable object has a deferred type parameters
  allocate(text)
  !ERROR: Type-spec in ALLOCATE must not have a deferred type parameter
  allocate(buffer(:) :: held)
  !ERROR: Allocatable object in ALLOCATE must be type compatible with type-spec
  allocate(integer :: scalar)
  !ERROR: Type parameters of allocatable object in ALLOCATE must be the same as the corresponding ones in type-spec
  allocate(real(8) :: scalar)
  !ERROR: Character length of allocatable object in ALLOCATE must be the same as the type-spec
  allocate(character(5) :: word)
  !ERROR: Allocatable object in ALLOCATE must be type compatible with source expression from MOLD or SOURCE
  allocate(scalar, source=1)
  !ERROR: Derived type parameters of allocatable object must be the same as the corresponding ones of SOURCE or MOLD expression
  allocate(scalar, source=1d0)
  !ERROR: Shape specifications must not appear when allocatable object is scalar
  allocate(scalar(2))
  !ERROR: Arrays in ALLOCATE must have a shape specification or an expression of the same rank must appear in SOURCE or MOLD
  allocate(vector)
  !ERROR: The number of shape specifications, when they appear, must match the rank of allocatable object
  allocate(matrix(2))
  !ERROR: If SOURCE appears, the related expression must be scalar or have the same rank as each allocatable object in ALLOCATE
  allocate(matrix(2, 2), source=plain)
  !ERROR: Allocation has extent 2 on dimension 1, but SOURCE= has extent 3
  allocate(vector(2), source=plain)
  !ERROR: At most one of source-expr and type-spec may appear in a ALLOCATE statement
  allocate(real :: scalar, source=1.)
  !ERROR: At most one of source-expr and type-spec may appear in a ALLOCATE statement
  allocate(scalar, source=1., mold=1.)
  !ERROR: STAT may not be duplicated in a ALLOCATE statement
  allocate(scalar, stat=status, stat=status)
  !ERROR: STAT variable in ALLOCATE must not be the variable being allocated
  allocate(count, stat=count)
  !ERROR: Coarray specification must not appear in ALLOCATE when allocatable object is not a coarray
  allocate(scalar[*])
  !ERROR: Coarray specification must appear in ALLOCATE when allocatable object is a coarray
  allocate(shared(2))
  !ERROR: Corank of coarray specification in ALLOCATE must match corank of alloctable coarray
  allocate(shared(2)[*])
  !ERROR: Upper cobound 2 is less than lower cobound 3 of codimension 1
  allocate(shared(2)[3:2, *])
  !ERROR: Upper cobound 0 of codimension 1 is less than 1
  allocate(shared(2)[0, *])

  deallocate(scalar, disc%radii, disc%centre, figure, stat=status)
  !ERROR: Name in DEALLOCATE statement must have the ALLOCATABLE or POINTER attribute
  deallocate(plain)
  !ERROR: Component in DEALLOCATE statement must have the ALLOCATABLE or POINTER attribute
  deallocate(disc%area)
  !ERROR: Name in DEALLOCATE statement is not definable
  !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
  deallocate(fixed)
  !ERROR: STAT variable in DEALLOCATE must not be the variable being deallocated
  deallocate(count, stat=count)
  !ERROR: ERRMSG variable in DEALLOCATE must not be the variable being deallocated
  deallocate(text, errmsg=text)
  !ERROR: ERRMSG may not be duplicated in a DEALLOCATE statement
  deallocate(scalar, errmsg=message, errmsg=message)
  nullify(disc%centre)
  !ERROR: 'radii' may not appear in NULLIFY
  !BECAUSE: 'radii' is not a pointer
  nullify(disc%radii)
  !ERROR: 'scalar' may not appear in NULLIFY
  !BECAUSE: 'scalar' is not a pointer
  nullify(scalar)
end
