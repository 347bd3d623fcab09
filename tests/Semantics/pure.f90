! RUN: %python %S/test_errors.py %s %flang_fc1
! PURE and ELEMENTAL procedures.
module effects
  integer :: calls
contains
  subroutine log_call
  end
  pure integer function counted(n, list)
    integer, intent(in) :: n
    !ERROR: non-POINTER dummy argument of pure function must have INTENT() or VALUE attribute
    integer :: list(:)
    !ERROR: A pure subprogram may not initialize a variable
    integer :: kept = 0
    counted = n + calls
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'calls' may not be defined in pure subprogram 'counted' because it is host-associated
    calls = calls + 1
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'n' is an INTENT(IN) dummy argument
    n = 0
    !ERROR: Procedure 'log_call' referenced in pure subprogram 'counted' must be pure too
    call log_call
    !ERROR: External I/O is not allowed in a pure subprogram
    print *, n
  end
  elemental real function scaled(x, factors)
    !ERROR: A dummy argument of an ELEMENTAL procedure must be scalar
    real, intent(in) :: x, factors(2)
    scaled = x
  end
  elemental subroutine clear(x, like)
    real, intent(out) :: x
    real, intent(in) :: like
    x = 0
  end
  subroutine caller
    real :: two(2), three(3), one
    call clear(two, one)
    !ERROR: Dimension 1 of actual argument (two) corresponding to dummy argument #1 ('x') has extent 2, but actual argument (three) corresponding to dummy argument #2 ('like') has extent 3
    call clear(two, three)
    !ERROR: In an elemental procedure reference with at least one array argument, actual argument one that corresponds to an INTENT(OUT) or INTENT(INOUT) dummy argument must be an array
    call clear(one, two)
  end
end
