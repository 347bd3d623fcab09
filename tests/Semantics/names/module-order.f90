! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! A module that is used before it is defined, or by itself.
module user
  use second
end
!PORTABILITY: A USE statement referencing module 'second' appears earlier in this compilation unit
module second
end
