! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! A construct affects the loops that the innermost TILE does.
subroutine s
  !$omp do collapse(2)
  !$omp tile sizes(2)
  !$omp tile sizes(2, 2)
  do i = 1, 4
    do j = 1, 4
    end do
  end do
  !ERROR: The value of the parameter in the COLLAPSE clause must not be larger than the number of the number of tiled loops because collapse currently is limited to independent loop iterations.
  !$omp tile sizes(2, 2)
  !$omp tile sizes(2)
  do i = 1, 4
  end do
  !ERROR: Canonical loop nest must be perfectly nested.
  !ERROR: Trip count must be computable and invariant
  !$omp do
  !ERROR: Canonical loop nest must be perfectly nested.
  !$omp tile sizes(2, 2)
  do i = 1, 4
    do j = 1, i
    end do
    k = 1
  end do
  !ERROR: The value of the parameter in the COLLAPSE or ORDERED clause must not be larger than the number of nested loops following the construct.
  !$omp do collapse(2)
  !ERROR: The SIZES clause has more entries than there are nested canonical loops.
  !$omp tile sizes(2, 2)
  do i = 1, 4
  end do
  !$omp do collapse(2)
  !$omp unroll partial(2)
  do i = 1, 4
    do j = 1, 4
      !ERROR: EXIT statement terminates associated loop of an OpenMP DO construct
      exit
    end do
  end do
  !$omp do ordered(1)
  do i = 1, 4
    !$omp ordered doacross(sink: i - 1)
    !ERROR: Must be a constant value
    !$omp ordered doacross(sink: i - k)
  end do
end
