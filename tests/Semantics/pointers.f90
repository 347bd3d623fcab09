! RUN: %python %S/test_errors.py %s %flang_fc1
! Pointer assignment and initialization.
module views
  real, target :: cells(12)
  real :: plain(12)
  !ERROR: An initial data target may not be a reference to an object 'plain' that lacks the TARGET attribute
  real, pointer :: first => cells(1), loose => plain(1)
  abstract interface
    real function curve(x)
      real, intent(in) :: x
    end
  end interface
contains
  subroutine step(x)
  end
  subroutine point(fixed)
    real, pointer, intent(in) :: fixed(:)
    real, pointer :: row(:), grid(:, :)
    real, pointer, contiguous :: packed(:)
    integer, pointer :: whole(:)
    procedure(curve), pointer :: f
    row(0:) => cells(::2)
    grid(1:3, 1:4) => cells
    f => cos
    fixed = 0
    !ERROR: In assignment to object pointer 'row', the target 'plain' is not an object with POINTER or TARGET attributes
    row => plain
    !ERROR: An array section with a vector subscript may not be a pointer target
    row => cells([1, 2])
    !ERROR: Target associated with pointer 'row' must be a designator or a call to a pointer-valued function
    row => cells + 1
    !ERROR: Pointer has rank 2 but target has rank 1
    grid => cells
    !ERROR: Pointer bounds require 16 elements but target has only 12
    grid(1:4, 1:4) => cells
    !ERROR: Target type REAL(4) is not compatible with pointer type INTEGER(4)
    whole => cells
    !ERROR: CONTIGUOUS pointer may not be associated with a discontiguous target
    packed => cells(::2)
    !ERROR: The left-hand side of a pointer assignment is not definable
    !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
    fixed => cells
    !ERROR: The left-hand side of a pointer assignment is not definable
    !BECAUSE: 'plain' is not a pointer
    plain => cells
    !ERROR: Function pointer 'f' may not be associated with subroutine designator 'step'
    f => step
    !ERROR: In assignment to procedure pointer 'f', the target is not a procedure or procedure pointer
    f => cells
  end
end
