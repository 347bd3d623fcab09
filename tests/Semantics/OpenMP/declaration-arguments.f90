! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! Any directive's argument may have the form of DECLARE MAPPER's.
subroutine allocates
  !ERROR: An argument to ALLOCATE directive must be a variable list item
  !$omp allocate(integer :: x)
end
subroutine targets
  !ERROR: An argument to the DECLARE TARGET directive should be an extended-list-item
  !$omp declare target(integer :: x)
end
subroutine vectors
  !ERROR: The argument to the DECLARE_SIMD directive should be a procedure name
  !$omp declare simd(integer :: x)
end
subroutine varies
  !ERROR: The argument to the DECLARE_VARIANT directive should be [base-name:]variant-name
  !$omp declare variant(integer :: x) match(construct={parallel})
end
subroutine excludes
  !ERROR: CRITICAL argument should be a name
  !ERROR: Either both CRITICAL and END CRITICAL should have an argument, or none of them should
  !$omp critical (integer :: x)
  !$omp end critical
end
