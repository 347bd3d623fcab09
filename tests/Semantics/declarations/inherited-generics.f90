! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The specific bindings of an extension's generic, and its parent's.
module together
  type t
  contains
    procedure :: f
    !ERROR: Generic 'OPERATOR(+)' may not have specific procedures 't%f' and 'u%g' as their interfaces are not distinguishable
    generic :: operator(+) => f
  end type
  type, extends(t) :: u
  contains
    procedure :: g
    !ERROR: Generic 'OPERATOR(+)' may not have specific procedures 't%f' and 'u%g' as their interfaces are not distinguishable
    generic :: operator(+) => g
  end type
contains
  integer function f(a, b)
    class(t), intent(in) :: a, b
    f = 1
  end
  integer function g(a, b)
    class(u), intent(in) :: a, b
    g = 1
  end
end

module parents
  type t
  contains
    procedure :: f
    generic :: operator(+) => f
  end type
contains
  integer function f(a, b)
    class(t), intent(in) :: a, b
    f = 1
  end
end

module interfaces
  use parents
  !ERROR: Generic 'OPERATOR(+)' may not have specific procedures 't%f' and 'g' as their interfaces are not distinguishable
  interface operator(+)
    procedure g
  end interface
contains
  integer function g(a, b)
    type(t), intent(in) :: a, b
    g = 1
  end
end

module children
  !ERROR: USE-associated generic 'OPERATOR(+)' may not have specific procedures 't%f' and 'v%h' as their interfaces are not distinguishable
  use parents
  type, extends(t) :: v
  contains
    procedure :: h
    !ERROR: Generic 'OPERATOR(+)' may not have specific procedures 't%f' and 'v%h' as their interfaces are not distinguishable
    generic :: operator(+) => h
  end type
contains
  integer function h(a, b)
    class(v), intent(in) :: a, b
    h = 1
  end
end

module named
  type t
  contains
    procedure :: f, g
    !ERROR: Generic 'h' may not have specific procedures 'f' and 'g' as their interfaces are not distinguishable
    generic :: h => f, g
  end type
  type, extends(t) :: u
  contains
    procedure :: k
    !ERROR: Generic 'h' may not have specific procedures 'f' and 'g' as their interfaces are not distinguishable
    generic :: h => k
  end type
contains
  subroutine f(a)
    class(t) :: a
  end
  subroutine g(a)
    class(t) :: a
  end
  subroutine k(a, i)
    class(u) :: a
  end
end
