! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! A loop directive needs a fitting loop.
subroutine association(n)
  !$acc loop tile(2, 2)
  do j = 1, n
    do i = 1, n
    end do
  end do
  !ERROR: The loop construct with the TILE clause must be followed by 2 tightly-nested loops
  !$acc loop tile(2, 2)
  do j = 1, n
  end do
  !ERROR: DO loop after the KERNELS LOOP directive must have loop control
  !$acc kernels loop
  do
  end do
  !ERROR: A DO loop must follow the LOOP directive
  !$acc loop
  n = 0
end
