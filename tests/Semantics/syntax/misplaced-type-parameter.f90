! RUN: %python %S/../test_errors.py %s %flang_fc1
! Type parameters come before components.
type t(k)
  real :: x
  !ERROR: type parameter definitions must appear before component declarations
  integer, kind :: k
end type
end
