! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! The ALLOCATE and ALLOCATORS directives.
module m
  real :: in_module
end
subroutine declarative(handle, dummy)
  use m
  integer(8) :: handle
  real :: fine, member, a(2), twice
  real, save :: saved, kept
  real, allocatable :: held
  real, pointer :: p
  common /c/ member /d/ other
  !$omp allocate(fine) align(8)
  !ERROR: A variable that is part of another variable (as an array or structure element) cannot appear on the ALLOCATE directive
  !ERROR: A variable that is part of a common block may not be specified as a list item in an ALLOCATE directive, except implicitly via the named common block
  !ERROR: A list item on a declarative ALLOCATE must be declared in the same scope in which the directive appears
  !ERROR: A list item in a declarative ALLOCATE cannot have the ALLOCATABLE or POINTER attribute
  !ERROR: A list item in a declarative ALLOCATE cannot have the ALLOCATABLE or POINTER attribute
  !$omp allocate(member, in_module, a(1), held, p, dummy)
  !ERROR: If a list item is a named common block or has SAVE attribute, an ALLOCATOR clause must be present with a predefined allocator
  !ERROR: If a list item is a named common block or has SAVE attribute, an ALLOCATOR clause must be present with a predefined allocator
  !$omp allocate(saved, /c/)
  !$omp allocate(kept, /d/) allocator(handle)
  !ERROR: The alignment should be a power of 2
  !$omp allocate(twice, twice) align(3)
  !ERROR: The alignment should be positive
  !$omp allocate(twice) align(-1)
  !$omp allocate
  associate(alias => fine)
    block
      !ERROR: A list item on a declarative ALLOCATE must be declared in the same scope in which the directive appears
      !ERROR: A list item in a declarative ALLOCATE cannot be an associate name
      !$omp allocate(alias)
    end block
  end associate
end
subroutine executable(n)
  real, allocatable :: a(:), b(:), c(:)
  n = 1
  !WARNING: The executable form of the OpenMP ALLOCATE directive has been deprecated, please use ALLOCATORS instead [-Wopen-mp-usage]
  !$omp allocate(a)
  allocate(a(n))
  !WARNING: The executable form of the OpenMP ALLOCATE directive has been deprecated, please use ALLOCATORS instead [-Wopen-mp-usage]
  !ERROR: A list item on an executable ALLOCATE may only be specified once
  !ERROR: A list item on an executable ALLOCATE must be specified on the associated ALLOCATE statement
  !ERROR: Must be a constant value
  !$omp allocate(a, a, c) align(n)
  !$omp allocate
  !ERROR: If multiple directives are present in an executable ALLOCATE directive, at most one of them may specify no list items
  !$omp allocate
  allocate(a(n), b(n))
  !WARNING: The executable form of the OpenMP ALLOCATE directive has been deprecated, please use ALLOCATORS instead [-Wopen-mp-usage]
  !$omp allocate(a)
  !ERROR: The statement associated with executable ALLOCATE directive must be an ALLOCATE statement
  n = 2
  !ERROR: A list item in an ALLOCATORS construct must be specified on the associated ALLOCATE statement
  !$omp allocators allocate(a, c)
  allocate(a(n))
  !$omp allocators allocate(a)
  !ERROR: The body of an ALLOCATORS construct should be an ALLOCATE statement
  n = 3
  !$omp target
  !WARNING: The executable form of the OpenMP ALLOCATE directive has been deprecated, please use ALLOCATORS instead [-Wopen-mp-usage]
  !ERROR: An ALLOCATE directive in a TARGET region must specify an ALLOCATOR clause or REQUIRES(DYNAMIC_ALLOCATORS) must be specified
  !$omp allocate(a)
  allocate(a(n))
  !ERROR: An ALLOCATE clause in a TARGET region must specify an allocator or REQUIRES(DYNAMIC_ALLOCATORS) must be specified
  !$omp allocators allocate(a)
  allocate(a(n))
  !$omp parallel private(n) allocate(n)
  !$omp end parallel
  !$omp end target
  !WARNING: The executable form of the OpenMP ALLOCATE directive has been deprecated, please use ALLOCATORS instead [-Wopen-mp-usage]
  !ERROR: An executable ALLOCATE directive must be associated with an ALLOCATE statement
  !$omp allocate(a)
end
