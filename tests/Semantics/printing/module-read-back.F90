! RUN: rm -rf %t && mkdir %t
! RUN: %flang_fc1 -fsyntax-only -module-dir %t -DWRITE %s
! RUN: %flang_fc1 -fdebug-unparse -Werror -I %t %s | FileCheck %s
! A bound that a module file converts is the one that was written, and the IEEE modules' hidden names are found again.
#ifdef WRITE
module takers
  use ieee_arithmetic, only: ieee_round_type, ieee_up, ieee_set_flag, ieee_invalid
  type(ieee_round_type), parameter :: mode = ieee_up
contains
  subroutine take(action)
    interface
      subroutine action(n, x)
        integer, intent(in) :: n
        real :: x(n)
      end
    end interface
    call ieee_set_flag(ieee_invalid, .false.)
  end
end
#else
use takers
call take(fill)
! CHECK: CALL other(__builtin_ieee_round_type(mode=2_1))
call other(mode)
contains
  subroutine fill(n, x)
    integer, intent(in) :: n
    real :: x(n)
  end
end
#endif
