! RUN: %python %S/test_errors.py %s %flang_fc1
! What a bound may refer to.
module bounds
  integer :: width
contains
  pure integer function doubled(n)
    integer, intent(in) :: n
    doubled = 2 * n
  end
  integer function counted()
    counted = 1
  end
  subroutine sized(given, maybe, output, cells)
    integer :: given, local
    integer, optional :: maybe
    integer, intent(out) :: output
    real :: cells(:)
    real, allocatable :: later(:)
    real :: fine(doubled(given), width, size(cells), merge(1, 2, present(maybe)))
    !ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'maybe'
    real :: a(maybe)
    !ERROR: Invalid specification expression: reference to INTENT(OUT) dummy argument 'output'
    real :: b(output)
    !ERROR: Invalid specification expression: reference to local entity 'local'
    real :: c(local)
    !ERROR: Invalid specification expression: reference to impure function 'counted'
    real :: d(counted())
    !ERROR: Invalid specification expression: non-constant descriptor inquiry not allowed for local object
    real :: e(size(later))
    type box
      !ERROR: Invalid specification expression: derived type component or type parameter value not allowed to reference variable 'given'
      real :: f(given)
    end type
  end
end
