! RUN: %python %S/../test_errors.py %s %flang_fc1
! Names that are used from elsewhere, and then declared again.
module a
  integer :: g
end

module b
  real :: g
end

module c
  use a
  use b
  !ERROR: 'g' is already declared in this scoping unit
  interface g
    subroutine s
    end
  end interface
end

module d
  type t
  end type
contains
  subroutine s
    !ERROR: 't' from host is not accessible
    type(t) :: x
    !BECAUSE: 't' is hidden by this entity
    integer :: t
  end
end

subroutine scalar_first
  real :: a
  integer, parameter :: n = kind(a)
  !WARNING: 'a' appeared earlier as a scalar actual argument to a specification function [-Wprevious-scalar-use]
  dimension a(3)
end

module subroutines
  !WARNING: Generic interface 'g' has both a function and a subroutine [-Wsubroutine-and-function-specifics]
  interface g
    procedure s
  end interface
contains
  subroutine s(i)
  end
end

module functions
  interface g
    procedure f
  end interface
contains
  function f(x)
    f = x
  end
end

subroutine both
  use subroutines
  use functions
end
