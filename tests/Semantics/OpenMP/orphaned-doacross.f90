! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! Outside an ORDERED loop nest, an iteration vector may name the variable of any DO loop around it.
subroutine sweep(n)
  do k = 1, n
    do m = 1, n
      !$omp ordered doacross(sink: k - 1, m)
    end do
    !ERROR: The iteration vector element 'm' is not an induction variable within the ORDERED loop nest
    !$omp ordered doacross(sink: m - 1)
  end do
end
