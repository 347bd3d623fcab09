! RUN: %flang_fc1 -fdebug-unparse %s | FileCheck %s
module a
  type t
    integer i
  contains
    procedure, nopass, non_overridable :: bound => s
  end type
  interface g
    module procedure s
  end interface
contains
  subroutine s
  end
end
module b
  use a
  private
  public g, t
end
use b, u => t, h => g
use iso_c_binding
type(u) x
! CHECK: x=u(i=1_4)
x = u(1)
! CHECK: CALL b$a$s()
call h
! CHECK: s()
call x%bound
! CHECK: PRINT *, (n), 8_4
print *, - -n, c_intmax_t
end
