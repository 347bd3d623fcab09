! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What is still checked of a constructor, an operation or a reference that has an error.
module m
  use iso_c_binding
  type trio
    integer :: a, b, c
  end type
  type worker
  contains
    procedure, nopass :: run
    procedure :: plus
    generic :: operator(+) => plus
  end type
  type, abstract :: plan
  end type
  interface operator(.lt.)
    module procedure before
  end interface
  !ERROR: Generic 'OPERATOR(+)' may not have specific procedures 'add' and 'worker%plus' as their interfaces are not distinguishable
  interface operator(+)
    module procedure add
  end interface
  interface pick
    module procedure maybe
  end interface
contains
  subroutine run
  end subroutine
  subroutine maybe(x)
    real, optional :: x
  end subroutine
  logical function before(x, y)
    logical, intent(in) :: x, y
    before = y .and. .not. x
  end function
  integer function plus(x, y)
    class(worker), intent(in) :: x, y
    plus = 1
  end function
  integer function add(x, y)
    type(worker), intent(in) :: x, y
    add = 2
  end function
  elemental subroutine swap(x, y)
    real, intent(inout) :: x, y
  end subroutine
  subroutine constructors(t, address)
    type(trio) :: t
    type(c_ptr) :: address
    !ERROR: Structure constructor lacks a value for component 'b'
    !ERROR: Structure constructor lacks a value for component 'c'
    !ERROR: Value in structure constructor lacks a component name
    t = trio(a=1, 2)
    t = trio(1, b=2, c=3)
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types INTEGER(4) and TYPE(trio)
    !ERROR: Unexpected value in structure constructor
    i = trio(1, 2, 3, 4)
    !WARNING: PRIVATE name '__address' is accessible only within module '__fortran_builtins'
    address = c_ptr(1)
  end subroutine
  subroutine operations(t, w, big, small)
    type(trio) :: t
    type(worker) :: w
    real :: big(3), small(2)
    !ERROR: No intrinsic or user-defined OPERATOR(.LT.) matches operand types TYPE(trio) and TYPE(trio)
    print *, t < t
    !ERROR: Operands of .GT. must have comparable types; have TYPE(trio) and TYPE(trio)
    print *, t > t
    !ERROR: 2 matching accessible generic interfaces for + were found
    print *, w + w
    !ERROR: Dimension 1 of left-hand side has extent 3, but right-hand side has extent 2
    !ERROR: Dimension 1 of left operand has extent 3, but right operand has extent 2
    big = big + small
    !ERROR: Dimension 1 of actual argument (int(big,kind=4)) corresponding to dummy argument #1 ('a1') has extent 3, but actual argument (int(small,kind=4)) corresponding to dummy argument #2 ('a2') has extent 2
    print *, amax0(int(big), int(small))
  end subroutine
  subroutine references(w, big, p)
    type(worker) :: w
    real :: big(3)
    !ERROR: ABSTRACT derived type may not be used here
    type(plan) :: p
    !ERROR: Function result characteristics are not known
    print *, w%run()
    !ERROR: No specific subroutine of generic 'pick' matches the actual arguments
    call pick(null())
    call pick()
    !ERROR: Actual argument associated with INTENT(IN OUT) dummy argument 'y=' is not definable
    !BECAUSE: '1._4' is not a variable or pointer
    call swap(big, 1.0)
    !ERROR: Null pointer argument 'NULL()' requires an explicit interface
    !ERROR: MOLD= argument to NULL() must be a pointer or allocatable
    call outside(null(mold=big))
    call other(1, 2)
    !WARNING: Reference to the procedure 'other' has an implicit interface that is distinct from another reference: incompatible dummy argument #1: incompatible dummy data object types: INTEGER(4) vs REAL(4) [-Wincompatible-implicit-interfaces]
    !ERROR: Keyword 'last=' may not appear in a reference to a procedure with an implicit interface
    call other(1.0, last=2)
    !ERROR: Reference to object with abstract derived type 'plan' must be polymorphic
    !ERROR: Reference to object with abstract derived type 'plan' must be polymorphic
    p = p
  end subroutine
  subroutine parts(x)
    type bag
      real, allocatable :: items(:)
    end type
    type(bag) :: x(2)
    !ERROR: An allocatable or pointer component reference must be applied to a scalar base
    allocate (x%items(2))
    allocate (x(1)%items(2))
  end subroutine
end module

subroutine inquiries
  type t(n)
    integer, len :: n
  end type
  type(t(1)) :: x
  !ERROR: 'n' is not an object and may not be used as the base of a component reference or type parameter inquiry
  print *, x%n%kind
end

subroutine constant_components
  type t
    integer :: a(2)
  end type
  type(t), parameter :: x = t(1)
  !ERROR: subscript 3 is greater than upper bound 2 for dimension 1 of array
  !ERROR: Subscript value (3) is out of range on dimension 1 in reference to a constant array value
  print *, x%a(3)
end

subroutine repeats
  integer, parameter :: n = -1
  real :: x
  !ERROR: 'x' is not an object of derived type
  !ERROR: Repeat count (-1) for data value must not be negative
  data x%part/n * 1/
end

subroutine ordered
  use ieee_exceptions
  do concurrent (i = 1:2)
    !ERROR: No specific subroutine of generic 'ieee_set_halting_mode' matches the actual arguments
    !ERROR: 'ieee_set_halting_mode' may not be called in DO CONCURRENT
    call ieee_set_halting_mode(i, .true.)
  end do
end

subroutine faulty_interface
  real :: f
  !ERROR: 'f' must be an abstract interface or a procedure with an explicit interface
  procedure(f), pointer :: p
  external :: e
  !ERROR: 'f' is not a procedure
  !ERROR: In assignment to object pointer 'p', the target 'e' is a procedure designator
  p => e
end

module labels
  !ERROR: Two entities have the same global name 'same'
  integer, bind(c, name='same') :: z
  integer, bind(c, name='same') :: a
end

subroutine no_default
  type t
    !ERROR: Initialization expression cannot be converted to declared type of 'p' from CHARACTER(KIND=1,LEN=1_8)
    integer :: p = 'a'
  end type
  type(t) :: x
  !ERROR: Structure constructor lacks a value for component 'p'
  x = t()
end

!ERROR: No explicit type declared for 'p'
subroutine untyped(p)
  implicit none
  !ERROR: 'p' may not appear in NULLIFY
  !BECAUSE: 'p' is not a pointer
  nullify (p)
end

pure subroutine saved_dummy(m)
  !ERROR: The dummy argument 'm' may not have an explicit SAVE attribute
  !ERROR: A pure subprogram may not have a variable with the SAVE attribute
  real, intent(in), save :: m
end

subroutine bad_shapes(c, a)
  use iso_c_binding
  type(c_ptr) :: c
  real, pointer :: a(:)
  !ERROR: Actual argument type 'REAL(4)' is not compatible with dummy argument type 'INTEGER(4)'
  call c_f_pointer(c, a, [1.])
  !ERROR: Whole scalar actual argument may not be associated with a dummy argument 'shape=' array
  call c_f_pointer(c, a, 1)
end

subroutine remote
  class(*), allocatable, save :: u[:]
  !ERROR: Left-hand side of intrinsic assignment may not be polymorphic unless assignment is to an entire allocatable
  u[1] = 1
end
