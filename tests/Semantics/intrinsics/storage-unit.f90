! RUN: %python %S/../test_errors.py %s %flang_fc1 -Werror -fdefault-integer-8
! Default INTEGER and REAL of different sizes.
!WARNING: NUMERIC_STORAGE_SIZE from ISO_FORTRAN_ENV is not well-defined when default INTEGER and REAL are not consistent due to compiler options [-Wfolding-value-checks]
use iso_fortran_env
print *, numeric_storage_size
end
