! RUN: %python %S/../test_errors.py %s %flang_fc1
! EQUIVALENCE and DATA with storage units of different kinds.
subroutine s
  type mixed
    sequence
    character c
    integer n
  end type
  type, bind(c) :: bound
    integer n
  end type
  type(mixed) a, b
  type(bound) c
  character(2, 2) wide
  integer i, j, k
  equivalence (a, i)
  !ERROR: Equivalence set cannot contain 'b' and 'wide' with distinct types that are not both numeric or character sequence types
  equivalence (b, wide)
  !ERROR: Nonsequence derived type object 'c' is not allowed in an equivalence set
  equivalence (c, j)
  !ERROR: 'k' is not an object of derived type
  equivalence (k%n, l)
end

subroutine t
  integer scalar
  integer, target :: aim
  logical flag
  real x
  character(2) text
  !ERROR: Data object variable must not be a function reference
  data scalar(1) /1/
  !ERROR: 'aim' is not a callable procedure
  data aim(1) /1/
  !ERROR: DATA statement value could not be converted to the type 'LOGICAL(4)' of the object 'flag'
  data flag /'a'/, x /'a'/
  !ERROR: DATA statement value could not be converted to the type 'CHARACTER(1)' of the object 'text(1_8:1_8)'
  data text(1:1) /1/
end
