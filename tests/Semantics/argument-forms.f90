! RUN: %python %S/test_errors.py %s %flang_fc1
! Actual arguments of unusual form: null pointers, assumed rank and type, parts of elements, and volatile data.
module callees
  type pair
    real :: first, second
  end type
contains
  subroutine plain(x)
    real :: x
  end
  subroutine sized(x)
    real :: x(2)
  end
  subroutine unsized(x)
    real :: x(*)
  end
  subroutine text(x)
    character(*) :: x(*)
  end
  subroutine held(x)
    real, allocatable, intent(in) :: x
  end
  subroutine anything(x)
    class(*) :: x
  end
  subroutine any_rank(x)
    type(*) :: x(..)
  end
  subroutine any_shape(x)
    type(*) :: x(:)
  end
  pure subroutine aim(x)
    real, pointer :: x
  end
end

subroutine nulls(p, a)
  use callees
  real, pointer :: p
  real, allocatable :: a
  !ERROR: Actual argument 'NULL()' associated with dummy argument 'x=' is not a variable or typed expression
  call plain(null())
  !ERROR: Actual argument associated with dummy argument 'x=' may not be null pointer null(p)
  call plain(null(p))
  !ERROR: ALLOCATABLE dummy argument 'x=' must be associated with an ALLOCATABLE actual argument
  call held(null(p))
  call held(null(a))
  !ERROR: Actual argument 'z'ff'' associated with dummy argument 'x=' is not a variable or typed expression
  call anything(z'ff')
end

subroutine ranks(r, c, t, pairs)
  use callees
  real :: r(..)
  character(*) :: c(..)
  type(*) :: t(3, *)
  type(pair) :: pairs(4)
  call unsized(r)
  !ERROR: Assumed-rank array may not be associated with a dummy argument that is not assumed-rank
  call sized(r)
  !ERROR: Assumed-rank character array may not be associated with a dummy argument that is not assumed-rank
  call text(c)
  call any_rank(t(1:2, 1:2))
  !ERROR: Scalar actual argument may not be associated with assumed-shape dummy argument 'x='
  call any_shape(t(1, 1))
  !ERROR: Whole scalar actual argument may not be associated with a dummy argument 'x=' array
  call unsized(pairs(1)%first)
end

subroutine changing(v, a)
  real, volatile :: v(4)
  real, asynchronous :: a
  !ERROR: VOLATILE argument 'v' requires an explicit interface
  call first(v)
  call second(a)
  call third(v(1))
end

pure real function drawn(p)
  use callees
  real, pointer :: p, own
  call aim(own)
  !ERROR: A pure subprogram may not use 'p' as the target of pointer assignment because it is a POINTER dummy argument of a pure function
  call aim(p)
  !ERROR: Procedure 'random_number' referenced in pure subprogram 'drawn' must be pure too
  call random_number(drawn)
end

subroutine old_style(a, b)
  real :: a(1), b(2)
  !WARNING: subscript 2 is greater than upper bound 1 for dimension 1 of array
  a(2) = 0
  !ERROR: subscript 3 is greater than upper bound 2 for dimension 1 of array
  b(3) = 0
end
