! RUN: %python %S/test_errors.py %s %flang_fc1
! Argument association.
module callee
contains
  subroutine fill(cells, value, count)
    real, intent(out) :: cells(4)
    real, intent(in) :: value
    integer, optional :: count
  end
  subroutine resize(cells, view)
    real, allocatable :: cells(:)
    real, pointer :: view(:)
  end
  subroutine integrate(f)
    interface
      pure real function f(x)
        real, intent(in) :: x
      end
    end interface
  end
  real function noisy(x)
    real, intent(in) :: x
    noisy = x
  end
  subroutine caller(input)
    real, intent(in) :: input(4)
    real :: four(4), two(2), grid(2, 2), one
    real, allocatable :: grown(:)
    real, pointer :: view(:)
    intrinsic :: sin
    call fill(grid, value=1.)
    call resize(grown, view)
    call integrate(sin)
    call fill(two, 1.)
    call fill(four(2), 1.)
    call fill(one, 1.)
    call fill(input, 1.)
    call fill(four, 1)
    call fill(four)
    call fill(four, 1., 2, 3)
    call fill(four, 1., amount=2)
    !ERROR: ALLOCATABLE dummy argument 'cells=' must be associated with an ALLOCATABLE actual argument
    !ERROR: Actual argument associated with POINTER dummy argument 'view=' must also be POINTER unless INTENT(IN)
    call resize(view, grown)
    !ERROR: Actual procedure argument has interface incompatible with dummy argument 'f=': incompatible procedure attributes: Pure
    call integrate(noisy)
    !ERROR: Actual argument associated with procedure dummy argument 'f=' is not a procedure
    call integrate(one)
    !ERROR: Cannot call subroutine 'fill' like a function
    one = fill(four, 1.)
  end
end
