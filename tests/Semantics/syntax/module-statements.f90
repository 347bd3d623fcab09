! RUN: %python %S/test_errors.py %s %flang_fc1
! Where only declarations may stand, no statement function competes with a bad one.
module lists
  real :: a(2), b
  equivalence (a(1), b)
  !ERROR: expected EQUIVALENCE objects
  equivalence (1)
  !ERROR: expected POINTER associations
  pointer 1
  !ERROR: expected array specifications
  dimension :: 1
  !ERROR: expected codimension declarations
  codimension 1
  !ERROR: expected bind entities
  bind(c) 1
  !ERROR: expected DATA statement objects
  data 1
  data b
  !ERROR: expected DATA statement value list
  real c
  !ERROR: expected 'OUT'
  !ERROR: expected 'IN'
  !ERROR: expected 'IN OUT'
  intent(1) c
  !ERROR: expected declaration construct
  f(c) = c
  !ERROR: ENTRY statements are not permitted in this specification part
  entry e
  !ERROR: FORMAT statements are not permitted in this specification part
  format(a)
  !ERROR: IMPORT statements must follow any USE statements and precede all other declarations
  import
  enum, bind(c)
    enumerator :: first
  end enum
end
module rules
  !ERROR: expected IMPLICIT specifications
  implicit 1
end
module components
  type t
    real, dimension(2) :: fine
    !ERROR: expected ':'
    !ERROR: expected explicit shape specifications
    real, dimension(,) :: a
    !ERROR: expected component declarations
    real :: 1
    !ERROR: expected PROCEDURE declarations
    !ERROR: expected 'POINTER'
    !ERROR: expected 'PASS'
    !ERROR: expected 'NOPASS'
    !ERROR: expected 'PRIVATE'
    !ERROR: expected 'PUBLIC'
    procedure(), 1 :: p
    !ERROR: expected PROCEDURE component attributes
    !ERROR: expected PROCEDURE declarations
    procedure() pointer :: q
  contains
    procedure(s), deferred :: good
    !ERROR: expected list of binding attributes
    procedure(s) :: b
    !ERROR: expected list of binding names
    procedure(s), deferred c
  end type
end
