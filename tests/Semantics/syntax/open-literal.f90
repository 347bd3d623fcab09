! RUN: %python %S/../test_errors.py %s %flang_fc1
! A character literal ends on its line.
!ERROR: Incomplete character literal
print *, 'abc
end
