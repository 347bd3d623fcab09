! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! A binding that overrides another (7.5.7.3).
module parents
  type, abstract :: parent
    integer :: component
  contains
    procedure :: passed => on_parent, each => each_parent, clean => pure_parent, open => on_parent, solid => on_parent
    procedure, nopass :: free => plain, loose => plain
    procedure :: place => two_parents
    procedure, non_overridable :: last => on_parent
    procedure(on_parent), deferred, private :: hidden
    procedure, private :: secret => on_parent
    generic :: generic => passed
  end type
  type, abstract, extends(parent) :: near
  contains
    !ERROR: A PRIVATE procedure may not override a PUBLIC procedure
    procedure, private :: open => on_near
  end type
contains
  subroutine on_parent(x)
    class(parent) :: x
  end
  subroutine on_near(x)
    class(near) :: x
  end
  subroutine two_parents(x, y)
    class(parent) :: x, y
  end
  impure elemental subroutine each_parent(x)
    class(parent), intent(in) :: x
  end
  pure subroutine pure_parent(x)
    class(parent), intent(inout) :: x
  end
  subroutine plain
  end
end
module children
  use parents
  type, abstract, extends(parent) :: child
  contains
    !ERROR: A NOPASS type-bound procedure may not override a passed-argument procedure
    !ERROR: A NOPASS type-bound procedure and its override must have identical interfaces
    procedure, nopass :: passed => plain, loose => on_child
    !ERROR: A passed-argument type-bound procedure may not override a NOPASS procedure
    !ERROR: A type-bound procedure and its override must both, or neither, be ELEMENTAL
    !ERROR: An overridden pure type-bound procedure binding must also be pure
    !ERROR: Override of NON_OVERRIDABLE 'last' is not permitted
    procedure :: free => on_child, each => on_child, clean => on_child, last => on_child
    !ERROR: A PRIVATE procedure may not override an accessible procedure
    procedure, private :: open => on_child
    !ERROR: A type-bound procedure and its override must use the same PASS argument
    procedure, pass(y) :: place => two_children
    !ERROR: Override of non-DEFERRED 'solid' must not be DEFERRED
    procedure(on_child), deferred :: solid
    !ERROR: A type-bound procedure binding may not have the same name as a parent component
    !WARNING: Override of PRIVATE DEFERRED 'hidden' should appear in its module [-Winaccessible-deferred-override]
    procedure :: component => on_child, hidden => on_child, secret => two_children
    !ERROR: A type-bound procedure binding may not have the same name as a parent component
    procedure :: generic => on_child
  end type
  !ERROR: Non-ABSTRACT extension of ABSTRACT derived type 'parent' lacks a binding for DEFERRED procedure 'hidden'
  type, extends(parent) :: concrete
    !ERROR: Component 'passed' is already declared in a parent of this derived type
    !ERROR: 'parent' is a parent type of this type and so cannot be a component
    !ERROR: Component 'component' is already declared in a parent of this derived type
    integer :: passed, parent, component
  contains
    !ERROR: Procedure bound to non-ABSTRACT derived type 'concrete' may not be DEFERRED
    procedure(plain), deferred, nopass :: later
    !ERROR: Type bound generic procedure 'free' may not have the same name as a non-generic symbol inherited from an ancestor type
    generic :: free => later
  end type
contains
  subroutine on_child(x)
    class(child) :: x
  end
  subroutine two_children(x, y)
    class(child) :: x, y
  end
end

module elemental_override
  type base
  contains
    procedure :: act
  end type
  type, extends(base) :: child
  contains
    !ERROR: A type-bound procedure and its override must have compatible interfaces
    procedure :: act => each
  end type
contains
  subroutine act(x)
    class(base), intent(in) :: x
  end
  elemental subroutine each(x)
    class(child), intent(in) :: x
  end
end

module lengths
  type t
  contains
    procedure, nopass :: f, s
  end type
  type, extends(t) :: u
  contains
    !ERROR: A NOPASS type-bound procedure and its override must have identical interfaces
    !ERROR: A NOPASS type-bound procedure and its override must have identical interfaces
    procedure, nopass :: f => g, s => r
  end type
contains
  character(2) function f()
    f = ''
  end
  character(3) function g()
    g = ''
  end
  subroutine s(x)
    type(*) :: x
  end
  subroutine r(x)
    class(*) :: x
  end
end
