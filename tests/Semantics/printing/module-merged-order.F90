! RUN: rm -rf %t && mkdir %t
! RUN: %flang_fc1 -fsyntax-only -module-dir %t -DFIRST %s
! RUN: %flang_fc1 -fsyntax-only -module-dir %t %s
! RUN: FileCheck --implicit-check-not='$one' %s < %t/d.mod
! A generic that USE statements merge stands at the first of them. A subprogram's own USE gives its host no specific.
! An intrinsic module's names come after those of the modules that were read before it.
#ifdef FIRST
module a
  interface g
    subroutine one(i)
    end
  end interface
  private :: one
end
module b
  interface g
    subroutine two(x)
    end
  end interface
end
module c
  use a
  use b, only: g
  integer :: n
end
#else
module d
  use c
  use iso_c_binding
contains
  subroutine s
    use a
    call g(1)
  end
end
#endif

! CHECK: use c,only:g
! CHECK: use c,only:n
! CHECK: use,intrinsic::iso_c_binding,only:c_int
