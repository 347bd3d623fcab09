! RUN: %python %S/../test_errors.py %s %flang_fc1
! Statements whose list is missing.
subroutine a
  !ERROR: expected COMMON block objects
  common /a/
end

subroutine b
  !ERROR: expected DATA statement values
  data x //
end

subroutine c
  !ERROR: expected entity declarations
  integer ::
end

subroutine d
  type t
    !ERROR: expected component definition
    foo
  end type
end

subroutine e
  !ERROR: expected names
  intrinsic ::
end

subroutine f
  !ERROR: expected object declarations
  allocatable ::
end

subroutine g
  !ERROR: expected object names
  contiguous ::
end

subroutine h
  !ERROR: expected pointer declarations
  pointer ::
end

subroutine i
  type t
  contains
    !ERROR: expected type bound procedure declarations
    procedure ::
  end type
end

subroutine j
  !ERROR: expected procedure declarations
  procedure() ::
end

subroutine k
  !ERROR: expected specific procedure names
  generic :: g =>
end

subroutine l
  !ERROR: invalid or unknown I/O control specification
  read (1, foo=1)
  !ERROR: overflow in decimal literal
  goto 99999999999999999999999
end
