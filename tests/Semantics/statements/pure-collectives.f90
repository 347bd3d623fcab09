! RUN: %python %S/../test_errors.py %s %flang_fc1
! Collective subroutines are not pure.
pure subroutine s(x)
  real, intent(inout) :: x
  !ERROR: Procedure 'co_sum' referenced in pure subprogram 's' must be pure too
  call co_sum(x)
  !ERROR: Procedure 'co_broadcast' referenced in pure subprogram 's' must be pure too
  call co_broadcast(x, 1)
end

subroutine t(x)
  real :: x(2)
  do concurrent (i = 1:2)
    !ERROR: Impure procedure 'co_max' may not be referenced in DO CONCURRENT
    call co_max(x(i))
  end do
  call co_min(x)
end
