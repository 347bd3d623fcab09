! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! Loop variables, counts and reduction variables of the wrong sort.
subroutine assumed_type(k)
  type(*) :: k
  !$omp do
  !ERROR: DO controls should be INTEGER
  !ERROR: The DO loop iteration variable must be of the type integer.
  do k = 1, 4
  end do
end
subroutine counts
  !$omp taskloop num_tasks(-3)
  do k = 1, 4
  end do
end
subroutine function_in_reduction
  logical, external :: ready
  !ERROR: Variable 'ready' on the REDUCTION clause is not definable
  !BECAUSE: 'ready' is not a variable
  !ERROR: The type of 'ready' is incompatible with the reduction operator.
  !$omp parallel reduction(+: ready)
  !$omp end parallel
end
