! RUN: %python %S/../test_errors.py %s %flang_fc1
! Statements out of their order.
subroutine a
  real :: x
  !ERROR: misplaced USE statement
  use iso_c_binding
end
subroutine b
  real :: x
  !ERROR: IMPLICIT statements must follow USE and IMPORT and precede all other declarations
  implicit none
end
subroutine c
  interface
    subroutine d
      real :: x
      !ERROR: IMPORT statements must follow any USE statements and precede all other declarations
      import
    end
  end interface
end
subroutine e
  continue
  !ERROR: misplaced declaration in the execution part
  real :: x
end
module f
  !ERROR: expected declaration construct
  continue
end
