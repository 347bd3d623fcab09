! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The values of a DATA statement, which are checked only if all else is right.
subroutine values
  type t
    integer :: i
  end type
  integer, parameter :: minus = -1, list(2) = [1, 2]
  real :: a(2), b(2), e(2), f(2), g(2)
  real, target, save :: aim, aims(2)
  real, pointer :: p1, p2, p3, p4, p5, p6(:)
  procedure(), pointer :: q1, q2, q3, q4
  character(2) :: c1, c2, c3, c4
  logical :: l1, l2
  type(t) :: t1, t2, t3
  external :: outside
  !ERROR: DATA statement implied DO loop has a step value of zero
  data (a(i), i = 1, 2, 0)/1./
  !ERROR: DATA statement designator 'b(3_8)' is out of range
  data (b(i), i = 1, 3)/3*1./
  !ERROR: DATA statement set has more values than objects
  data e/3*1./
  !ERROR: DATA statement set has no value for 'f(2_8)'
  data f/1./
  !ERROR: Repeat count (-1) for data value must not be negative
  data g/minus*1./
  !ERROR: Procedure 'outside' may not be used to initialize 'p2', which is not a procedure pointer
  !ERROR: An initial data target must be a designator with constant subscripts
  !ERROR: Pointer has rank 0 but target has rank 1
  data p1/aim/, p2/outside/, p3/1./, p4/null()/, p5/aims/, p6/aims/
  !PORTABILITY: Procedure pointer 'q1' in a DATA statement is not standard [-Wdata-stmt-extensions]
  !PORTABILITY: Procedure pointer 'q2' in a DATA statement is not standard [-Wdata-stmt-extensions]
  !ERROR: Data object 'aim' may not be used to initialize 'q2', which is a procedure pointer
  !PORTABILITY: Procedure pointer 'q3' in a DATA statement is not standard [-Wdata-stmt-extensions]
  !ERROR: Data object '1._4' may not be used to initialize 'q3', which is a procedure pointer
  !PORTABILITY: Procedure pointer 'q4' in a DATA statement is not standard [-Wdata-stmt-extensions]
  data q1/outside/, q2/aim/, q3/1./, q4/null()/
  !ERROR: DATA statement value could not be converted to the type 'REAL(4)' of the object 'x5'
  !ERROR: Initializer for 'x1' must not be a procedure
  !ERROR: Initializer for 'x2' must not be a pointer
  !ERROR: DATA statement value 'aim' for 'x3' is not a constant
  !ERROR: DATA statement value initializes 'x4' with an array
  data x1/outside/, x2/null()/, x3/aim/, x4/list/, x5/.true./
  !ERROR: DATA statement value could not be converted to the type 'LOGICAL(4)' of the object 'l1'
  !ERROR: DATA statement value could not be converted to the type 'CHARACTER(KIND=1,LEN=2_8)' of the object 'c1'
  !PORTABILITY: BOZ literal should appear in a DATA statement only as a value for an integer object, but 'x6' is 'REAL(4)' [-Wdata-stmt-extensions]
  data x6/z'1'/, i1/z'1'/, l1/z'1'/, c1/z'1'/
  !PORTABILITY: DATA statement value initializes 'i2' of type 'INTEGER(4)' with CHARACTER [-Wdata-stmt-extensions]
  !PORTABILITY: deprecated usage
  !PORTABILITY: DATA statement value initializes 'x7' of type 'REAL(4)' with CHARACTER [-Wdata-stmt-extensions]
  !PORTABILITY: nonstandard usage: initialization of INTEGER(4) with LOGICAL(4) [-Wlogical-integer-assignment]
  !PORTABILITY: nonstandard usage: initialization of LOGICAL(4) with INTEGER(4) [-Wlogical-integer-assignment]
  data i2/'abcd'/, x7/4habcd/, i3/.true./, l2/1/
  !ERROR: DATA statement value could not be converted to the type 'CHARACTER(KIND=1,LEN=2_8)' of the object 'c4'
  data c2/'abc'/, c3/'a'/, c4/1/
  !ERROR: DATA statement value could not be converted to the type 't' of the object 't2%i'
  !ERROR: DATA statement value could not be converted to the type 'INTEGER(4)' of the object 'i4'
  data t1/t(1)/, t2/1/, i4/t(1)/, t3%i/1.5/
  !WARNING: REAL(4) to INTEGER(4) conversion overflowed [-Wfolding-exception]
  data i5/1e20/, i6/list(2)/
end
