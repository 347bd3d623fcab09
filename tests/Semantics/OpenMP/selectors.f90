! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! The context selectors of METADIRECTIVE.
subroutine test(n)
  !$omp metadirective when(construct={parallel}, user={condition(score(1): n > 0)}: nothing) otherwise(nothing)
  !ERROR: Directive-name traits cannot have properties
  !ERROR: KIND is not a valid trait for CONSTRUCT trait set
  !ERROR: SIMD trait requires a clause that is allowed on the DECLARE SIMD directive
  !$omp metadirective when(construct={parallel(a), kind(gpu), simd(private(n))}: nothing)
  !ERROR: Repeated trait name DO in a trait set
  !ERROR: Repeated trait set name CONSTRUCT in a context specifier
  !$omp metadirective when(construct={do, do}, construct={target}: nothing)
  !ERROR: CONDITION trait requires a single LOGICAL expression
  !$omp metadirective when(user={condition(n)}: nothing)
  !ERROR: CONDITION trait requires a single expression property
  !$omp metadirective when(user={condition(.true., .false.)}: nothing)
  !ERROR: SCORE expression must be a non-negative constant integer expression
  !$omp metadirective when(user={condition(score(-1): .true.)}: nothing)
  !ERROR: SCORE expression must be a non-negative constant integer expression
  !$omp metadirective when(user={condition(score(n): .true.)}: nothing)
  !ERROR: ATOMIC_DEFAULT_MEM_ORDER trait requires a clause from the memory-order clause set
  !$omp metadirective when(implementation={atomic_default_mem_order(nowait)}: nothing)
  !ERROR: ATOMIC_DEFAULT_MEM_ORDER trait requires a single clause property
  !$omp metadirective when(implementation={atomic_default_mem_order(seq_cst, relaxed)}: nothing)
  !ERROR: REQUIRES trait requires a clause from the requirement clause set
  !ERROR: REQUIRES trait requires a clause from the requirement clause set
  !$omp metadirective when(implementation={requires(nowait, untied)}: nothing)
  !ERROR: Trait property should be a clause
  !$omp metadirective when(implementation={requires(1)}: nothing)
  !ERROR: DEVICE_NUM trait requires a single expression property
  !$omp metadirective when(target_device={device_num(1, 2)}: nothing)
end
