! RUN: %python %S/../test_folding.py %s %flang_fc1
! Without an ampersand, a literal goes on at the next line's first nonblank character.
module m
  logical, parameter :: test_joined = "a&
    b" == "ab"
end
