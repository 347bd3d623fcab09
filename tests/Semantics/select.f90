! RUN: %python %S/test_errors.py %s %flang_fc1
! SELECT CASE, SELECT RANK and SELECT TYPE.
subroutine cases(n, small, letter, flag, x)
  integer :: n
  integer(1) :: small
  character :: letter
  logical :: flag
  real :: x
  select case (n)
  case (:0, 10)
  case (1:5)
  !ERROR: CASE (5_4:7_4) conflicts with previous cases
  case (5:7)
  !WARNING: CASE has lower bound greater than upper bound [-Wempty-case]
  case (9:8)
  case (11:)
  case default
  !ERROR: CASE DEFAULT conflicts with previous cases
  case default
  end select
  select case (small)
  case (127)
  !WARNING: CASE value (128_4) overflows type (INTEGER(1)) of SELECT CASE expression [-Wcase-overflow]
  case (128)
  end select
  select case (letter)
  case ('a':'m')
  !ERROR: CASE ("c ") conflicts with previous cases
  case ('c ')
  end select
  select case (letter)
  !ERROR: CASE value has type 'INTEGER(4)' which is not compatible with the SELECT CASE expression's type 'CHARACTER(KIND=1,LEN=1_8)'
  case (1)
  end select
  select case (flag)
  case (.true.)
  !ERROR: CASE range is not allowed for LOGICAL
  !ERROR: CASE (.false._1:) conflicts with previous cases
  case (.false.:)
  end select
  !ERROR: SELECT CASE expression must be integer, logical, or character
  select case (x)
  end select
end

subroutine ranks(a, p, v)
  real :: a(..), v(:)
  real, pointer :: p(..)
  select rank (a)
  rank (0)
  rank (1)
  !ERROR: Same rank value (1) not allowed more than once
  rank (2 - 1)
  !ERROR: The value of the selector must be between zero and 15
  rank (16)
  rank (*)
  !ERROR: Not more than one of the selectors of SELECT RANK statement may be '*'
  rank (*)
  rank default
  !ERROR: Not more than one of the selectors of SELECT RANK statement may be DEFAULT
  rank default
  end select
  select rank (p)
  !ERROR: RANK (*) cannot be used when selector is POINTER or ALLOCATABLE
  rank (*)
  end select
  !ERROR: Selector 'v' is not an assumed-rank array variable
  select rank (v)
  end select
end

subroutine types(anything)
  type :: base
  end type
  type, extends(base) :: child
  end type
  type :: stranger
  end type
  type :: packed
    sequence
    integer :: n
  end type
  class(*) :: anything
  class(base), allocatable :: object
  select type (object)
  type is (child)
  class is (child)
  !ERROR: Type specification 'child' conflicts with previous type specification
  type is (child)
  class default
  !ERROR: Type specification 'DEFAULT' conflicts with previous type specification
  class default
  end select
  select type (object)
  !ERROR: If selector is not unlimited polymorphic, an intrinsic type specification must not be specified in the type guard statement
  type is (integer)
  !ERROR: Type specification 'stranger' must be an extension of TYPE 'base'
  type is (stranger)
  end select
  select type (anything)
  type is (character(*))
  !ERROR: The type specification statement must have LEN type parameter as assumed
  type is (character(3, 4))
  !ERROR: The type specification statement must not specify a type with a SEQUENCE attribute or a BIND attribute
  type is (packed)
  end select
end
