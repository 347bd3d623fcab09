! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Attributes and places that do not suit a procedure.
module m
  type t
  contains
  end type
  type u
    !PORTABILITY: Procedure pointer 'c' should not have an ELEMENTAL intrinsic as its interface [-Wportability]
    !ERROR: Procedure component 'c' must have NOPASS attribute or explicit interface
    procedure(sin), pointer :: c
  end type
  type f
  contains
    final :: outside
  end type
  interface
    subroutine outside(x)
      import
      type(f) :: x
    end
  end interface
  type base
    integer :: i
  end type
  !ERROR: A derived type with the BIND attribute cannot be an extended derived type
  type, bind(c), extends(base) :: child
  end type
  type, bind(c) :: holder
    !WARNING: Derived type of component 'part' of an interoperable derived type should have the BIND attribute
    type(base) :: part
  end type
  interface operator(.neg.)
    !ERROR: A function interface may not declare an assumed-length CHARACTER(*) result
    character(*) function negated(x)
      real, intent(in) :: x
    end
  end interface
  intrinsic :: max
end
subroutine a
  procedure(real) :: p, q
  !ERROR: 'p' is already declared as a procedure
  allocatable :: p
  !ERROR: 'q' is already declared as a procedure
  dimension :: q(2)
end
function b() result(r)
  !ERROR: A function result may not be a procedure unless it is a procedure pointer
  procedure(real) :: r
end
subroutine c(n)
  real :: x = 1.
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  complex*6 :: z
  block
    !ERROR: A statement function definition may not appear in a BLOCK construct
    f(u) = u
  end block
end
subroutine d(p) bind(c)
  interface
    !WARNING: A dummy procedure of an interoperable procedure should be BIND(C)
    subroutine p
    end
  end interface
end
subroutine e
  real, pointer :: f
  !ERROR: A statement function must not have the POINTER attribute
  f(x) = x
end
subroutine g
  type t(k)
    integer, kind :: k
  end type
  type(t(4)) :: o
  real :: h
  interface
    function many()
      real :: many(2)
    end
    function needy(x)
      real, optional :: x
    end
  end interface
  one() = o%k
  !PORTABILITY: Statement function 'two' should not reference function 'many' that requires an explicit interface [-Wstatement-function-extensions]
  two() = sum(many())
  !PORTABILITY: Statement function 'three' should not reference function 'needy' that requires an explicit interface [-Wstatement-function-extensions]
  three() = needy()
contains
  subroutine inner
  end
end
module n
  type t
    real, allocatable :: c[:]
  end type
  !ERROR: VOLATILE attribute may not apply to a type with a coarray ultimate component accessed by USE or host association
  type(t) :: o
  real :: x
end
subroutine h
  use n
  volatile :: o
  !ERROR: Cannot change SAVE attribute on use-associated 'x'
  save :: x
  !ERROR: 'x' is use-associated from module 'n' and cannot be re-declared
  target :: x
end
module self
end
!ERROR: BIND(C) procedure assembly name conflicts with non BIND(C) procedure assembly name
subroutine x_() bind(c, name='k_')
end
subroutine k
end
subroutine instance
  type t(k)
    integer, kind :: k
    !ERROR: KIND parameter value (5) of intrinsic type REAL did not resolve to a supported value
    real(k) :: x
  end type
  type(t(5)) :: bad
  type(t(4)) :: good
  !ERROR: Derived type 'later' not found
  type, extends(later) :: early
  end type
  type later
  end type
  !PORTABILITY: nonstandard usage: STRUCTURE
  !ERROR: Derived type '/unknown/' not found
  record /unknown/ r
end
