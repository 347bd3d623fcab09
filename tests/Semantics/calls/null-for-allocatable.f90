! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! NULL() for an allocatable, and interfaces that may or may not agree.
module m
  type t
  contains
    procedure, nopass :: free
  end type
  type finalized
  contains
    final :: finish
  end type
  interface ambiguous
    module procedure on_real, on_integer
  end interface
  interface assignment(=)
    module procedure set
  end interface
contains
  subroutine free
  end
  subroutine finish(x)
    type(finalized) :: x(:)
  end
  subroutine set(x, l)
    real, intent(out) :: x(:)
    logical, intent(in) :: l
  end
  subroutine on_real(p)
    real, pointer :: p
  end
  subroutine on_integer(p)
    integer, pointer :: p
  end
  subroutine plain(a)
    real, allocatable :: a
  end
  subroutine input(a)
    real, allocatable, intent(in) :: a
  end
  subroutine output(a)
    real, allocatable, intent(out) :: a
  end
  subroutine by_n(a, n)
    real :: a(n)
  end
  subroutine by_twice(a, n)
    real :: a(2 * n)
  end
  subroutine takes(p)
    procedure(by_n) :: p
  end
  subroutine packed(x)
    real, asynchronous, contiguous :: x(:)
    !dir$ ignore_tkr(c) x
  end
  subroutine test(ranked, target, maybe)
    real, allocatable :: a
    real, pointer :: p, ranked(..)
    real, target :: target(..), v(4)
    real, asynchronous :: async(4)
    logical, optional :: maybe
    type(t) :: many(2)
    type(finalized) :: f(2)
    procedure(by_n), pointer :: q
    !WARNING: NULL() actual argument 'NULL()' should not be associated with allocatable dummy argument dummy argument 'a=' without INTENT(IN) [-Wnull-actual-for-default-intent-allocatable]
    call plain(null())
    !WARNING: A null allocatable should not be associated with allocatable dummy argument 'a=' without INTENT(IN)
    call plain(null(a))
    !ERROR: ALLOCATABLE dummy argument 'a=' must be associated with an ALLOCATABLE actual argument
    call plain(null(p))
    !PORTABILITY: Allocatable dummy argument 'a=' is associated with NULL() [-Wnull-actual-for-allocatable]
    call input(null())
    call input(null(a))
    !ERROR: ALLOCATABLE dummy argument 'a=' must be associated with an ALLOCATABLE actual argument
    call input(null(p))
    !ERROR: NULL() actual argument 'NULL()' may not be associated with allocatable dummy argument dummy argument 'a=' that is INTENT(OUT) or INTENT(IN OUT)
    call output(null())
    !ERROR: Actual argument associated with INTENT(OUT) dummy argument 'a=' is not definable
    !BECAUSE: 'null(a)' is a null pointer
    call output(null(a))
    call packed(async(::2))
    !PORTABILITY: Base of NOPASS type-bound procedure reference should be scalar [-Wnopass-scalar-base]
    call many%free
    !ERROR: The actual arguments to the generic procedure 'ambiguous' matched multiple specific procedures, perhaps due to use of NULL() without MOLD= or an actual procedure with an implicit interface
    call ambiguous(null())
    !PORTABILITY: Variable 'f([INTEGER(8)::1_8,2_8])' has a vector subscript and will be finalized by non-elemental subroutine 'finish' [-Wvector-subscript-finalization]
    f([1, 2]) = f
    !ERROR: Defined assignment in WHERE must be elemental, but 'set' is not
    where (v > 0) v = .true.
    !ERROR: The left-hand side of a pointer assignment must not be an assumed-rank dummy argument
    ranked => target
    !ERROR: Selector must not be assumed-rank
    associate(x => target)
    end associate
    !ERROR: Associate name 'x' must have a type
    associate(x => free)
    end associate
    !WARNING: ROUND= argument to OUT_OF_RANGE() is an optional dummy argument that must be present at execution [-Woptional-must-be-present]
    print *, out_of_range(1., 1, maybe)
    !PORTABILITY: Implied DO index 'n' uses an object of the same name in its bounds expressions [-Wimplied-do-index-scope]
    print *, [(i, i = 1, n)], [(n, n = 1, n)]
    !ERROR: repeated keyword argument to intrinsic 'sin'
    print *, sin(x=1., x=2.)
    !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
    !WARNING: MOD: P argument is zero [-Wfolding-avoids-runtime-crash]
    print *, mod(1, 0), mod(1., 0.)
    !WARNING: MODULO: P argument is zero [-Wfolding-avoids-runtime-crash]
    !WARNING: overflow on multiplication [-Wfolding-exception]
    print *, modulo(1., 0.), dot_product([1e30], [1e30])
    !WARNING: REAL/COMPLEX 0**0 is not defined [-Wfolding-exception]
    print *, 0.**0.
    !ERROR: DIM=0 dimension must be positive
    print *, lbound(v, 0)
  end
end
