! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=60
! What a loop construct may hold.
subroutine test(n)
  !$omp do
  !$omp unroll partial(2)
  do i = 1, n
  end do
  !ERROR: OpenMP loop construct cannot apply to a fully unrolled loop
  !$omp do
  !$omp unroll full
  do i = 1, 2
  end do
  !$omp do
  !ERROR: Only loop-transforming OpenMP constructs are allowed inside OpenMP loop constructs
  !$omp simd
  do i = 1, n
  end do
  !$omp do
  !WARNING: Compiler directives are not allowed inside OpenMP loop constructs
  !dir$ ivdep
  do i = 1, n
  end do
  !ERROR: The specified loop range requires 3 loops, but the loop sequence has a length of 2
  !$omp fuse looprange(1, 3)
  do i = 1, n
  end do
  do i = 1, n
  end do
  !$omp end fuse
  !ERROR: The parameter of the LOOPRANGE clause must be a constant positive integer expression
  !ERROR: Must be a constant value
  !$omp fuse looprange(0, n)
  do i = 1, n
  end do
  !ERROR: OpenMP loop construct can only contain DO loops or loop-nest-generating OpenMP constructs
  x = 1
  !$omp end fuse
  !ERROR: This construct applies to a loop nest, but has a loop sequence of length 2
  !$omp do
  !$omp fuse looprange(1, 2)
  do i = 1, n
  end do
  do i = 1, n
  end do
  do i = 1, n
  end do
  !$omp end fuse
  !ERROR: The value of the parameter in the COLLAPSE clause must not be larger than the number of the number of tiled loops because collapse currently is limited to independent loop iterations.
  !$omp do collapse(2)
  !$omp tile sizes(2)
  do i = 1, n
    do j = 1, n
    end do
  end do
  !ERROR: The SIZES clause has more entries than there are nested canonical loops.
  !$omp tile sizes(2, 2)
  do i = 1, n
  end do
  !ERROR: At least one of SIZES clause must appear on the TILE directive
  !$omp tile
  do i = 1, n
  end do
  !ERROR: The parameter of the SIZES clause must be a positive integer expression
  !$omp tile sizes(0)
  do i = 1, n
  end do
  !$omp unroll full partial(0)
  do i = 1, n
  end do
  !ERROR: This construct should contain a DO-loop or a loop-nest-generating OpenMP construct
  !$omp do
  x = 1
end
