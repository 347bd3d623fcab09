! RUN: %python %S/test_errors.py %s %flang_fc1
! Names that valid programs reach in roundabout ways, beside some that they cannot.
module without_arguments
  interface create
    module procedure create_empty
  end interface
contains
  subroutine create_empty
  end
end
module with_size
  interface create
    module procedure create_sized
  end interface
contains
  subroutine create_sized(n)
  end
end
module both
  use without_arguments
contains
  subroutine user
    use with_size
    call create()
    call create(1)
    !ERROR: No specific subroutine of generic 'create' matches the actual arguments
    call create(1.)
  end
end

module own_root
  type dual
    real :: value
  end type
  interface sqrt
    module procedure sqrt
  end interface
contains
  type(dual) function sqrt(x)
    type(dual), intent(in) :: x
    sqrt = x
  end
end
module intrinsic_root
  intrinsic :: sqrt
end
subroutine roots(d)
  use own_root
  use intrinsic_root
  type(dual) :: d
  d = sqrt(d)
  d%value = sqrt(d%value)
end

! No interface body inherits IMPLICIT NONE.
module separate
  implicit none
  interface
    module function scaled(factor)
    end
  end interface
end

subroutine type_labels
  type counter
1   integer :: count
  end type
  goto 1
1 continue
end

subroutine host(outer)
  integer, optional :: outer
  !ERROR: Must be a constant value
  !ERROR: Implied DO index 'j' uses itself in its own bounds expressions
  integer, parameter :: own(*) = [(j, j = 1, j)]
contains
  subroutine inner
    !ERROR: Forward reference to 'later' is not allowed in the same specification part
    real(kind(later)) :: early
    integer :: later
    !ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'outer'
    real :: work(outer)
  end
end
