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
module first_view
  interface spread_out
    subroutine one_external(n)
    end
  end interface
end
module second_view
  interface spread_out
    subroutine one_external(n)
    end
  end interface
end
subroutine both_views
  use first_view
  use second_view
  call spread_out(1)
end
module own_interface
  abstract interface
    subroutine visitor(next)
      procedure(visitor) :: next
    end
  end interface
end
recursive function implied_result(n) result(r)
  r = 0
  associate (previous => implied_result(n - 1))
    r = previous
  end associate
end
subroutine empty_by_empty(indices)
  integer :: indices(:)
  real :: none(0) = 0
  print *, none(indices)
end
