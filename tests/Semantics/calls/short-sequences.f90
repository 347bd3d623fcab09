! RUN: %python %S/../test_errors.py %s %flang_fc1
! A short actual argument is an error unless the dummy's size is ignored or the call is implicit.
subroutine three(x, y)
  real :: x(3)
  character(2) :: y(3)
end
subroutine test
  real :: two(2), four(4)
  character(2) :: pair(2), many(4)
  interface
    subroutine ignoring(x, y)
      real :: x(3)
      character(2) :: y(3)
      !dir$ ignore_tkr(r) x, y
    end
    subroutine inner(x, y)
      real, intent(in) :: x(3)
      character(2), intent(in) :: y(3)
    end
  end interface
  call three(four, many)
  !WARNING: If the procedure's interface were explicit, this reference would be in error [-Wknown-bad-implicit-interface]
  !BECAUSE: Actual argument array has fewer elements (2) than dummy argument 'x=' array (3)
  !BECAUSE: Actual argument array has fewer characters (4) than dummy argument 'y=' array (6)
  call three(two, pair)
  !WARNING: If the procedure's interface were explicit, this reference would be in error [-Wknown-bad-implicit-interface]
  !BECAUSE: Actual argument has fewer elements remaining in storage sequence (2) than dummy argument 'x=' array (3)
  !BECAUSE: Actual argument has fewer characters remaining in storage sequence (4) than dummy argument 'y=' (6)
  call three(four(3), many(3))
  !ERROR: Actual argument array has fewer elements (2) than dummy argument 'x=' array (3)
  !ERROR: Actual argument array has fewer characters (4) than dummy argument 'y=' array (6)
  call ignoring(two, pair)
  !ERROR: Actual argument array has fewer elements (2) than dummy argument 'x=' array (3)
  !ERROR: Actual argument array has fewer characters (4) than dummy argument 'y=' array (6)
  call inner(two, pair)
  !ERROR: Actual argument has fewer elements remaining in storage sequence (2) than dummy argument 'x=' array (3)
  !ERROR: Actual argument has fewer characters remaining in storage sequence (4) than dummy argument 'y=' (6)
  call inner(four(3), many(3))
end
