! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc -pedantic
! Levels of parallelism, and what COLLAPSE and TILE need.
subroutine test(n)
  !$acc kernels
  !$acc loop gang
  do i = 1, n
    !$acc loop gang
    do j = 1, n
    end do
  end do
  !$acc end kernels
  !$acc parallel loop gang(dim: 1)
  do i = 1, n
    !$acc loop gang(dim: 2)
    do j = 1, n
    end do
    !$acc loop gang
    do j = 1, n
    end do
  end do
  !$acc parallel loop vector
  do i = 1, n
    !$acc loop worker gang vector
    do j = 1, n
    end do
  end do
  !$acc kernels loop gang(num: 1, dim: 2) shortloop
  do i = 1, n
  end do
  !$acc kernels loop gang(static: 1, static: *) worker(1) vector(length: 2)
  do i = 1, n
  end do
  !$acc parallel loop gang(1) worker(1) vector(1)
  do i = 1, n
  end do
  !ERROR: TILE and COLLAPSE clause may not appear on loop construct associated with DO CONCURRENT
  !$acc loop tile(2)
  do concurrent (i = 1:n)
  end do
  !ERROR: TILE and COLLAPSE clause may not appear on loop construct associated with DO CONCURRENT
  !$acc loop collapse(1)
  do concurrent (i = 1:n)
  end do
  !$acc loop collapse(n)
  do i = 1, n
  end do
  !$acc loop collapse(0)
  do i = 1, n
  end do
  !$acc loop collapse(2)
  do i = 1, n
    !$acc loop
    do j = 1, n
    end do
  end do
  !$acc loop collapse(2)
  do i = 1, n
    do
    end do
  end do
  !$acc loop collapse(3)
  do i = 1, n
    do j = 1, n
    end do
  end do
  !$acc loop collapse(force: 2)
  do i = 1, n
    x = 1
    do j = 1, n
    end do
  end do
  !$acc loop seq gang independent auto
  do i = 1, n
  end do
  !$acc loop
  do while (n > 0)
  end do
  !$acc loop
  do x = 1, 2
  end do
  !$acc parallel loop
  do i = 1, n
    if (i > 1) exit
    if (i > 2) return
    if (i > 3) stop
    if (i > 4) go to 1
  end do
1 x = 1
end
