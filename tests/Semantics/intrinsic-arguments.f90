! RUN: %python %S/test_errors.py %s %flang_fc1
! The keywords, types and ranks of the arguments of intrinsic procedures.
subroutine arguments(sized, any_rank, maybe, untyped)
  use iso_c_binding
  real :: x, v(3), w(4), m(2, 2), sized(*), any_rank(..)
  real, optional :: maybe
  type(*) :: untyped
  real, pointer :: p, pv(:)
  real, allocatable :: a(:), b(:, :)
  real, target :: t
  integer, target :: n
  type(c_ptr) :: address
  x = sin(x=1.) + max(1., a3=2., a2=3.) + sum(m, mask=m > 0) + dsqrt(2d0) + amax0(1, 2)
  n = size(sized, kind=4, dim=n) + rank(any_rank) + iand(n, z'ff')
  !ERROR: Actual argument for 'x=' has bad type 'INTEGER(4)'
  x = sin(1)
  !ERROR: unknown keyword argument to intrinsic 'sin'
  x = sin(y=1.)
  !ERROR: too many actual arguments for intrinsic 'sin'
  x = sin(1., 2.)
  !ERROR: keyword argument to intrinsic 'sin' was supplied positionally by an earlier actual argument
  x = sin(1., x=2.)
  !ERROR: missing mandatory 'x=' argument
  x = atan2(1.)
  !ERROR: argument keyword 'b2=' is not known in call to 'max'
  x = max(1., b2=2.)
  !ERROR: Actual argument for 'x=' has bad type or kind 'REAL(4)'
  x = dsin(1.)
  !ERROR: Assumed-rank array cannot be forwarded to 'x=' argument
  x = sin(any_rank)
  !ERROR: Assumed type TYPE(*) dummy argument not allowed for 'a=' intrinsic argument
  x = abs(untyped)
  !ERROR: A NULL() pointer is not allowed for 'a=' intrinsic argument
  x = abs(null())
  !ERROR: Typeless (BOZ) not allowed for 'a=' argument
  x = abs(z'1')
  !ERROR: Typeless (BOZ) not allowed for both 'i=' & 'j=' arguments
  n = iand(z'1', z'2')
  !ERROR: 'kind=' argument must be a constant scalar integer whose value is a supported kind for the intrinsic result type
  n = int(x, kind=3)
  !ERROR: 'array=' argument has unacceptable rank 0
  n = size(x)
  !ERROR: A dim= argument is required for 'size' when the array is assumed-size
  n = size(sized)
  !ERROR: DIM=2 dimension is out of range for rank-1 array
  n = size(v, 2)
  !ERROR: The value of DIM= (3) may not be greater than 2
  v = sum(m, dim=3)
  !ERROR: Rank of 'array=' argument is 1, but 'mask=' argument has rank 2
  v = sum(v, mask=m > 0)
  !ERROR: Dimension 1 of actual argument (v) corresponding to dummy argument #1 ('y') has extent 3, but actual argument (w) corresponding to dummy argument #2 ('x') has extent 4
  v = atan2(v, w)
  !ERROR: Whole assumed-size array 'sized' may not be used as an argument to an elemental procedure
  v = sin(sized)
  x = sum(sized)
  !ERROR: Actual argument for 'shape=' has bad type 'REAL(4)'
  m = reshape(v, v)
  m = reshape(v, [2, 2])
  !ERROR: 'matrix=' argument has unacceptable rank 1
  m = transpose(v)
  if (present(maybe)) x = maybe
  !ERROR: Argument of PRESENT() must be the name of a whole OPTIONAL dummy argument
  if (present(x)) x = 0
  !ERROR: Argument of ALLOCATED() must be an ALLOCATABLE object or component
  if (allocated(p)) x = 0
  if (associated(p, t)) x = 0
  !ERROR: POINTER= argument of ASSOCIATED() must be a pointer
  if (associated(x)) x = 0
  !ERROR: TARGET= argument 'x' must have either the POINTER or the TARGET attribute
  if (associated(p, x)) x = 0
  !ERROR: Arguments of ASSOCIATED() must be a pointer and an optional valid target
  if (associated(p, n)) x = 0
  !ERROR: POINTER= argument and TARGET= argument have incompatible ranks 0 and 1
  if (associated(p, pv)) x = 0
  !ERROR: POINTER= argument 'p' is an object pointer but the TARGET= argument '1._4' is not a variable
  if (associated(p, 1.)) x = 0
  !ERROR: 'to=' argument has unacceptable rank 2
  call move_alloc(a, b)
  !ERROR: Argument #2 to MOVE_ALLOC must be allocatable
  call move_alloc(a, v)
  !ERROR: Actual argument associated with INTENT(OUT) dummy argument 'time=' is not definable
  !BECAUSE: '1._4' is not a variable or pointer
  call cpu_time(1.)
  !ERROR: RANDOM_SEED must have either 1 or no arguments
  call random_seed(size=n, put=[1])
  address = c_loc(t)
  !ERROR: C_LOC() argument must be a data pointer or target
  address = c_loc(x)
  call c_f_pointer(address, pv, [3])
  !ERROR: SHAPE= argument to C_F_POINTER() must appear when FPTR= is an array
  call c_f_pointer(address, pv)
  !ERROR: SHAPE= argument to C_F_POINTER() may not appear when FPTR= is scalar
  call c_f_pointer(address, p, [3])
  !ERROR: Actual argument associated with POINTER dummy argument 'fptr=' must also be POINTER unless INTENT(IN)
  call c_f_pointer(address, x)
  !ERROR: CPTR= argument to C_F_POINTER() must be a C_PTR
  call c_f_pointer(n, p)
end
