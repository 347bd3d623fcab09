! RUN: %python %S/../test_errors.py %s %flang_fc1
! An UNSIGNED constant needs its flag.
!ERROR: -funsigned is required to enable UNSIGNED constants
print *, 1, 1u
end
