! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=50
module shapes
  type, abstract :: shape
    integer :: sides
  end type
  !ERROR: ABSTRACT derived type may not be used here
  !ERROR: Reference to object with abstract derived type 'shape' must be polymorphic
  !$omp declare mapper(shape :: it) map(it, it%sides)
end
subroutine names
  use shapes
  !ERROR: The module name cannot be in a DECLARE TARGET directive
  !$omp declare target(shapes)
end
subroutine strides(a, b)
  real :: a(9), b(9, 9)
  !$omp task depend(in: a(1:5:4))
  !$omp end task
  !ERROR: 'a' in DEPEND clause is a zero size array section
  !$omp task depend(in: a(1:5:5))
  !$omp end task
  !ERROR: Reference to rank-2 object 'b' has 1 subscripts
  !$omp task depend(in: b(1:5:1))
  !$omp end task
end
subroutine ends(x)
  !$omp sections
  x = 1
  !ERROR: Unmatched END PARALLEL SECTIONS directive
  !$omp end parallel sections
  !ERROR: Clause LINEAR is not allowed if clause ORDERED appears on the DO directive
  !$omp do ordered(1) linear(x)
  do i = 1, 2
  end do
end
