! RUN: %python %S/../test_errors.py %s %flang_fc1
! A name that is declared twice, and the declaration that is blamed.
subroutine dummies(count, wide, plain)
  !ERROR: The type of 'count' has already been implicitly declared as INTEGER(4)
  real :: count
  integer :: count
  !ERROR: The type of 'wide' has already been implicitly declared as INTEGER(8)
  logical :: wide
  integer(8), intent(in) :: wide
  real :: plain, local
  !ERROR: The type of 'plain' has already been declared as REAL(4)
  integer(kind(1)) :: plain
  !ERROR: The type of 'local' has already been declared as REAL(4)
  integer :: local
end

module components
  type :: hooks
    procedure(), pointer, nopass :: start
    !ERROR: NOPASS attribute was already specified on 'start'
    !ERROR: POINTER attribute was already specified on 'start'
    procedure(), pointer, nopass :: start
    real :: weight
    !ERROR: 'weight' is already declared as an object
    procedure(), pointer, nopass :: weight
    procedure(), pointer, nopass :: finish
    !ERROR: Component 'finish' is already declared in this derived type
    real :: finish
  end type
end
