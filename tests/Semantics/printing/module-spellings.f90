! RUN: %python %S/test_modfile.py %s %flang_fc1 -fbackslash
! What a module file keeps as it was written, and values that have no plain literal.
module dotted
  interface operator(.ge.)
  end interface
end
module symbolic
  use dotted, only: operator(>=)
end
module both
  use symbolic
  interface operator(.ge.)
  end interface
end
module padding
  structure /packet/
    integer*2 %fill
    real level
    integer*2 %fill(3)
  end structure
  type grid(wp)
    integer, kind :: wp
    real(wp) :: step = real(1, wp) / 4
  end type
  type handle
  contains
    final :: release
  end type
  interface
    subroutine release(it)
      import handle
      type(handle) it
    end
  end interface
  logical, parameter :: odd = transfer(6, .true.)
  integer, parameter :: back = transfer(odd, 0)
  character(kind=4), parameter :: far = 4_"\u01234567"
  integer(8), parameter :: evens(*) = [2_1:6_8:2_2]
  character(*), parameter :: word = 'tree', starts(*) = [(word(:n), n = 1, 3)]
end

!Expect: both.mod
!module both
!use symbolic,only:operator(>=)
!interface operator(.ge.)
!end interface
!end

!Expect: dotted.mod
!module dotted
!interface operator(.ge.)
!end interface
!end

!Expect: padding.mod
!module padding
!structure /packet/
!integer(2)::%FILL
!real(4)::level
!integer(2)::%FILL(1_8:3_8)
!end structure
!type::grid(wp)
!integer(4),kind::wp
!real(int(int(wp,kind=4),kind=8))::step=real(1, wp)/4
!end type
!intrinsic::real
!type::handle
!contains
!final::release
!end type
!interface
!module subroutine release(it)
!type(handle)::it
!end
!end interface
!logical(4),parameter::odd=transfer(6_8,.false._4)
!intrinsic::transfer
!integer(4),parameter::back=6_4
!character(1_8,4),parameter::far=4_"\371\210\264\225\247"
!integer(8),parameter::evens(1_8:*)=[INTEGER(8)::2_8,4_8,6_8]
!character(*,1),parameter::word="tree"
!character(*,1),parameter::starts(1_8:*)=[CHARACTER(KIND=1,LEN=3)::"t  ","tr ","tre"]
!end

!Expect: symbolic.mod
!module symbolic
!use dotted,only:operator(>=)
!end

module conversions
  private
  public :: widen
  interface widen
    module procedure widen, widen_real
  end interface
  real, parameter :: bracketed = (-1.5), bare = bracketed
contains
  subroutine widen(i)
  end
  subroutine widen_real(x)
  end
end
module passing_on
  use conversions
  use ieee_exceptions
end
module caller
  use passing_on, only: widen
  type chain(k)
    integer, kind :: k
    type(chain(k)), pointer :: next
  end type
contains
  subroutine both_ways
    call widen(1)
    call widen(1.)
  end
end

!Expect: caller.mod
!module caller
!use passing_on,only:widen
!use conversions,only:passing_on$conversions$widen=>widen
!use conversions,only:passing_on$conversions$widen_real=>widen_real
!private::passing_on$conversions$widen_real
!type::chain(k)
!integer(4),kind::k
!type(chain(int(k,kind=4))),pointer::next
!end type
!contains
!subroutine both_ways()
!end
!end

!Expect: conversions.mod
!module conversions
!real(4),parameter,private::bracketed=(-1.5_4)
!real(4),parameter,private::bare=-1.5_4
!private::widen_real
!interface widen
!procedure::widen
!procedure::widen_real
!end interface
!contains
!subroutine widen(i)
!integer(4)::i
!end
!subroutine widen_real(x)
!real(4)::x
!end
!end

!Expect: passing_on.mod
!module passing_on
!use conversions,only:widen
!use,intrinsic::ieee_exceptions,only:ieee_flag_type
!use,intrinsic::ieee_exceptions,only:ieee_support_flag
!use,intrinsic::ieee_exceptions,only:ieee_support_halting
!use,intrinsic::ieee_exceptions,only:ieee_invalid
!use,intrinsic::ieee_exceptions,only:ieee_overflow
!use,intrinsic::ieee_exceptions,only:ieee_divide_by_zero
!use,intrinsic::ieee_exceptions,only:ieee_underflow
!use,intrinsic::ieee_exceptions,only:ieee_inexact
!use,intrinsic::ieee_exceptions,only:ieee_denorm
!use,intrinsic::ieee_exceptions,only:ieee_usual
!use,intrinsic::ieee_exceptions,only:ieee_all
!use,intrinsic::ieee_exceptions,only:ieee_modes_type
!use,intrinsic::ieee_exceptions,only:ieee_status_type
!use,intrinsic::ieee_exceptions,only:ieee_get_flag
!use,intrinsic::ieee_exceptions,only:ieee_get_halting_mode
!use,intrinsic::ieee_exceptions,only:ieee_get_modes
!use,intrinsic::ieee_exceptions,only:ieee_get_status
!use,intrinsic::ieee_exceptions,only:ieee_set_flag
!use,intrinsic::ieee_exceptions,only:ieee_set_halting_mode
!use,intrinsic::ieee_exceptions,only:ieee_set_modes
!use,intrinsic::ieee_exceptions,only:ieee_set_status
!end
