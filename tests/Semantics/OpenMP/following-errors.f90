! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp
! What flang adds to an earlier error, and what it leaves out.
subroutine s(a, l, p)
  real :: a(2)
  real, pointer :: p(:)
  logical :: l
  !$omp workshare
  a = 1
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches rank 1 array of REAL(4) and scalar LOGICAL(4)
  !ERROR: Defined assignment statement is not allowed in a WORKSHARE construct
  a = l
  !$omp end workshare
  !ERROR: 'a' in ALIGNED clause must be of type C_PTR, POINTER or ALLOCATABLE
  !ERROR: List item 'p' present at multiple ALIGNED clauses
  !$omp simd aligned(a, a) aligned(p, p)
  do i = 1, 2
  end do
end
