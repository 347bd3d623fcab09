! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=60
! Any directive parses with any form of argument.
module m
  type t
    integer k
  end type
  integer x, y
  !$omp declare mapper(t :: one) map(one%k)
  !ERROR: The argument to the DECLARE_MAPPER directive should be a mapper-specifier
  !$omp declare mapper(x) map(x)
  !ERROR: DECLARE_MAPPER directive should have a single argument
  !$omp declare mapper(t :: one, t :: other) map(one%k)
  !ERROR: The argument to the DECLARE_REDUCTION directive should be a reduction-specifier
  !$omp declare reduction(x)
  !ERROR: DECLARE_REDUCTION directive should have a single argument
  !$omp declare reduction(x, y)
  !ERROR: 't' must be a variable or a procedure
  !$omp declare target enter(x, t)
contains
  subroutine base
    !ERROR: DECLARE_VARIANT directive should have a single argument
    !$omp declare variant(other, base) match(construct={parallel})
  end
  subroutine other(handle, z)
    integer(8) handle
    integer, allocatable :: z
    !$omp declare variant(other: base) match(construct={parallel})
    !$omp interop init(target: handle)
    !ERROR: The 'depinfo-modifier' is not allowed on INTEROP construct
    !$omp interop init(in(x), target: handle)
    !ERROR: A DEPEND clause can only appear on the directive if the interop-type includes TARGETSYNC
    !$omp interop use(handle) depend(in: x)
    !ERROR: The INIT clause is not allowed when the DEPOBJ directive has an argument
    !ERROR: 'DEPOBJ' is not an allowed value of the 'depinfo-modifier' modifier
    !$omp depobj(handle) init(depobj(x): handle)
    !ERROR: The INIT clause is not allowed when the DEPOBJ directive has an argument
    !ERROR: The 'depinfo-modifier' modifier is required on a DEPOBJ construct
    !$omp depobj(handle) init(target: handle)
    !ERROR: SIMD trait requires a clause that is allowed on the DECLARE_SIMD directive
    !ERROR: Invalid clause specification for COLLAPSE
    !$omp metadirective when(construct={simd(collapse)}: nothing)
    !ERROR: DO cannot follow BARRIER
    !$omp barrier do
    !ERROR: Invalid OpenMP directive
    !$omp paralel
    !ERROR: Misplaced OpenMP end-directive
    !$omp end parallel
    !$omp parallel
    !$omp cancel parallel if(x > 0)
    !ERROR: NOWAIT clause is not allowed on the CANCEL directive
    !$omp cancel parallel nowait
    !ERROR: Multiple cancel-directive-name clauses are not allowed on the CANCEL construct
    !$omp cancel do parallel
    !$omp end parallel
    !ERROR: The DISPATCH construct should contain a single function or subroutine call
    !$omp dispatch
  end
end
subroutine storage(p)
  real, pointer :: p
  common /shared/ member
  !ERROR: The given THREADPRIVATE directive clause has an invalid argument
  !ERROR: COMMON block must be declared in the same scoping unit in which the OpenMP directive or clause appears
  !$omp threadprivate(/unknown/)
  !ERROR: 'member' is a common block name and can not appear in an ALIGNED clause
  !$omp simd aligned(p, member)
  do i = 1, 2
  end do
end
