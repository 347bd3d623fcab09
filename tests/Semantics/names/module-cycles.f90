! RUN: %python %S/../test_errors.py %s %flang_fc1
! Modules that use one another.
!ERROR: Some modules in this compilation unit form one or more cycles of dependence
module a
  use b
end
module b
  use a
end
