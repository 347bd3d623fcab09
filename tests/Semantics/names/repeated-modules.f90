! RUN: %python %S/../test_errors.py %s %flang_fc1
! A module defined twice.
module a
end
!ERROR: Module 'a' appears multiple times in a compilation unit
!ERROR: 'a' is already declared in this scoping unit
module a
end
module b
end
submodule (b) s
end
!ERROR: Module 'b' already has a submodule named 's'
submodule (b) s
end
