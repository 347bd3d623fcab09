! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Procedures whose interfaces lead back to themselves.
subroutine one
  procedure(inner) :: outer
contains
  !ERROR: Procedure 'inner' is recursively defined.  Procedures in the cycle: 'outer', 'inner', 'given'
  subroutine inner(given)
    procedure(outer) :: given
  end
end
subroutine two
  procedure(make), pointer :: made
contains
  !ERROR: Procedure 'make' is recursively defined.  Procedures in the cycle: 'make', 'it'
  !ERROR: Procedure 'make' is recursively defined.  Procedures in the cycle: 'made', 'make', 'it'
  function make() result(it)
    !ERROR: Procedure 'it' is recursively defined.  Procedures in the cycle: 'make', 'it'
    procedure(make), pointer :: it
  end
end
