! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=51
! THREADPRIVATE, DECLARE TARGET, DECLARE SIMD, ALLOCATE and REQUIRES.
module state
  !$omp requires unified_shared_memory
  integer :: depth, first, second, table(4)
  integer, parameter :: width = 8
  common /shared_pair/ first, second
  !$omp threadprivate(depth, /shared_pair/)
  !ERROR: The entity with PARAMETER attribute cannot be in a THREADPRIVATE directive
  !$omp threadprivate(width)
  !ERROR: A variable that is part of another variable (as an array or structure element) cannot appear on the THREADPRIVATE directive
  !$omp threadprivate(table(1))
  !$omp declare target(table)
  !ERROR: A THREADPRIVATE variable cannot appear in a DECLARE TARGET directive
  !$omp declare target(depth)
contains
  subroutine scale(values, factor)
    real, pointer :: values(:)
    real :: factor, scratch
    real, allocatable :: buffer(:)
    !$omp declare target
    !$omp declare simd(scale) uniform(factor) aligned(values: 16)
    !ERROR: The list item 'factor' specified without the REF 'linear-modifier' must be of INTEGER type
    !$omp declare simd(scale) linear(factor)
    !ERROR: A variable that appears in a THREADPRIVATE directive must be declared in the scope of a module or have the SAVE attribute, either explicitly or implicitly
    !$omp threadprivate(scratch)
    !ERROR: A list item in a declarative ALLOCATE cannot have the ALLOCATABLE or POINTER attribute
    !$omp allocate(buffer)
  end
end

subroutine late
  !ERROR: REQUIRES directive with 'UNIFIED_ADDRESS' clause found lexically after device construct
  !$omp requires unified_address
end
