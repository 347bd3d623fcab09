! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! A separate module procedure matches its interface (15.6.2.5).
module m
  interface
    module subroutine fine(x)
    end
    module subroutine was_subroutine
    end
    module function was_function()
    end
    module subroutine counted(x)
    end
    module subroutine c_only() bind(c)
    end
    module subroutine plain
    end
    module subroutine labelled() bind(c, name='a')
    end
    module subroutine unlabelled() bind(c, name='')
    end
    elemental module subroutine each(x)
      intent(in) :: x
    end
    non_recursive module subroutine once
    end
    module subroutine often
    end
    module subroutine returns(*, x)
    end
    module subroutine dummies(a, b, c, d, e, f, g, h, i, j)
      real :: a, b(2), c, f
      real, optional :: d
      external :: e
      !PORTABILITY: A dummy procedure should not have an ELEMENTAL intrinsic as its interface [-Wportability]
      procedure(sin) :: g
      real, intent(in) :: h
      character(2) :: i
      real :: j
    end
    module subroutine callback(f)
      interface
        subroutine f(x)
          character(*) :: x
        end
      end interface
    end
    module function typed()
    end
    module function shaped()
      real :: shaped(2)
    end
    module subroutine doubled
    end
    module subroutine entered
    end
  end interface
  real :: variable
end
submodule (m) s
  !ERROR: Module 'm' cannot USE itself from its own submodule 's'
  use m
  !ERROR: IMPORT,NONE is not allowed in a submodule scoping unit
  import, none
end
submodule (m) bodies
contains
  module subroutine fine(x)
  end
  !ERROR: Module function 'was_subroutine' was declared as a subroutine in the corresponding interface body
  module function was_subroutine()
  end
  !ERROR: Module subroutine 'was_function' was declared as a function in the corresponding interface body
  module subroutine was_function
  end
  !ERROR: Module subprogram 'counted' has 2 args but the corresponding interface body has 1
  module subroutine counted(x, y)
  end
  !ERROR: Module subprogram 'c_only' does not have a binding label but the corresponding interface body does
  !ERROR: Module subprogram 'c_only' and its corresponding interface body are not both BIND(C)
  module subroutine c_only
  end
  !ERROR: Module subprogram 'plain' has a binding label but the corresponding interface body does not
  !ERROR: Module subprogram 'plain' and its corresponding interface body are not both BIND(C)
  module subroutine plain() bind(c)
  end
  !ERROR: Module subprogram 'labelled' has binding label 'b' but the corresponding interface body has 'a'
  module subroutine labelled() bind(c, name='b')
  end
  !ERROR: Module subprogram 'unlabelled' has a binding label but the corresponding interface body does not
  module subroutine unlabelled() bind(c, name='u')
  end
  !ERROR: Module subprogram 'each' and its corresponding interface body are not both PURE
  !ERROR: Module subprogram 'each' and its corresponding interface body are not both ELEMENTAL
  module subroutine each(x)
    intent(in) :: x
  end
  !ERROR: Module subprogram 'once' does not have NON_RECURSIVE prefix but the corresponding interface body does
  module subroutine once
  end
  !ERROR: Module subprogram 'often' has NON_RECURSIVE prefix but the corresponding interface body does not
  non_recursive module subroutine often
  end
  !ERROR: Dummy argument 1 of 'returns' is not an alternate return indicator but the corresponding argument in the interface body is
  !ERROR: Dummy argument 2 of 'returns' is an alternate return indicator but the corresponding argument in the interface body is not
  module subroutine returns(x, *)
  end
  !ERROR: Dummy argument 'd' does not have the OPTIONAL attribute; the corresponding argument in the interface body does
  !ERROR: Dummy argument 'f' is a procedure; the corresponding argument in the interface body is not
  module subroutine dummies(a, b, c, d, e, f, g, h, i, k)
    !ERROR: Dummy argument 'a' has type INTEGER(4); the corresponding argument in the interface body has distinct type REAL(4)
    integer :: a
    !ERROR: The shape of dummy argument 'b' does not match the shape of the corresponding argument in the interface body
    !ERROR: Dummy argument 'e' is a data object; the corresponding argument in the interface body is not
    real :: b(3), e
    !ERROR: Dummy argument 'c' has the POINTER attribute; the corresponding argument in the interface body does not
    real, pointer :: c
    external :: f
    !ERROR: Dummy procedure 'g' is not compatible with the corresponding argument in the interface body: incompatible dummy procedure interfaces: function results have distinct types: REAL(4) vs INTEGER(4)
    !PORTABILITY: A dummy procedure should not have an ELEMENTAL intrinsic as its interface [-Wportability]
    procedure(iabs) :: g
    !ERROR: The intent of dummy argument 'h' does not match the intent of the corresponding argument in the interface body
    real, intent(out) :: h
    !ERROR: Dummy argument 'i' has type CHARACTER(KIND=1,LEN=3_8); the corresponding argument in the interface body has distinct type CHARACTER(KIND=1,LEN=2_8)
    character(3) :: i
    !ERROR: Dummy argument name 'k' does not match corresponding name 'j' in interface body
    real :: k
  end
  module subroutine callback(f)
    interface
      !ERROR: Dummy procedure 'f' is not compatible with the corresponding argument in the interface body: incompatible dummy procedure interfaces: incompatible dummy argument #1: assumed-length character vs explicit-length character
      subroutine f(x)
        character(2) :: x
      end
    end interface
  end
  !ERROR: Result of function 'typed' is not compatible with the result of the corresponding interface body: function results have distinct types: INTEGER(4) vs REAL(4)
  integer module function typed()
  end
  !ERROR: Result of function 'shaped' is not compatible with the result of the corresponding interface body: function results have distinct extents (3_8 vs 2_8)
  module function shaped()
    real :: shaped(3)
  end
  module procedure doubled
  end
  module procedure entered
    !ERROR: ENTRY 'other' may not appear in a separate module procedure
    entry other
  end
  !ERROR: 'variable' was not declared a separate module procedure
  module procedure variable
  end
  !ERROR: 'unheard' was not declared a separate module procedure
  module procedure unheard
  end
  !ERROR: 'undeclared' was not declared a separate module procedure
  module subroutine undeclared
  end
end
submodule (m) more
contains
  !ERROR: Module procedure 'doubled' in 'm' has multiple definitions
  module procedure doubled
  end
end
!ERROR: Cannot parse module file for submodule 'absent' of module 'm': Source file 'm-absent.mod' was not found
submodule (m:absent) orphan
end
!ERROR: Cannot parse module file for module 'absent': Source file 'absent.mod' was not found
submodule (absent) lost
end
!ERROR: 'outside' is a MODULE procedure which must be declared within a MODULE or SUBMODULE
module subroutine outside
end
subroutine host
  interface
    !ERROR: 'inside' is a MODULE procedure which must be declared within a MODULE or SUBMODULE
    module subroutine inside
    end
  end interface
end
