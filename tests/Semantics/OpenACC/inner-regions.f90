! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenacc
! A compute construct starts the levels afresh, and a loop's bounds may use its own index.
subroutine s(n)
  !$acc parallel loop vector
  do i = 1, i
    !$acc serial
    !$acc loop gang
    do j = 1, n
    end do
    !$acc end serial
    !ERROR: GANG clause is not allowed in the region of a loop with the VECTOR clause
    !$acc loop gang
    do j = 1, n
    end do
  end do
end
