! RUN: %python %S/../test_errors.py %s %flang_fc1
! DATA statements in BLOCK constructs, and namelist input to an active index.
subroutine undeclared
  real :: x
  block
    real :: y
    !ERROR: Host-associated object 'x' must not be initialized in a DATA statement
    data x/1./, y/1./
  end block
end

subroutine group
  namelist /n/ i
  do i = 1, 2
    !ERROR: Cannot redefine DO variable 'i'
    read (*, n)
  end do
end

function f()
  f = 1
contains
  subroutine inner
    !ERROR: 'f' is not a callable procedure
    x = f()
  end
end

subroutine image
  !ERROR: Value of named constant 'me' (this_image()) cannot be computed as a constant value
  integer, parameter :: me = this_image()
end
