! RUN: %python %S/test_errors.py %s %flang_fc1
! A separate module procedure repeats its interface.
module shapes
  real, private :: tolerance
  interface
    module real function area(radius)
      real, intent(in) :: radius
    end
    module subroutine grow(sides, by)
      real, intent(inout) :: sides(:)
      real, optional :: by
    end
    pure module subroutine shrink(side)
      real, intent(inout) :: side
    end
  end interface
end
submodule (shapes) bodies
contains
  module procedure area
    area = radius ** 2 + tolerance
  end
  module subroutine grow(sides, by)
    !ERROR: The intent of dummy argument 'sides' does not match the intent of the corresponding argument in the interface body
    real, intent(out) :: sides(:)
    !ERROR: Dummy argument 'by' does not have the OPTIONAL attribute; the corresponding argument in the interface body does
    real :: by
  end
  !ERROR: Module subprogram 'shrink' and its corresponding interface body are not both PURE
  module subroutine shrink(length)
    !ERROR: Dummy argument name 'length' does not match corresponding name 'side' in interface body
    real, intent(inout) :: length
  end
  !ERROR: 'rotate' was not declared a separate module procedure
  module procedure rotate
  end
end
