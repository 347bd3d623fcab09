! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! ASSOCIATED, NULL, TRANSFER, MOVE_ALLOC, and inquiries about bounds and types.
module m
  type t
    real, pointer :: p(:)
  end type
  type holder
    real, allocatable :: a
  end type
  type ordered
    sequence
    integer :: i
  end type
contains
  function data_pointer()
    real, pointer :: data_pointer(:)
    data_pointer => null()
  end
  subroutine sub(x)
    character(*) :: x
  end
  subroutine fixed(x)
    character(2) :: x
  end
  subroutine association(ranked, intent_in)
    real, pointer :: p(:), ranked(..), scalar
    real, pointer, intent(in) :: intent_in
    real, target :: a(3)
    real :: plain(3)
    real, allocatable :: held(:)
    integer, target :: whole(3)
    type(t), save :: far[*]
    procedure(sub), pointer :: proc
    print *, associated(p, a), associated(proc, sub)
    !ERROR: POINTER= argument 'proc' is a procedure pointer but the TARGET= argument 'a' is not a procedure or procedure pointer
    !ERROR: POINTER= argument and TARGET= argument have incompatible ranks 0 and 1
    print *, associated(proc, a)
    !ERROR: POINTER= argument 'proc' is a procedure pointer but the TARGET= argument 'data_pointer()' is not a procedure or procedure pointer
    !ERROR: POINTER= argument and TARGET= argument have incompatible ranks 0 and 1
    print *, associated(proc, data_pointer())
    !ERROR: Procedure pointer 'proc' associated with incompatible procedure designator 'fixed': incompatible dummy argument #1: assumed-length character vs explicit-length character
    print *, associated(proc, fixed)
    !ERROR: Subroutine pointer 'proc' may not be associated with function designator 'data_pointer'
    print *, associated(proc, data_pointer)
    !ERROR: POINTER= argument 'p' is an object pointer but the TARGET= argument 'sub' is not a variable
    !ERROR: POINTER= argument and TARGET= argument have incompatible ranks 1 and 0
    print *, associated(p, sub)
    !ERROR: TARGET= argument 'p' may not be assumed-rank when POINTER= argument is not
    print *, associated(p, ranked)
    print *, associated(ranked, p)
    !ERROR: TARGET= argument 'a([INTEGER(8)::1_8,2_8])' may not have a vector subscript or coindexing
    print *, associated(p, a([1, 2]))
    !ERROR: TARGET= argument 'far[2_8]%p' may not have a vector subscript or coindexing
    print *, associated(p, far[2]%p)
    print *, associated(far[2]%p)
    !ERROR: TARGET= argument 'plain' must have either the POINTER or the TARGET attribute
    print *, associated(p, plain)
    !ERROR: Arguments of ASSOCIATED() must be a pointer and an optional valid target
    print *, associated(p, whole)
    !ERROR: POINTER= argument and TARGET= argument have incompatible ranks 1 and 0
    print *, associated(p, a(1))
    !ERROR: POINTER= argument 'p' is an object pointer but the TARGET= argument 'a+1._4' is not a variable
    print *, associated(p, a + 1)
    !ERROR: POINTER= argument 'scalar' is an object pointer but the TARGET= argument '1._4' is not a variable
    print *, associated(scalar, 1.)
    print *, associated(null())
    !PORTABILITY: POINTER= argument of ASSOCIATED() is required by some other compilers to be a pointer [-Wportability]
    print *, associated(null(p), a)
    !ERROR: A NULL() allocatable is not allowed for 'pointer=' intrinsic argument
    print *, associated(null(held))
    !ERROR: A NULL() allocatable is not allowed for 'target=' intrinsic argument
    print *, associated(p, null(held))
    !PORTABILITY: POINTER= argument of ASSOCIATED() is required by some other compilers to be a pointer [-Wportability]
    print *, associated(data_pointer(), a)
    !PORTABILITY: POINTER= argument of ASSOCIATED() is required by some other compilers to be a valid left-hand side of a pointer assignment statement [-Wportability]
    !BECAUSE: 'intent_in' is an INTENT(IN) dummy argument
    print *, associated(intent_in, scalar)
    !ERROR: POINTER= argument of ASSOCIATED() must be a pointer
    print *, associated(a)
    !ERROR: POINTER= argument of ASSOCIATED() must be a pointer
    print *, associated(sub)
    !ERROR: Argument of ALLOCATED() must be an ALLOCATABLE object or component
    !ERROR: A NULL() pointer is not allowed for 'scalar=' intrinsic argument
    print *, allocated(p), allocated(null(held)), allocated(null())
    !ERROR: MOLD= argument to NULL() must be a pointer or allocatable
    p => null(a)
    !ERROR: MOLD= argument to NULL() must not be assumed-rank
    p => null(ranked)
    !ERROR: MOLD= argument to NULL() must be a pointer or allocatable
    p => null(1.)
    p => null(null())
    p => null(null(p))
    p => null(data_pointer())
    !ERROR: A NULL() allocatable is not allowed for 'array=' intrinsic argument
    !ERROR: A NULL() allocatable is not allowed for 'a=' intrinsic argument
    !ERROR: A NULL() pointer is not allowed for 'a=' intrinsic argument
    !ERROR: A NULL() pointer is not allowed for 'string=' intrinsic argument
    print *, size(null(held)), kind(null(p)), abs(null(held)), abs(null(scalar)), len(null())
  end
  subroutine transfers(maybe, poly, n)
    integer, optional :: maybe
    class(t) :: poly
    integer, pointer :: count
    character(0) :: nothing(1)
    character(n) :: some
    type(holder) :: h
    print *, transfer(1, [1.], 2)
    !ERROR: Element size of MOLD= array may not be zero when SOURCE= is not empty
    print *, transfer(1, nothing)
    !WARNING: Element size of MOLD= array may not be zero unless SOURCE= is empty [-Wvoid-mold]
    print *, transfer(some, nothing)
    print *, transfer(1, '', 2)
    !ERROR: SIZE= argument may not be the optional dummy argument 'maybe'
    print *, transfer(1, 1., maybe)
    !WARNING: SIZE= argument that is allocatable or pointer must be present at execution; parenthesize to silence this warning [-Wtransfer-size-presence]
    print *, transfer(1, 1., count)
    print *, transfer(1, 1., (count))
    !WARNING: Source of TRANSFER is polymorphic [-Wpolymorphic-transfer-arg]
    print *, transfer(poly, 1)
    !WARNING: Source of TRANSFER contains allocatable or pointer component %a [-Wpointer-component-transfer-arg]
    print *, transfer(h, 1)
    !WARNING: Mold of TRANSFER contains allocatable or pointer component %a [-Wpointer-component-transfer-arg]
    h = transfer(1_8, h)
    !PORTABILITY: TRANSFER(BOZ literal) is not standard [-Wtransfer-boz]
    print *, transfer(z'1', 1)
    !ERROR: Actual argument for 'source=' may not be a procedure
    print *, transfer(sub, 1)
    print *, transfer(1, 1, -1)
  end
  subroutine bounds(sized, ranked, maybe, short, poly)
    real :: sized(2, *), ranked(..), a(2, 2), v(2)
    integer, optional :: maybe
    integer(2), optional :: short
    integer, allocatable :: dimension, extents(:)
    class(t), allocatable :: poly
    type(t), allocatable :: mono
    type(ordered) :: o
    print *, size(sized, 1), lbound(sized)
    !ERROR: A dim= argument is required for 'size' when the array is assumed-size
    print *, size(sized)
    !ERROR: DIM=2 dimension is out of range for rank-2 assumed-size array
    print *, size(sized, 2)
    !ERROR: A dim= argument is required for 'ubound' when the array is assumed-size
    print *, ubound(sized)
    !ERROR: DIM=2 dimension is out of range for rank-2 assumed-size array
    print *, ubound(sized, 2)
    !ERROR: The 'source=' argument to the intrinsic function 'shape' may not be assumed-size
    print *, shape(sized)
    print *, sizeof(sized)
    print *, sum(sized)
    !ERROR: DIM=3 dimension is out of range for rank-2 array
    print *, size(a, 3)
    !ERROR: DIM=0 dimension must be positive
    print *, size(a, 0)
    !ERROR: DIM=-1 dimension must be positive
    print *, lbound(a, -1)
    !ERROR: DIM=16 dimension is too large for any array (maximum rank 15)
    !ERROR: DIM=0 dimension must be positive
    print *, lbound(ranked, 16), ubound(ranked, 0)
    !WARNING: The actual argument for DIM= is optional, pointer, or allocatable, and may not be absent during execution; parenthesize to silence this warning [-Woptional-must-be-present]
    print *, sum(a, maybe)
    !WARNING: The actual argument for DIM= is optional, pointer, or allocatable, and it is assumed to be present and equal to 1 at execution time [-Woptional-must-be-present]
    print *, sum(v, maybe)
    !WARNING: The actual argument for DIM= is optional, pointer, or allocatable, and may not be absent during execution; parenthesize to silence this warning [-Woptional-must-be-present]
    print *, maxloc(a, dimension)
    !ERROR: The value of DIM= (3) may not be greater than 2
    print *, sum(a, 3)
    !ERROR: The value of DIM= (0) may not be less than 1
    print *, sum(a, 0)
    !ERROR: Assumed-rank array cannot be forwarded to 'array=' argument
    print *, sum(ranked)
    !ERROR: An actual argument to MAX/MIN requiring data conversion may not be OPTIONAL, POINTER, or ALLOCATABLE
    print *, max(1, 2, short)
    !ERROR: An actual argument to MAX/MIN requiring data conversion may not be OPTIONAL, POINTER, or ALLOCATABLE
    print *, max(1_8, 2_8, dimension)
    print *, max(1, 2, maybe)
    !ERROR: 'shape=' argument must be a vector of known size
    print *, reshape(a, extents)
    !ERROR: 'shape=' argument must be an array of rank 1
    print *, reshape(a, 4)
    !ERROR: 'shape=' argument must be a vector of at most 15 elements (has 16)
    print *, reshape(a, [(1, i = 1, 16)])
    print *, reshape(a, [integer ::])
    !ERROR: 'shape=' argument must be an array of rank 1
    print *, reshape(a, reshape([4], [1, 1]))
    !ERROR: Actual argument for 'a=' has type 'ordered', but was expected to be an extensible or unlimited polymorphic type
    !ERROR: Actual argument for 'mold=' has bad type 'INTEGER(4)', expected extensible or unlimited polymorphic type
    print *, same_type_as(o, poly), extends_type_of(poly, 1)
    !ERROR: Actual argument for 'a=' may not be a procedure
    !ERROR: Actual argument for 'a=' may not be a procedure
    !ERROR: Actual argument for 'x=' may not be a procedure
    print *, storage_size(sub), rank(sub), kind(sub)
    !ERROR: Argument of LOC() must be an object or procedure
    print *, loc(1), loc(sub), loc(a)
    !ERROR: Argument of PRESENT() must be the name of a whole OPTIONAL dummy argument
    !ERROR: Argument of PRESENT() must be the name of a whole OPTIONAL dummy argument
    !ERROR: Argument of PRESENT() must be the name of a whole OPTIONAL dummy argument
    print *, present(a), present(maybe + 1), present((maybe))
    !WARNING: is_contiguous() is always true for named constants and subobjects of named constants [-Wconstant-is-contiguous]
    print *, out_of_range(1., 1, maybe > 0), is_contiguous([1, 2])
    !ERROR: Actual argument for 'a=' has bad type or kind 'REAL(4)'
    !ERROR: Actual argument for 'a=' has bad type or kind 'INTEGER(8)'
    !PORTABILITY: Argument types do not match specific intrinsic 'amax0' requirements; using 'max' generic instead and converting the result to REAL(4) if needed [-Wuse-generic-intrinsic-when-specific-doesnt-match]
    !ERROR: Actual argument for 'x=' has bad type or kind 'REAL(8)'
    print *, dabs(1.), iabs(1_8), amax0(1_8, 2_8), alog(1d0)
    !ERROR: When MOVE_ALLOC(FROM=) is polymorphic, TO= must also be polymorphic
    call move_alloc(poly, mono)
    call move_alloc(mono, poly)
    !ERROR: 'to=' argument has unacceptable rank 1
    call move_alloc(a, v)
    !ERROR: 'to=' argument has unacceptable rank 0
    call move_alloc(extents, dimension)
    !WARNING: FREE should only be used with Cray pointers
    call free(maybe)
    !ERROR: too many actual arguments for intrinsic 'free'
    call free(maybe, maybe)
    call random_seed(size=n, put=extents)
    call random_seed(put=[1], get=extents)
    call mvbits(1, 30, 4, n, 0)
    !ERROR: Actual argument for 'count=' has bad type 'REAL(4)'
    call system_clock(count=x)
    !ERROR: The 'harvest=' argument to the intrinsic procedure 'random_number' may not be assumed-size
    call random_number(sized)
  end
end
