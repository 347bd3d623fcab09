! RUN: %python %S/../test_errors.py %s %flang_fc1 -Wno-ignore-tkr-usage
! IGNORE_TKR(R) admits any rank, but an assumed shape still needs an array.
interface
  subroutine shaped(items)
    !dir$ ignore_tkr(r) items
    real, intent(in) :: items(:)
  end
  subroutine sized(items)
    !dir$ ignore_tkr(r) items
    real, intent(in) :: items(*)
  end
end interface
real :: single, grid(2, 2)
call shaped(grid)
call sized(single)
!ERROR: Scalar actual argument may not be associated with assumed-shape dummy argument 'items='
call shaped(single)
!ERROR: Scalar actual argument may not be associated with assumed-shape dummy argument 'items='
call shaped(grid(1, 1))
end
