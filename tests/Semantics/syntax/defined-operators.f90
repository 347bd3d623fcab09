! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! An operator's name has only letters.
end
