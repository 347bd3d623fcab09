! RUN: %python %S/../test_errors.py %s %flang_fc1
! A generic's name stands for a type only where one of that name is defined.
module shapes
  interface circle
  end interface
  !ERROR: Derived type 'circle' not found
  type(circle) :: disc
  !ERROR: Derived type 'circle' not found
  type, extends(circle) :: ring
  end type
  interface square
  end interface
  type :: square
  end type
  type(square) :: tile
contains
  subroutine draw
    !ERROR: 'circle' is not a derived type
    type(circle) :: outline
  end
end
