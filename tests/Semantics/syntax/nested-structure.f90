! RUN: %python %S/../test_errors.py %s %flang_fc1
! An inner STRUCTURE declares a component.
structure /outer/
  !ERROR: entity declarations are required on a nested structure
  structure /inner/
    integer i
  end structure
end structure
end
