! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=51 -Werror
! Rules that reach across a region, a program unit or the file.
!ERROR: Conflicting 'ATOMIC_DEFAULT_MEM_ORDER' REQUIRES clauses found in compilation unit
module orders
  !$omp requires atomic_default_mem_order(seq_cst)
  !ERROR: The module name cannot be in a THREADPRIVATE directive
  !$omp threadprivate(orders)
contains
  subroutine loose
    !$omp requires atomic_default_mem_order(relaxed)
  end
end

module other_orders
  implicit none
  !$omp requires atomic_default_mem_order(relaxed)
  !$omp declare reduction(widest: real: omp_out = max(omp_out, omp_in))
  public :: widest
end

subroutine regions(field, n)
  integer :: n, i, j, total, counts(4)
  real :: field(n), scale
  !ERROR: The name 'scale' should refer to a procedure
  !$omp declare variant(scale) match(construct={parallel})
  !WARNING: CRITICAL construct name 'orders' conflicts with a previous declaration
  !$omp critical (orders)
  !WARNING: CRITICAL construct name 'orders' conflicts with a previous declaration
  !$omp end critical (orders)
  !$omp critical (tally)
    !$omp simd
    do i = 1, n
      !$omp ordered simd
      !$omp end ordered
    end do
  !$omp end critical (tally)
  !$omp target defaultmap(none) map(field)
    !ERROR: The DEFAULTMAP(NONE) clause requires that 'scale' must be listed in a data-sharing attribute, data-mapping attribute, or is_device_ptr clause
    !ERROR: The DEFAULTMAP(NONE) clause requires that 'scale' must be listed in a data-sharing attribute, data-mapping attribute, or is_device_ptr clause
    field(1) = scale * scale
    !PORTABILITY: If TARGET PARALLEL DO directive is nested inside TARGET region, the behaviour is unspecified [-Wopen-mp-usage]
    !$omp target parallel do
    do i = 1, 2
    end do
  !$omp end target
  !ERROR: subscript 5 is greater than upper bound 4 for dimension 1 of array
  !ERROR: Reference to rank-1 object 'counts' has 2 subscripts
  !ERROR: 'n' is not an array
  !$omp target map(counts(5), counts(1, 1), n(1), counts(4))
  !$omp end target
  !ERROR: Clause LINEAR is not allowed if clause ORDERED appears on the DO directive
  !$omp do ordered(1) linear(j)
  do i = 1, n
  end do
  !ERROR: List item 'j' present at multiple LINEAR clauses
  !ERROR: 'j' appears in more than one data-sharing clause on the same OpenMP directive
  !$omp simd linear(j, j)
  do i = 1, n
  end do
  !WARNING: OpenMP directive MASTER TASKLOOP has been deprecated, please use MASKED TASKLOOP instead. [-Wopen-mp-usage]
  !$omp master taskloop
  do i = 1, n
  end do
  !$omp atomic
  !ERROR: This is not a valid ATOMIC UPDATE operation
  total = 1
  !$omp atomic
  total = (total + 1) + n
  !$omp atomic
  !ERROR: The atomic variable total cannot be a proper subexpression of an argument (here: 7_4*total) in the update operation
  !ERROR: The atomic variable total should appear as an argument of the top-level / operator
  total = total * 7 / 2
end

subroutine widen(extent)
  use other_orders
  !ERROR: Invalid reduction identifier in REDUCTION clause.
  !$omp parallel reduction(widest: extent)
  !$omp end parallel
end
