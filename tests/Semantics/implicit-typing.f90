! RUN: %python %S/test_errors.py %s %flang_fc1
! IMPLICIT statements, and names that are read before they are declared.
subroutine letters
  implicit logical (a-c), character(4) (s)
  !ERROR: More than one implicit type specified for 'c'
  implicit complex (c-d)
  !ERROR: 'x' does not follow 'z' alphabetically
  implicit real (z-x)
  if (active) status = 'done'
  !ERROR: Operands of + must be numeric; have INTEGER(4) and LOGICAL(4)
  status = 1 + active
end
subroutine strict(n, cells)
  implicit none
  real :: cells(n)
  integer :: n
  !ERROR: No explicit type declared for 'untyped'
  dimension untyped(2)
  !ERROR: No explicit type declared for 'forgotten'
  forgotten = 1
contains
  subroutine relaxed
    implicit integer (k)
    k = 1
  end
end
subroutine changed(m, cells)
  real :: cells(m)
  !ERROR: The type of 'm' has already been implicitly declared as INTEGER(4)
  real :: m
end
subroutine no_externals
  implicit none (external)
  external declared
  call declared
  !ERROR: 'undeclared' is an external procedure without the EXTERNAL attribute in a scope with IMPLICIT NONE(EXTERNAL)
  call undeclared
end
