! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! Clauses with one fault each.
module m
  real, parameter :: constant = 1
  real :: a(2)
  !WARNING: The entity with PARAMETER attribute is used in a DECLARE TARGET directive [-Wopen-mp-usage]
  !$omp declare target(constant)
  !ERROR: The INDIRECT clause cannot be used without the ENTER clause with the DECLARE TARGET directive.
  !WARNING: The usage of TO clause on DECLARE TARGET directive has been deprecated. Use ENTER clause instead. [-Wopen-mp-usage]
  !$omp declare target to(a) indirect
end
subroutine test(n, a, handle)
  integer :: a(2), v
  integer(8) :: handle
  integer, pointer :: p
  real, save :: kept
  character(4) :: c
  common /c/ member
  !$omp allocate(kept) allocator(handle)
  !ERROR: List item 'a' in LINEAR clause must be a scalar variable
  !$omp simd linear(a)
  do i = 1, 2
  end do
  !ERROR: The list item `p` in a LINEAR clause must not be Cray Pointer or a variable with POINTER attribute
  !ERROR: 'c' in ALIGNED clause must be of type C_PTR, POINTER or ALLOCATABLE
  !$omp simd linear(p) aligned(/c/)
  do i = 1, 2
  end do
  !$omp task depend(iterator(real :: r = 1:2), in: a)
  !$omp end task
  !$omp task depend(iterator(j = 2:1), in: a(j))
  !$omp end task
  !$omp task depend(iterator(k = 1:2:-1), in: a(k))
  !$omp end task
  !$omp task depend(iterator(l = 1:), in: a(l))
  !$omp end task
  !$omp task affinity(c(1:2:1))
  !$omp end task
  !ERROR: The event-handle: `x` must be of type integer(kind=omp_event_handle_kind)
  !$omp task detach(x)
  !$omp end task
  !ERROR: Synchronization hint must be non-negative
  !$omp critical (name) hint(-1)
  !$omp end critical (name)
  !$omp parallel
  !ERROR: PARALLEL SECTIONS is not a cancellable construct
  !$omp cancel parallel sections
  !$omp end parallel
  !$omp do ordered(1)
  do i = 1, 2
    !WARNING: SOURCE dependence type is deprecated in OpenMP v5.2
    !$omp ordered depend(source)
    v = 1
    !ERROR: Misplaced OpenMP end-directive
    !$omp end ordered
  end do
end
