! RUN: %python %S/test_errors.py %s %flang_fc1
! DATA and NAMELIST.
module owned
  integer :: shared
  integer, private :: hidden
  !ERROR: A PRIVATE namelist group object 'hidden' must not be in a PUBLIC namelist
  namelist /open/ shared, hidden
  namelist /closed/ hidden
  private :: closed
end

subroutine objects(dummy, rest)
  use owned
  type :: pair
    integer :: first, second(2)
  end type
  integer :: dummy, rest(*), automatic(dummy), given = 1, table(2, 3), row(4), n
  integer, allocatable :: dynamic
  integer, pointer :: link(:)
  type(pair) :: one, many(2)
  character(4) :: word
  !ERROR: A namelist group object 'rest' must not be assumed-size
  namelist /group/ rest
  data ((table(i, j), i = 1, 2), j = 1, 3) / 2 * 0, 1, 2, 3, 4 /
  data one / pair(1, [2, 3]) /, many%first / 2 * 7 /, word(2:3) / 'ab' /, link / null() /
  !ERROR: USE-associated object 'shared' must not be initialized in a DATA statement
  data shared / 1 /
  !ERROR: Dummy argument 'dummy' must not be initialized in a DATA statement
  data dummy / 1 /
  !ERROR: Automatic variable 'automatic' must not be initialized in a DATA statement
  data automatic(1) / 1 /
  !ERROR: Default-initialized 'given' must not be initialized in a DATA statement
  data given / 2 /
  !ERROR: Allocatable 'dynamic' must not be initialized in a DATA statement
  data dynamic / 1 /
  !ERROR: Target of pointer 'link' must not be initialized in a DATA statement
  data link(1) / 1 /
  !ERROR: Data object must have constant subscripts
  data row(n) / 1 /
  !ERROR: Data implied do structure component must be subscripted
  data (one%first, i = 1, 1) / 1 /
end

subroutine values
  integer, parameter :: pair(2) = [1, 2], minus = -1
  integer :: a(3), b(3), c(3), d(2, 2), e, f, g, h
  real, target, save :: aim
  real :: stray
  real, pointer :: p, q
  integer, pointer :: r
  character(2) :: short
  logical :: flag
  !ERROR: DATA statement set has no value for 'a(3_8)'
  data a / 1, 2 /
  !ERROR: DATA statement set has more values than objects
  data b / 4 * 0 /
  !ERROR: DATA statement designator 'c(4_8)' is out of range
  data (c(i), i = 2, 4) / &
    1, 2, &
    3 /
  !ERROR: DATA statement designator 'd(1_8,2_8)' is out of range
  data d(3, 1) / 1 /
  data e / &
    !ERROR: DATA statement value initializes 'e' with an array
    pair /
  data f / &
    !ERROR: Repeat count (-1) for data value must not be negative
    minus * 1 /
  data g / &
    !ERROR: DATA statement value 'e' for 'g' is not a constant
    e /
  !ERROR: Initializer for 'h' must not be a pointer
  data h / null() /
  !ERROR: DATA statement value could not be converted to the type 'LOGICAL(4)' of the object 'flag'
  data flag / &
    1.5 /
  data short / 'long' /
  data p / aim /
  !ERROR: An initial data target may not be a reference to an object 'stray' that lacks the TARGET attribute
  data q / stray /
  !ERROR: Target type REAL(4) is not compatible with pointer type INTEGER(4)
  data r / aim /
end
