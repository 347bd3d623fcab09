! RUN: %python %S/../test_errors.py %s %flang_fc1
! A specification expression may call a binding whose procedure comes later in the module.
module m
  type grid
  contains
    procedure, nopass :: cells
    procedure, nopass :: noisy
    generic :: count => cells
  end type
  type holder
    type(grid) :: grids(2)
  end type
contains
  subroutine user(g, h)
    type(grid), intent(in) :: g
    type(holder), intent(in) :: h
    real :: a(g%cells()), b(h%grids(1)%count())
    !ERROR: Invalid specification expression: reference to impure function 'noisy'
    real :: c(g%noisy())
  end subroutine
  pure integer function cells()
    cells = 4
  end function
  integer function noisy()
    noisy = 4
  end function
end module
