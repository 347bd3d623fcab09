! RUN: %python %S/../test_errors.py %s %flang_fc1
! Only outside an implied DO can a component with a list after it be a function.
type :: record
  integer :: first, second, many(2)
end type
type(record) :: one, two, three
data (one%many(j), j = 1, 2) /2*0/
!ERROR: 'first' is not a procedure
data two%first(1) /0/
!ERROR: 'second' is not an array
data (three%second(j), j = 1, 2) /2*0/
end
