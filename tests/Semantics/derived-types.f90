! RUN: %python %S/test_errors.py %s %flang_fc1
! Components, extension and structure constructors.
module records
  type point
    real :: x, y = 0
    real, private :: cached = 0
  end type
  type, extends(point) :: pixel
    integer :: colour
    !ERROR: Component 'x' is already declared in a parent of this derived type
    real :: x
  end type
  type node
    type(node), pointer :: next => null()
    !ERROR: Recursive use of the derived type requires POINTER or ALLOCATABLE
    type(node) :: copy
  end type
  type packed
    sequence
    !ERROR: A sequence type data component must either be of an intrinsic type or a derived sequence type
    type(point) :: corner
  end type
  !ERROR: The parent type is not extensible
  type, extends(packed) :: repacked
  end type
  type, abstract :: figure
  end type
end
subroutine construct
  use records
  type(point) :: p
  type(pixel) :: q(2)
  !ERROR: ABSTRACT derived type may not be used here
  type(figure) :: f
  p = point(1)
  q = pixel(point=p, colour=3)
  p = q(1)%point
  !ERROR: Structure constructor lacks a value for component 'x'
  p = point(y=1.)
  !ERROR: PRIVATE name 'cached' is accessible only within module 'records'
  p = point(1., 2., 3.)
  !ERROR: Value in structure constructor of type 'CHARACTER(KIND=1,LEN=4_8)' is incompatible with component 'x' of type 'REAL(4)'
  p = point(x='left')
  !ERROR: Component 'x' conflicts with another component earlier in this structure constructor
  p = point(1., x=2.)
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types TYPE(point) and TYPE(pixel)
  p = q(1)
  !ERROR: PRIVATE name 'cached' is accessible only within module 'records'
  !ERROR: Component 'z' not found in derived type 'point'
  p%cached = p%z
end
