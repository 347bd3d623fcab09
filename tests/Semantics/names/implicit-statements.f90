! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! IMPLICIT and IMPORT (8.7, 8.8).
subroutine a
  implicit integer (a)
  !ERROR: IMPLICIT NONE statement after IMPLICIT statement
  implicit none
end
subroutine b
  implicit integer (a)
  !ERROR: IMPLICIT NONE(TYPE) after IMPLICIT statement
  implicit none (type)
end
subroutine c
  implicit none
  !ERROR: IMPLICIT statement after IMPLICIT NONE or IMPLICIT NONE(TYPE) statement
  implicit integer (a)
end
subroutine d
  parameter (x = 1)
  !ERROR: IMPLICIT NONE statement after PARAMETER statement
  implicit none
end
!ERROR: No explicit type declared for 'dummy'
subroutine e(dummy)
  !ERROR: TYPE specified more than once in IMPLICIT NONE statement
  implicit none (type, type, external, external)
  !ERROR: More than one IMPLICIT NONE statement
  implicit none
  !ERROR: 'outside' is an external procedure without the EXTERNAL attribute in a scope with IMPLICIT NONE(EXTERNAL)
  call outside
  !ERROR: No explicit type declared for 'other'
  entry f(other)
end
subroutine g
  !ERROR: More than one implicit type specified for 'b'
  !ERROR: 'x' does not follow 'z' alphabetically
  !ERROR: More than one implicit type specified for 'c'
  implicit integer (a-c, b), real (z-x), real (c)
  !ERROR: The derived type 'missing' was forward-referenced but not defined
  implicit type(missing) (m)
  implicit character(*) (s), class(*) (p)
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types TYPE(missing) and INTEGER(4)
  m = 1
  !ERROR: An assumed (*) type parameter may be used only for a (non-statement function) dummy argument, associate name, character named constant, or external function result
  s = 'a'
  !ERROR: CLASS entity 'p' must be a dummy argument, allocatable, or object pointer
  !ERROR: I/O list item may not be unlimited polymorphic
  print *, p
end
module h
  !ERROR: IMPORT is not allowed in a module scoping unit
  import
  real :: x, y
  type t
  end type
  interface
    subroutine s1
      import, none
      !ERROR: IMPORT,NONE must be the only IMPORT statement in a scope
      import :: x
    end
    subroutine s2
      import :: x
      !ERROR: IMPORT,ALL must be the only IMPORT statement in a scope
      import, all
    end
    subroutine s3
      import, only: x
      import :: y
    end
    subroutine s4
      !ERROR: 'missing' not found in host scope
      !ERROR: 'x' from host is not accessible
      import :: missing, x, x
      !BECAUSE: 'x' is hidden by this entity
      real :: x
    end
    !BECAUSE: 'y' is hidden by this entity
    subroutine s5(y)
      !ERROR: 'y' from host is not accessible
      import, all
    end
    !BECAUSE: 'y' is hidden by this entity
    subroutine s6(y)
      !ERROR: A distinct 'y' is already present in this scope
      !ERROR: 'y' from host is not accessible
      import :: y
      type(t) :: z
    end
  end interface
contains
  subroutine s7
    import, none
    x = 1
    call s8
  end
  subroutine s8
    import, only: x
    y = x
    block
      import, none
      !ERROR: 'x' from host scoping unit is not accessible due to IMPORT
      x = 1
    end block
  end
end
subroutine i
  !ERROR: IMPORT is not allowed in an external subprogram scoping unit
  import
end
block data
  !ERROR: IMPORT is not allowed in a BLOCK DATA subprogram
  import :: x
end
program j
  !ERROR: IMPORT is not allowed in a main program scoping unit
  import, none
end
