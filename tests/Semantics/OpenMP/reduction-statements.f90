! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! The combiner and the initializer of DECLARE REDUCTION, and the names in DECLARE VARIANT and DECLARE TARGET.
module reductions
  implicit none
  type span
    real :: low, high
  end type
  !$omp declare reduction(widest : span : widen(omp_out, omp_in)) initializer(omp_priv = omp_orig)
  !ERROR: Component 'lowest' not found in derived type 'span'
  !$omp declare reduction(lowest : span : omp_out%low = min(omp_out%low, omp_in%lowest))
  !ERROR: Operands of .OR. must be LOGICAL; have REAL(4) and REAL(4)
  !$omp declare reduction(either : real : omp_out = omp_out .or. omp_in)
  !ERROR: Actual argument type 'INTEGER(4)' is not compatible with dummy argument type 'span'
  !ERROR: Actual argument type 'INTEGER(4)' is not compatible with dummy argument type 'span'
  !$omp declare reduction(total : integer : widen(omp_out, omp_in))
  !ERROR: No explicit type declared for 'omp_in'
  !$omp declare reduction(first : integer : omp_out = omp_in) initializer(omp_priv = omp_in)
  !ERROR: Duplicate definition of 'span' in DECLARE REDUCTION
  !$omp declare reduction(span : span : omp_out = omp_in)
contains
  subroutine widen(wide, other)
    type(span) :: wide, other
  end
  subroutine base
    integer :: min, count
    !$omp declare reduction(min : span : omp_out = omp_in)
    !$omp declare variant(widen) match(construct={parallel})
    !ERROR: The name 'count' should refer to a procedure
    !$omp declare variant(count) match(construct={parallel})
  end
end

subroutine defined_elsewhere
end
subroutine offloads
  !$omp declare target(defined_elsewhere)
  call defined_elsewhere
end
