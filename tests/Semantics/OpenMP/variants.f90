! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! The directives that a metadirective may become have their clauses checked.
subroutine s(n)
  integer :: n, a(2)
  real :: x
  logical :: flags(2)
  !$omp metadirective when(user={condition(n > 1)}: parallel private(x) num_threads(n)) otherwise(simd safelen(2))
  !ERROR: Must be a scalar value, but is a rank-1 array
  !ERROR: CONDITION trait requires a single LOGICAL expression
  !$omp metadirective when(user={condition(flags)}: nothing)
  !ERROR: Non-THREADPRIVATE object 'x' in COPYIN clause
  !$omp metadirective otherwise(parallel copyin(x))
  !ERROR: A variable that is part of another variable (as an array or structure element) cannot appear in a PRIVATE clause
  !ERROR: Must have INTEGER type, but is REAL(4)
  !$omp metadirective otherwise(parallel private(a(1)) num_threads(x))
  !ERROR: The parameter of the SIMDLEN clause must be less than or equal to the parameter of the SAFELEN clause
  !$omp metadirective otherwise(simd simdlen(4) safelen(2))
  !ERROR: At least one of MAP, USE_DEVICE_ADDR, USE_DEVICE_PTR clause must appear on the TARGET DATA directive
  !$omp metadirective otherwise(target data)
  !ERROR: The type of 'a' is incompatible with the reduction operator.
  !ERROR: TARGET is not a constituent of the PARALLEL directive
  !$omp metadirective otherwise(parallel reduction(.and.: a) if(target: n > 1))
end

subroutine adjusted(a, b)
  implicit none
  real :: a, b
  real, save :: mine
  !$omp threadprivate(mine)
  external :: other
  !$omp declare variant(other) match(construct={dispatch}) adjust_args(nothing: a) append_args(interop(target, targetsync))
  !ERROR: 'b' is not an array
  !ERROR: A THREADPRIVATE variable cannot be in ADJUST_ARGS clause
  !ERROR: No explicit type declared for 'unknown'
  !$omp declare variant(other) match(construct={dispatch}) adjust_args(need_device_ptr: b(1), mine, unknown)
end
