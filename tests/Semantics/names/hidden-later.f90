! RUN: %python %S/../test_errors.py %s %flang_fc1
! Names that are used from elsewhere, and then declared again.
module a
  integer :: g
end

module b
  real :: g
end

module c
  use a
  use b
  !ERROR: 'g' is already declared in this scoping unit
  interface g
    subroutine s
    end
  end interface
end

module d
  type t
  end type
contains
  subroutine s
    !ERROR: 't' from host is not accessible
    type(t) :: x
    !BECAUSE: 't' is hidden by this entity
    integer :: t
  end
end
