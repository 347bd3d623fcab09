! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Valid programs that sit close to a rule.
module opening
  real :: x
  interface
    subroutine all_of_host(y)
      import
      real(kind(x)) :: y
    end
  end interface
end
subroutine labelled
1 entry second
end
subroutine background(a)
  real :: a(4)
  write (1, asynchronous='yes') a
  call inner(a)
contains
  subroutine inner(b)
    real, asynchronous :: b(4)
  end
end
module pointed
  use iso_fortran_env
  type(event_type), pointer :: p
end
subroutine shared
  real, pointer :: p
  common /c/ p
end
