! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! C_LOC, C_FUNLOC, C_F_POINTER and C_SIZEOF.
subroutine test(sized, untyped, n)
  use iso_c_binding
  type sized_type(n)
    integer, len :: n
  end type
  type t
    real, pointer :: p
  end type
  type(c_ptr) :: c
  type(c_funptr) :: f
  real, target :: a(4), none(0), sized(*)
  real :: plain
  type(*), target :: untyped
  character(0), target :: empty
  character(2), target :: two
  logical, target :: l
  real(2), target :: half
  class(*), pointer :: any
  type(sized_type(n)), target :: varying
  real, pointer :: scalar, p(:), q(:, :)
  character(:), pointer :: deferred
  logical, pointer :: lp
  type(t), save, target :: far[*]
  type(t), pointer :: tp
  procedure(), pointer :: proc
  c = c_loc(a)
  c = c_loc(sized)
  c = c_loc(untyped)
  !ERROR: C_LOC() argument must be contiguous
  c = c_loc(a(::2))
  !ERROR: C_LOC() argument may not be a zero-sized array
  c = c_loc(none)
  !ERROR: C_LOC() argument may not be zero-length character
  c = c_loc(empty)
  !WARNING: C_LOC() argument has non-interoperable character length [-Wcharacter-interoperability]
  c = c_loc(two)
  !WARNING: C_LOC() argument has non-interoperable intrinsic type or kind [-Winteroperability]
  c = c_loc(l)
  !ERROR: C_LOC() argument must have an intrinsic type, assumed type, or non-polymorphic derived type with no non-constant length parameter
  c = c_loc(any)
  !ERROR: C_LOC() argument must have an intrinsic type, assumed type, or non-polymorphic derived type with no non-constant length parameter
  c = c_loc(varying)
  !ERROR: C_LOC() argument must be a data pointer or target
  c = c_loc(plain)
  !ERROR: C_LOC() argument must be a data pointer or target
  c = c_loc(proc)
  !ERROR: C_LOC() argument must be a data pointer or target
  c = c_loc(1)
  !ERROR: Dummy argument 'x=' is absent and not OPTIONAL
  c = c_loc()
  !ERROR: Too many actual arguments (2 > 1)
  c = c_loc(a, a)
  !ERROR: Unknown argument keyword 'y='
  c = c_loc(y=a)
  f = c_funloc(proc)
  call c_f_pointer(c, q, [1, 2])
  call c_f_pointer(c, q, [1, 2], [0, 0])
  !ERROR: SHAPE= argument to C_F_POINTER() must have size equal to the rank of FPTR=
  call c_f_pointer(c, q, [1])
  !ERROR: SHAPE= argument to C_F_POINTER() must be a rank-one array.
  call c_f_pointer(c, q, reshape([1, 2], [1, 2]))
  !ERROR: SHAPE= argument to C_F_POINTER() must appear when FPTR= is an array
  call c_f_pointer(c, q)
  !ERROR: LOWER= argument to C_F_POINTER() must have size equal to the rank of FPTR=
  call c_f_pointer(c, q, [1, 2], [1])
  !ERROR: LOWER= argument to C_F_POINTER() must be a rank-one array.
  call c_f_pointer(c, q, [1, 2], reshape([1, 2], [1, 2]))
  !ERROR: SHAPE= argument to C_F_POINTER() may not appear when FPTR= is scalar
  call c_f_pointer(c, scalar, [1])
  !ERROR: LOWER= argument to C_F_POINTER() may not appear when FPTR= is scalar
  call c_f_pointer(c, scalar, lower=[1])
  !ERROR: FPTR= argument to C_F_POINTER() may not have a deferred type parameter
  call c_f_pointer(c, deferred)
  !ERROR: FPTR= argument to C_F_POINTER() may not be a coindexed object
  !ERROR: A coindexed object may not be a pointer target
  call c_f_pointer(c, far[2]%p)
  !ERROR: FPTR= argument to C_F_POINTER() must have a type
  call c_f_pointer(c, proc)
  !ERROR: Actual argument associated with POINTER dummy argument 'fptr=' must also be POINTER unless INTENT(IN)
  call c_f_pointer(c, plain)
  call c_f_pointer(c, any)
  call c_f_pointer(c, lp)
  call c_f_pointer(c, tp)
  !ERROR: CPTR= argument to C_F_POINTER() must be a C_PTR
  call c_f_pointer(f, scalar)
  !ERROR: Dummy argument 'fptr=' is absent and not OPTIONAL
  call c_f_pointer(c)
  !ERROR: Dummy argument 'cptr=' appears more than once
  call c_f_pointer(c, cptr=c)
  !ERROR: A positional actual argument may not appear after any keyword arguments
  call c_f_pointer(cptr=c, scalar)
  !ERROR: Too many actual arguments (5 > 4)
  call c_f_pointer(c, p, [1], [1], [1])
  !ERROR: No specific subroutine of generic 'c_f_procpointer' matches the actual arguments
  call c_f_procpointer(f, scalar)
  !ERROR: No specific function of generic 'c_associated' matches the actual arguments
  print *, c_sizeof(sized), c_sizeof(any), c_associated(c, f)
end
