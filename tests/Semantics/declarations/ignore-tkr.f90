! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The IGNORE_TKR directive.
module m
  real :: x
  !ERROR: !DIR$ IGNORE_TKR directive must appear in a subroutine or function
  !dir$ ignore_tkr x
  interface
    subroutine fine(a, b)
      !dir$ ignore_tkr(tk) a, (r) b
    end
    subroutine letters(a, b)
      !ERROR: !DIR$ IGNORE_TKR directive may not have an empty parenthesized list of letters
      !dir$ ignore_tkr() a
      !ERROR: 'q' is not a valid letter for !DIR$ IGNORE_TKR directive
      !dir$ ignore_tkr(q) b
    end
    subroutine kinds(p, held, f, shaped, ranked, cp)
      !WARNING: !DIR$ IGNORE_TKR should not apply to an allocatable or pointer [-Wignore-tkr-usage]
      real, pointer :: p, cp
      !WARNING: !DIR$ IGNORE_TKR should not apply to an allocatable or pointer [-Wignore-tkr-usage]
      real, allocatable :: held
      external :: f
      !WARNING: !DIR$ IGNORE_TKR(R) should not apply to a dummy argument passed via descriptor [-Wignore-tkr-usage]
      !WARNING: !DIR$ IGNORE_TKR(R) is not meaningful for an assumed-rank array [-Wignore-tkr-usage]
      !ERROR: !DIR$ IGNORE_TKR directive may apply only to a dummy data argument
      real :: shaped(:), ranked(..), local
      !ERROR: 'f' must be an object
      !dir$ ignore_tkr p, held, f, local, (r) shaped, (r) ranked, (cp) cp
    end
    elemental subroutine each(a)
      !ERROR: !DIR$ IGNORE_TKR(R) may not apply in an ELEMENTAL procedure
      real, intent(in) :: a
      !dir$ ignore_tkr(r) a
    end
    subroutine all(a, b)
      !dir$ ignore_tkr
    end
    subroutine packed(a, b)
      real :: a(2), b(:)
      !dir$ ignore_tkr(c) a, (c) b
    end
  end interface
contains
  subroutine defined(p, shaped, a)
    !ERROR: !DIR$ IGNORE_TKR may not apply to an allocatable or pointer
    real, pointer :: p
    !ERROR: !DIR$ IGNORE_TKR(R) may not apply to a dummy argument passed via descriptor
    real :: shaped(:)
    !ERROR: 'x' must be local to this subprogram
    !dir$ ignore_tkr p, (r) shaped, x
    a = 1
    !ERROR: !DIR$ IGNORE_TKR directive must appear in the specification part
    !dir$ ignore_tkr a
  end
end
!ERROR: !DIR$ IGNORE_TKR may apply only in an interface or a module procedure
subroutine external(a)
  !dir$ ignore_tkr a
  !WARNING: Unrecognized compiler directive was ignored [-Wignored-directive]
  !dir$ unheard
  block
    !ERROR: 'a' must be local to this subprogram
    !dir$ ignore_tkr a
  end block
contains
  !WARNING: Compiler directive ignored here
  !dir$ ivdep
  !ERROR: !DIR$ IGNORE_TKR may apply only in an interface or a module procedure
  subroutine inner(b)
    !dir$ ignore_tkr b
  end
end

module polymorphic
contains
  subroutine any_rank(x)
    class(*) :: x(3)
    !dir$ ignore_tkr(r) x
  end
end
