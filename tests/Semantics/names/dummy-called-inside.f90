! RUN: %python %S/../test_errors.py %s %flang_fc1
! A dummy argument that only an internal subprogram calls is a procedure, also for a selector that comes earlier.
module m
contains
  subroutine user
    associate (a => later(twice))
      print *, a
    end associate
    !ERROR: Actual argument 'twice' associated with dummy argument 'f=' is not a variable or typed expression
    associate (b => plain(twice))
    end associate
  end subroutine
  real function later(f)
    later = inner()
  contains
    real function inner()
      inner = f(1.0)
    end function
  end function
  real function plain(f)
    plain = inner()
  contains
    real function inner()
      real :: f(2)
      f = 1
      inner = f(1)
    end function
  end function
  real function twice(x)
    twice = 2 * x
  end function
end module
