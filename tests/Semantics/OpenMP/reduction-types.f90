! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! A reduction's statements hold for each of its types, and its items are contiguous variables.
module m
  type t
    integer :: n
  end type
  !$omp declare reduction(fine: integer, real: omp_out = omp_out + omp_in) initializer(omp_priv = 0)
  !ERROR: Operands of + must be numeric; have LOGICAL(4) and LOGICAL(4)
  !$omp declare reduction(add: integer, logical: omp_out = omp_out + omp_in)
  !ERROR: 'omp_out' is not an object of derived type
  !$omp declare reduction(part: t, integer: omp_out%n = 1)
contains
  integer function f(i)
    f = i
  end
  subroutine s
    integer :: b(4, 4)
    complex :: z
    character(4) :: c
    namelist /group/ n
    !$omp parallel reduction(+: b(:, 1), z%re)
    !$omp end parallel
    !ERROR: Reference to 'b' must be a contiguous object
    !$omp parallel reduction(+: b(1, :))
    !$omp end parallel
    !ERROR: 'group' is not an object that can appear in an expression
    !ERROR: 'group' must be a variable
    !$omp parallel shared(group)
    !$omp end parallel
    !ERROR: 'c' is not an array
    !$omp target map(c(1))
    !$omp end target
    !ERROR: FLUSH argument must be a variable list item
    !$omp flush(c%len)
    !ERROR: Cannot reference function 'f' as data
    !$omp target map(f(1))
    !$omp end target
  end
end
