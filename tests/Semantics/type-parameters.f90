! RUN: %python %S/test_errors.py %s %flang_fc1
! Parameterized derived types.
module matrices
  type matrix(k, n)
    integer, kind :: k = 4
    integer, len :: n
    real(k) :: cells(n, n)
  end type
contains
  subroutine double_only(x)
    real(8) :: x
  end
  subroutine instances
    type(matrix(n=2)) :: single
    type(matrix(8, 3)) :: double
    type(matrix(8, :)), allocatable :: any_size
    !ERROR: Type parameter 'n' lacks a value and has no default
    type(matrix(8)) :: unsized
    !ERROR: Too many type parameters given for derived type 'matrix'
    type(matrix(4, 2, 1)) :: crowded
    !ERROR: 'm' is not the name of a parameter for derived type 'matrix'
    type(matrix(n=2, m=2)) :: misspelt
    call double_only(double%cells(3, 3))
    !ERROR: Actual argument type 'REAL(4)' is not compatible with dummy argument type 'REAL(8)'
    call double_only(single%cells(1, 1))
    !ERROR: subscript 3 is greater than upper bound 2 for dimension 1 of array
    print *, single%cells(3, 1)
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types TYPE(matrix(k=4_4,n=2_4)) and TYPE(matrix(k=8_4,n=3_4))
    single = double
  end
end
