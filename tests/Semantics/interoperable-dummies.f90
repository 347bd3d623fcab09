! RUN: %python %S/test_errors.py %s %flang_fc1 -pedantic -Werror
! Dummy arguments of interoperable procedures that are passed by descriptor, or are procedures.
module dummies
  type opaque
    integer, allocatable :: inside
  end type
  interface
    subroutine plain
    end
  end interface
contains
  subroutine described(wide, boxed, whole, maybe) bind(c)
    character(*, kind=4) :: wide
    !PORTABILITY: The derived type of this interoperable object should be BIND(C) [-Wportability]
    type(opaque) :: boxed(:)
    !ERROR: The derived type of an interoperable object must be interoperable, but is not
    type(opaque) :: whole
    !PORTABILITY: An interoperable procedure with an OPTIONAL dummy argument might not be portable
    real, optional :: maybe
    if (present(maybe)) then
    elseif (len(wide) > 0) then
    end if
  end
  !PORTABILITY: An interoperable procedure should have an interface
  subroutine callbacks(bare, named, body) bind(c)
    external :: bare
    !WARNING: An interoperable procedure should have an interface with the BIND attribute
    procedure(plain) :: named
    interface
      subroutine body(x)
        !ERROR: A BIND(C) object must have an interoperable type
        class(*) :: x
      end
    end interface
  end
end
