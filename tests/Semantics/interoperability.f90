! RUN: %python %S/test_errors.py %s %flang_fc1
! BIND(C).
module bridge
  use iso_c_binding
  type, bind(c) :: sample
    integer(c_int) :: count
    type(c_ptr) :: data
    !ERROR: An interoperable derived type cannot have a pointer or allocatable component
    real(c_float), pointer :: view
  end type
  integer(c_int), bind(c, name='shared_count') :: count
  !ERROR: Two entities have the same global name 'shared_count'
  integer(c_int), bind(c, name='shared_count') :: other_count
  !ERROR: Symbol has a BIND(C) name that is not a valid C language identifier
  integer(c_int), bind(c, name='not an identifier') :: spaced
contains
  subroutine fine(text, n) bind(c)
    character(kind=c_char) :: text(*)
    integer(c_size_t), value :: n
  end
  function listed() bind(c)
    !ERROR: Interoperable function result must be scalar
    real(c_float) :: listed(2)
    listed = 0
  end
  subroutine wordy(text, cells) bind(c)
    !ERROR: A BIND(C) object must have an interoperable type
    character(5) :: text
    !ERROR: VALUE attribute may not apply to an array in a BIND(C) procedure
    real(c_float), value :: cells(2)
    !ERROR: A variable with BIND(C) attribute may only appear in the specification part of a module
    integer(c_int), bind(c) :: local
  end
end
