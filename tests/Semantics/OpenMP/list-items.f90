! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52 -pedantic
! What may stand in the list of a data-sharing or reduction clause.
subroutine test(fixed, n, sized)
  real, pointer, intent(in) :: fixed
  real, parameter :: constant = 1
  real :: a(4), listed, sized(*)
  procedure(), pointer :: proc
  class(*), allocatable :: any
  character(4) :: c
  complex :: z
  type t
    real :: x, v(2)
  end type
  type(t) :: s
  integer, save :: mine
  !PORTABILITY: nonstandard usage: based POINTER
  pointer (address, pointee)
  namelist /group/ listed
  common /c/ member // blank
  external :: outside
  !$omp threadprivate(mine)
  statement(y) = y + used
  !$omp parallel private(a, /c/) shared(n)
  !$omp end parallel
  !ERROR: Pointer 'fixed' with the INTENT(IN) attribute may not appear in a PRIVATE clause
  !ERROR: 'constant' must be a variable
  !ERROR: 'outside' must be a variable
  !ERROR: Variable 'listed' in NAMELIST cannot be in a PRIVATE clause
  !ERROR: Variable 'used' in statement function expression cannot be in a PRIVATE clause
  !ERROR: Cray Pointee 'pointee' may not appear in PRIVATE clause, use Cray Pointer 'address' instead
  !$omp parallel private(fixed, constant, outside, listed, used, any, pointee, sized)
  !$omp end parallel
  !ERROR: A variable that is part of another variable (as an array or structure element) cannot appear in a FIRSTPRIVATE clause
  !ERROR: A type parameter inquiry cannot appear on the PARALLEL directive
  !ERROR: Variable 'listed' in NAMELIST cannot be in a FIRSTPRIVATE clause
  !PORTABILITY: If a polymorphic variable with allocatable attribute 'any' is in FIRSTPRIVATE clause, the behavior is unspecified [-Wportability]
  !ERROR: Substrings are not allowed on OpenMP directives or clauses
  !ERROR: Cray Pointee 'pointee' may not appear in FIRSTPRIVATE clause, use Cray Pointer 'address' instead
  !$omp parallel firstprivate(fixed, listed, any, s%x, a(1), c(1:2), c%len, z%re, pointee)
  !$omp end parallel
  !ERROR: Misplaced OpenMP end-directive
  !$omp end parallel
  !ERROR: 'a' in REDUCTION clause is a zero size array section
  !ERROR: Pointer 'fixed' with the INTENT(IN) attribute may not appear in a REDUCTION clause
  !ERROR: Procedure pointer 'proc' may not appear in a REDUCTION clause
  !ERROR: Variable 'listed' in NAMELIST cannot be in a REDUCTION clause
  !ERROR: A variable that is part of another variable cannot appear on the REDUCTION clause
  !ERROR: A variable that is part of another variable cannot appear on the REDUCTION clause
  !ERROR: The base expression of an array element or section in REDUCTION clause must be an identifier
  !ERROR: Reference to 'a' must be a contiguous object
  !ERROR: Type parameter inquiry is not permitted in REDUCTION clause
  !ERROR: Common block names are not allowed in REDUCTION clause
  !ERROR: Variable 'constant' on the REDUCTION clause is not definable
  !BECAUSE: 'constant' is not a variable
  !$omp parallel reduction(+: fixed, proc, listed, s%x, s%v(1), a(::2), a(2:1), c%len, /c/, constant)
  !$omp end parallel
  !ERROR: The minus reduction operator is deprecated since OpenMP 5.2 and is not supported in the REDUCTION clause.
  !ERROR: Invalid reduction operator in REDUCTION clause.
  !ERROR: Invalid reduction identifier in REDUCTION clause.
  !ERROR: Invalid reduction operator in REDUCTION clause.
  !$omp parallel reduction(-: n) reduction(/: x) reduction(sin: y) reduction(.mine.: z)
  !$omp end parallel
  !ERROR: Substrings are not allowed on OpenMP directives or clauses
  !$omp parallel reduction(max: c(1:2))
  !$omp end parallel
  !ERROR: Procedure pointer 'proc' may not appear in a IN_REDUCTION clause
  !ERROR: Common block names are not allowed in IN_REDUCTION clause
  !ERROR: Invalid reduction operator in IN_REDUCTION clause.
  !$omp task in_reduction(+: proc, /c/) in_reduction(/: x)
  !$omp end task
  !ERROR: Pointer 'fixed' with the INTENT(IN) attribute may not appear in a TASK_REDUCTION clause
  !ERROR: A variable that is part of another variable cannot appear on the TASK_REDUCTION clause
  !ERROR: The type of 'n' is incompatible with the reduction operator.
  !$omp taskgroup task_reduction(+: fixed, s%x) task_reduction(.and.: n)
  !$omp end taskgroup
  !$omp parallel private(n, x)
  !ERROR: REDUCTION variable 'n' is PRIVATE in outer context must be shared in the parallel regions to which any of the worksharing regions arising from the worksharing construct bind.
  !ERROR: FIRSTPRIVATE variable 'x' is PRIVATE in outer context
  !ERROR: LASTPRIVATE variable 'x' is PRIVATE in outer context
  !PORTABILITY: If a polymorphic variable with allocatable attribute 'any' is in LASTPRIVATE clause, the behavior is unspecified [-Wportability]
  !$omp do reduction(+: n) firstprivate(x) lastprivate(x, fixed, any)
  !ERROR: Loop iteration variable mine is not allowed in THREADPRIVATE.
  do mine = 1, 2
  end do
  !$omp end parallel
  !$omp parallel default(none)
  !ERROR: The DEFAULT(NONE) clause requires that the Cray Pointer 'address' must be listed in a data-sharing attribute clause
  pointee = 1
  !$omp end parallel
  !ERROR: Non-THREADPRIVATE object 'n' in COPYIN clause
  !ERROR: COMMON block must be declared in the same scoping unit in which the OpenMP directive or clause appears
  !ERROR: The ALLOCATE clause requires that 'x' must be listed in a private data-sharing attribute clause on the same directive
  !$omp parallel copyin(n, /missing/) allocate(x) allocate(align(3): a) private(a)
  !$omp end parallel
  associate(alias => n)
    !ERROR: Variable 'alias' in ASSOCIATE cannot be in a PRIVATE clause
    !$omp parallel private(alias)
    !$omp end parallel
    !ERROR: Variable 'alias' in ASSOCIATE cannot be in a FIRSTPRIVATE clause
    !$omp parallel firstprivate(alias)
    !$omp end parallel
  end associate
contains
  subroutine inner
    !ERROR: COMMON block must be declared in the same scoping unit in which the OpenMP directive or clause appears
    !$omp parallel private(/c/)
    !$omp end parallel
  end
end
