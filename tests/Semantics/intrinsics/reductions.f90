! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The OPERATION= of REDUCE and CO_REDUCE.
module m
  type t
  end type
contains
  pure real function add(a, b)
    real, intent(in) :: a, b
    add = a + b
  end
  real function impure(a, b)
    impure = a + b
  end
  pure real function one(a)
    real, intent(in) :: a
    one = a
  end
  pure function array(a, b)
    real, intent(in) :: a, b
    real :: array(2)
    array = a + b
  end
  pure integer function whole(a, b)
    real, intent(in) :: a, b
    whole = a + b
  end
  pure real function mixed(a, b)
    integer, intent(in) :: a, b
    mixed = a + b
  end
  pure real function maybe(a, b)
    real, intent(in), optional :: a, b
    maybe = 0
  end
  pure real function unlike(a, b)
    real, value :: a
    real, intent(in) :: b
    unlike = a + b
  end
  pure real function higher(a, b)
    procedure(one) :: a, b
    higher = 0
  end
  pure real function bound(a, b) bind(c)
    real, intent(in) :: a, b
    bound = a + b
  end
  pure function allocated(a, b)
    real, intent(in) :: a, b
    real, allocatable :: allocated
    allocated = a + b
  end
  pure subroutine none(a, b)
    real, intent(in) :: a, b
  end
  subroutine test(x)
    real :: x(3), empty(0), flat(2, 0)
    real, external :: implicit
    print *, reduce(x, add)
    !ERROR: OPERATION= argument of REDUCE() must be a pure function of two data arguments
    print *, reduce(x, impure)
    !ERROR: OPERATION= argument of REDUCE() must be a pure function of two data arguments
    print *, reduce(x, one)
    !ERROR: OPERATION= argument of REDUCE() must be a scalar function
    print *, reduce(x, array)
    !ERROR: OPERATION= argument of REDUCE() must have the same type as ARRAY=
    print *, reduce(x, whole)
    !ERROR: Arguments of OPERATION= procedure of REDUCE() must be both scalar of the same type as ARRAY=, and neither allocatable, pointer, polymorphic, nor optional
    print *, reduce(x, mixed)
    !ERROR: Arguments of OPERATION= procedure of REDUCE() must be both scalar of the same type as ARRAY=, and neither allocatable, pointer, polymorphic, nor optional
    print *, reduce(x, maybe)
    !ERROR: If either argument of the OPERATION= procedure of REDUCE() has the ASYNCHRONOUS, TARGET, or VALUE attribute, both must have that attribute
    print *, reduce(x, unlike)
    !ERROR: OPERATION= argument of REDUCE() may not have dummy procedure arguments
    print *, reduce(x, higher)
    !ERROR: A BIND(C) OPERATION= argument of REDUCE() is not supported
    print *, reduce(x, bound)
    print *, reduce(x, allocated)
    !ERROR: OPERATION= argument of REDUCE() must be a pure function of two data arguments
    print *, reduce(x, none)
    !ERROR: OPERATION= argument of REDUCE() must be a pure function of two data arguments
    print *, reduce(x, implicit)
    !ERROR: OPERATION= argument of REDUCE() must be a pure function of two data arguments
    print *, reduce(x, 1.)
    !ERROR: IDENTITY= must be present when the array is empty and the result is scalar
    print *, reduce(empty, add)
    print *, reduce(empty, add, identity=0.)
    !ERROR: IDENTITY= must be present when DIM=2 and the array has zero extent on that dimension
    print *, reduce(flat, add, dim=2)
    print *, reduce(flat, add, dim=1)
    !ERROR: MASK= has no .TRUE. element, so IDENTITY= must be present
    print *, reduce(x, add, mask=.false.)
    !ERROR: MASK= has no .TRUE. element, so IDENTITY= must be present
    print *, reduce(x, add, mask=[.false., .false., .false.])
    call co_reduce(x, add)
    !ERROR: OPERATION= argument of CO_REDUCE() must be a pure function of two data arguments
    call co_reduce(x, impure)
    !ERROR: OPERATION= argument of CO_REDUCE() must be a pure function of two data arguments
    call co_reduce(x, one)
    !ERROR: OPERATION= argument of CO_REDUCE() must be a scalar function
    call co_reduce(x, array)
    !ERROR: OPERATION= argument of CO_REDUCE() must have the same type as A=
    call co_reduce(x, whole)
    !ERROR: Arguments of OPERATION= procedure of CO_REDUCE() must be both scalar of the same type as A=, and neither allocatable, pointer, polymorphic, nor optional
    call co_reduce(x, mixed)
    !ERROR: Arguments of OPERATION= procedure of CO_REDUCE() must be both scalar of the same type as A=, and neither allocatable, pointer, polymorphic, nor optional
    call co_reduce(x, maybe)
    !ERROR: If either argument of the OPERATION= procedure of CO_REDUCE() has the ASYNCHRONOUS, TARGET, or VALUE attribute, both must have that attribute
    call co_reduce(x, unlike)
    !ERROR: OPERATION= argument of CO_REDUCE() may not have dummy procedure arguments
    call co_reduce(x, higher)
    !ERROR: A BIND(C) OPERATION= argument of CO_REDUCE() is not supported
    call co_reduce(x, bound)
    !ERROR: Result of OPERATION= procedure of CO_REDUCE() must be scalar and neither allocatable, pointer, nor polymorphic
    call co_reduce(x, allocated)
    !ERROR: OPERATION= argument of CO_REDUCE() must be a pure function of two data arguments
    call co_reduce(x, none)
    !ERROR: OPERATION= argument of CO_REDUCE() must be a pure function of two data arguments
    call co_reduce(x, implicit)
    !ERROR: Actual argument associated with INTENT(IN OUT) dummy argument 'a=' is not definable
    !BECAUSE: 'x+1._4' is not a variable or pointer
    call co_reduce(x + 1, add)
  end
end
