! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=61
subroutine iterators(a, n)
  real a(10)
  !$omp target update to(iterator(i = 1:n): a(i))
  !ERROR: The iterator variable must be of integer type
  !$omp target update to(iterator(real :: r = 1:2): a)
  !ERROR: The begin and end expressions in iterator range-specification are mandatory
  !$omp target update to(iterator(i = 1:): a(i))
  !WARNING: The begin value is greater than the end value in iterator range-specification with a positive step
  !$omp target update to(iterator(i = 2:1): a(i))
  !WARNING: The begin value is less than the end value in iterator range-specification with a negative step
  !$omp target update to(iterator(i = 1:2:-1): a(i))
end
subroutine dims(n)
  !$omp parallel num_threads(dims(2): 4, n)
  !$omp end parallel
  !ERROR: The dims-modifier specifies 2 dimensions but 3 values were provided
  !$omp parallel num_threads(dims(2): 4, n, 1)
  !$omp end parallel
  !ERROR: The argument to the dims-modifier should be positive
  !$omp teams thread_limit(dims(0): n)
  !$omp end teams
  !$omp target dyn_groupprivate(cgroup: n)
  !$omp end target
  !ERROR: The access-group modifier can only occur on a single clause in a construct
  !$omp target dyn_groupprivate(cgroup: n) dyn_groupprivate(8)
  !$omp end target
end
subroutine atomics
  type node
  end type
  type text(length)
    integer, len :: length
  end type
  type(node), pointer :: p, q
  type(text(:)), pointer :: s, t
  !$omp atomic write
  p => q
  !$omp atomic write
  !ERROR: ATOMIC operation requires an intrinsic scalar variable; 'p' has the POINTER attribute and derived type 'node'
  p = q
  !$omp atomic write
  !ERROR: Atomic variable s is a pointer to a type with non-constant length parameter
  s => t
  !$omp atomic write
  !WARNING: Within atomic operation k and int(real(k,kind=4)+5.e-1_4,kind=4) access the same storage
  k = k + 0.5
  !ERROR: In ATOMIC UPDATE operation with CAPTURE neither statement could be the capture
  !$omp atomic compare capture
  y = x + 1
  x = x * 2
  !$omp end atomic
end
subroutine scans(a)
  !$omp target parallel do simd reduction(inscan, +: a)
  do i = 1, 2
    !$omp scan inclusive(a)
  end do
  !$omp parallel sections default(none)
  x = 1
  !$omp end parallel sections
  !ERROR: The ALLOCATE clause requires that 'x' must be listed in a private data-sharing attribute clause on the same directive
  !$omp target teams allocate(x)
  !$omp end target teams
end
