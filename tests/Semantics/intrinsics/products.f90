! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! A product overflows, or the sum of the products does.
subroutine s
  !WARNING: DOT_PRODUCT of INTEGER(4) data overflowed during computation [-Wfolding-exception]
  print *, dot_product([huge(0), 1], [1, 1])
  !WARNING: INTEGER(4) multiplication overflowed [-Wfolding-exception]
  print *, dot_product([huge(0)], [2])
  !WARNING: DOT_PRODUCT of REAL(4) data overflowed during computation [-Wfolding-exception]
  print *, dot_product([huge(0.), huge(0.)], [1., 1.])
  print *, dot_product([2, 3], [4, 5])
end
