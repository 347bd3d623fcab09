! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What a DATA statement may initialize (8.6.7).
module m
  real :: used
end
function objects(dummy, n) result(r)
  use m
  type t
    real :: v(2)
    real, pointer :: p(:)
    type(t), pointer :: next
  end type
  type(t), save :: object, far[*], many(2)
  real :: a(2), automatic(n)
  real, allocatable :: held
  real, parameter :: constant(2) = 1
  real, external :: outside
  character(2) :: c
  procedure(), pointer :: proc
  common blank
  data a/1., 2./
  !ERROR: Dummy argument 'dummy' must not be initialized in a DATA statement
  !ERROR: Function result 'r' must not be initialized in a DATA statement
  !ERROR: USE-associated object 'used' must not be initialized in a DATA statement
  !ERROR: Automatic variable 'automatic' must not be initialized in a DATA statement
  !ERROR: Allocatable 'held' must not be initialized in a DATA statement
  !PORTABILITY: Blank COMMON object 'blank' in a DATA statement is not standard [-Wdata-stmt-extensions]
  data dummy/1./, r/1./, used/1./, automatic/1./, held/1./, blank/1./
  !ERROR: Data object must not be a coindexed variable
  !ERROR: Data object must not contain pointer 'next' as a non-rightmost part
  !ERROR: Rightmost data object pointer 'p' must not be subscripted
  data far[2]%v/2*1./, object%next%v/2*1./, object%p(1)/1./, object%p/null()/
  !ERROR: Data object variable must not be a function reference
  !ERROR: Procedure 'outside' must not be initialized in a DATA statement
  !PORTABILITY: Procedure pointer 'proc' in a DATA statement is not standard [-Wdata-stmt-extensions]
  !ERROR: Data statement object must be a variable
  data outside(1)/1./, outside/1./, proc/null()/, constant/2*1./
  !ERROR: Data implied do object must be a variable
  data (constant(i), i = 1, 2)/2*1./
  !ERROR: Data object must have constant subscripts
  data (many(i)%v(n), i = 1, 2)/2*1./
  !ERROR: Must be a scalar value, but is a rank-1 array
  data (many(i)%v, i = 1, 2)/4*1./
  !ERROR: Must be a constant value
  data (a(i), i = 1, n)/1./
  !ERROR: Must have INTEGER type, but is REAL(4)
  data (a(x), x = 1, 2)/2*1./
contains
  subroutine inner
    !ERROR: Host-associated object 'a' must not be initialized in a DATA statement
    data a/1., 2./
  end
end
subroutine typed_later
  implicit none
  data x/1./
  !PORTABILITY: 'x' appeared in a DATA statement before its type was declared under IMPLICIT NONE(TYPE) [-Wforward-ref-implicit-none-data]
  real :: x
  data y/1/
  !PORTABILITY: 'y' appeared in a DATA statement before its type was declared under IMPLICIT NONE(TYPE) [-Wforward-ref-implicit-none-data]
  integer :: y
end
subroutine shaped_later
  data x/1./
  !ERROR: 'x' was initialized earlier as a scalar
  dimension x(2)
end
