! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=60
! Arguments and modifiers in forms that their directives do not take.
subroutine s(text, a, n)
  character(8) :: text
  real :: a(8), r
  common /c/ i, j
  !ERROR: 'i' is a common block name and must not appear in an LINEAR clause
  !ERROR: 'j' is a common block name and must not appear in an LINEAR clause
  !$omp simd linear(/c/)
  do k = 1, 2
  end do
  !ERROR: 'c' in ALIGNED clause must be of type C_PTR, POINTER or ALLOCATABLE
  !$omp simd aligned(/c/)
  do k = 1, 2
  end do
  !PORTABILITY: The use of substrings in OpenMP argument lists has been disallowed since OpenMP 5.2.
  !ERROR: Cannot specify a step for a substring
  !$omp task depend(in: text(1:4:2))
  !$omp end task
  !PORTABILITY: The use of substrings in OpenMP argument lists has been disallowed since OpenMP 5.2.
  !ERROR: Substrings must be in the form parent-string(lb:ub)
  !$omp task depend(in: text(1))
  !$omp end task
  !$omp task depend(iterator(real :: x = 1:2), in: a(1))
  !$omp end task
  !$omp task depend(iterator(m = 3:1), in: a(m))
  !$omp end task
  !$omp task depend(iterator(m = 1:3:-1), in: a(m))
  !$omp end task
  !$omp task depend(iterator(m = 1:), in: a(m))
  !$omp end task
  !$omp task depend(iterator(m = 1:3), in: a(m))
  !$omp end task
  !ERROR: A DEPEND clause on a TASK construct must have a valid task dependence type
  !$omp task depend(a)
  !$omp end task
  !$omp parallel
  !ERROR: PARALLEL DO is not a cancellable construct
  !$omp cancel parallel do
  !$omp end parallel
  !$omp dispatch
  !ERROR: The body of the DISPATCH construct should be a function or a subroutine call
  r = 1.
  !ERROR: A WORKDISTRIBUTE region must be nested inside TEAMS region only.
  !$omp workdistribute
  a = 1.
  !$omp end workdistribute
  !WARNING: SOURCE dependence type is deprecated in OpenMP v5.2
  !ERROR: An ORDERED construct with the DEPEND clause must be closely nested in a worksharing-loop (or parallel worksharing-loop) construct with ORDERED clause with a parameter
  !$omp ordered depend(source)
  !ERROR: Directive name is not a valid trait for DEVICE trait set
  !$omp metadirective when(device={parallel}: nothing)
  !ERROR: Extension traits are not valid for CONSTRUCT trait set
  !$omp metadirective when(construct={mine(1)}: nothing)
  !ERROR: Trait property should be a name
  !ERROR: More invalid properties are present
  !$omp metadirective when(device={kind(1, 2)}: nothing)
end
subroutine d
  real, save :: x
  !ERROR: If a list item is a named common block or has SAVE attribute, only a predefined allocator may be used on the ALLOCATOR clause
  !$omp allocate(x) allocator(99)
  !$omp declare simd(x)
end
