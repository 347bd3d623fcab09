! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Coarrays and coindexed objects as actual arguments (15.5.2.5 to 15.5.2.9).
module m
  type plain
    integer :: i
  end type
  type holder
    real, allocatable :: a(:)
  end type
  type pointing
    real, pointer :: p
  end type
  type spread
    real, allocatable :: c[:]
  end type
  real :: scalar[*], array(4)[*], local(4)
  real, volatile :: changing[*]
  real, allocatable :: one(:)[:], two(:)[:, :], none(:)
  type(holder) :: h[*]
  type(pointing) :: p[*]
  class(plain), allocatable :: poly[:]
  type(spread) :: s
  type(spread), volatile :: vs
contains
  subroutine coarray(x)
    real :: x[*]
  end
  subroutine volatile_coarray(x)
    real, volatile :: x[*]
  end
  subroutine explicit(x)
    real :: x(2)[*]
  end
  subroutine packed(x)
    real, contiguous :: x(:)[*]
  end
  subroutine allocatable(x)
    real, allocatable :: x(:)
  end
  subroutine allocatable_in(x)
    real, allocatable, intent(in) :: x(:)
  end
  subroutine allocatable_out(x)
    real, allocatable, intent(out) :: x(:)
  end
  subroutine allocatable_coarray(x)
    real, allocatable :: x(:)[:]
  end
  subroutine asynchronous(x)
    real, asynchronous :: x
  end
  subroutine holds(x, y, z)
    type(holder), optional :: x
    type(holder), optional, intent(in) :: y
    type(holder), optional, value :: z
  end
  subroutine points(x)
    type(pointing) :: x
  end
  subroutine polymorphic(x)
    class(plain) :: x
  end
  subroutine sequence(x)
    real :: x(*)
  end
  subroutine spreads(x, y)
    type(spread), optional :: x
    type(spread), optional, volatile :: y
  end
  subroutine pointer(x)
    real, pointer :: x
  end
  subroutine test(shaped)
    real :: shaped(:)[*]
    call coarray(scalar)
    !ERROR: Actual argument associated with coarray dummy argument 'x=' must be a coarray
    call coarray(local(1))
    !ERROR: Actual argument associated with coarray dummy argument 'x=' must be a coarray
    call coarray(scalar[1])
    !ERROR: Actual argument associated with coarray dummy argument 'x=' must be a coarray
    call coarray(1.)
    !ERROR: VOLATILE coarray may not be associated with non-VOLATILE coarray dummy argument 'x='
    call coarray(changing)
    !ERROR: non-VOLATILE coarray may not be associated with VOLATILE coarray dummy argument 'x='
    call volatile_coarray(scalar)
    call volatile_coarray(changing)
    call explicit(array)
    !ERROR: Actual argument associated with coarray dummy argument 'x=' (not assumed shape or rank) must be simply contiguous
    call explicit(array(1:4:2))
    !ERROR: Actual argument associated with coarray dummy argument 'x=' (not assumed shape or rank) must be simply contiguous
    call explicit(shaped)
    !ERROR: Actual argument associated with a CONTIGUOUS coarray dummy argument 'x=' must be simply contiguous
    call packed(shaped)
    !ERROR: Actual argument associated with a CONTIGUOUS coarray dummy argument 'x=' must be simply contiguous
    call packed(array(::2))
    call packed(array(2:3))
    !ERROR: ALLOCATABLE dummy argument 'x=' is not a coarray but actual argument has corank 1
    call allocatable(one)
    !ERROR: ALLOCATABLE dummy argument 'x=' must have INTENT(IN) to be associated with a coindexed actual argument
    call allocatable(h[2]%a)
    call allocatable_in(h[2]%a)
    !ERROR: ALLOCATABLE dummy argument 'x=' is not a coarray but actual argument has corank 1
    call allocatable_in(one)
    !ERROR: ALLOCATABLE coarray 'one' may not be associated with INTENT(OUT) dummy argument 'x='
    !ERROR: ALLOCATABLE dummy argument 'x=' is not a coarray but actual argument has corank 1
    call allocatable_out(one)
    !ERROR: ALLOCATABLE or POINTER dummy argument 'x=' has corank 1 but actual argument has corank 2
    call allocatable_coarray(two)
    !ERROR: Actual argument associated with coarray dummy argument 'x=' must be a coarray
    call allocatable_coarray(none)
    call allocatable_coarray(one)
    !ERROR: Coindexed ASYNCHRONOUS or VOLATILE actual argument may not be associated with dummy argument 'x=' with ASYNCHRONOUS or VOLATILE attributes unless VALUE
    call asynchronous(changing[2])
    call asynchronous(changing)
    !ERROR: Coindexed actual argument with ALLOCATABLE ultimate component '%a' must be associated with a dummy argument 'x=' with VALUE or INTENT(IN) attributes
    call holds(h[2])
    call holds(y=h[2], z=h[3])
    !ERROR: Coindexed object 'p' with POINTER ultimate component '%p' cannot be associated with dummy argument 'x='
    call points(p[2])
    !ERROR: Coindexed polymorphic object may not be associated with a polymorphic dummy argument 'x='
    call polymorphic(poly[2])
    !ERROR: Coindexed scalar actual argument must be associated with a scalar dummy argument 'x='
    call sequence(array(1)[2])
    call sequence(array(:)[2])
    call spreads(s, vs)
    !ERROR: VOLATILE attribute must match for dummy argument 'x=' when actual argument has a coarray ultimate component '%c'
    call spreads(vs)
    !ERROR: VOLATILE attribute must match for dummy argument 'y=' when actual argument has a coarray ultimate component '%c'
    call spreads(y=s)
    !ERROR: A coindexed object may not be a pointer target
    call pointer(p[2]%p)
    call implicit(scalar[2], scalar, h[2], poly)
  end
end
