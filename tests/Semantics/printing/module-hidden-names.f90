! RUN: %python %S/../test_modfile.py %s %flang_fc1
! The names that a module file makes up, and the order of what it lists.
module base
  type :: point
    integer :: x
  end type
  interface point
    module procedure place
  end interface
  interface show
    module procedure show_real
  end interface
  integer :: rows, columns
  public :: second, first
  enum, bind(c)
    enumerator :: first, second
  end enum
  interface
    module subroutine late
    end
  end interface
  real :: early
contains
  type(point) function place(r)
    place%x = r
  end
  subroutine show_real(r) bind(c)
    entry show_nothing
  end
  module subroutine late
  end
end

module user
  use base, only: point, show
  use ieee_arithmetic, only: ieee_is_finite, ieee_set_flag, ieee_class_type, ieee_quiet_nan, ieee_invalid
  use iso_c_binding, only: c_associated, c_null_ptr
  private
  type(point), parameter :: origin = point(0)
  type(ieee_class_type), parameter :: nan = ieee_quiet_nan
contains
  subroutine run(grid, action)
    use base, only: columns, rows, point
    type(point) :: grid(rows, columns)
    call show(1.)
    call action
    call ieee_set_flag(ieee_invalid, ieee_is_finite(1d0 * rows) .and. c_associated(c_null_ptr))
  end
end

!Expect: base.mod
!module base
!type::point
!integer(4)::x
!end type
!integer(4)::rows
!integer(4)::columns
!integer(4),parameter::second=1_4
!integer(4),parameter::first=0_4
!real(4)::early
!interface
!module subroutine late()
!end
!end interface
!interface point
!procedure::place
!end interface
!interface show
!procedure::show_real
!end interface
!contains
!function place(r)
!real(4)::r
!type(point)::place
!end
!subroutine show_real(r) bind(c)
!real(4)::r
!end
!subroutine show_nothing() bind(c)
!end
!module subroutine late()
!end
!end

!Expect: user.mod
!module user
!use base,only:base$point=>point
!use base,only:point
!use base,only:show
!use,intrinsic::ieee_arithmetic,only:ieee_is_finite
!use,intrinsic::ieee_arithmetic,only:ieee_set_flag
!use,intrinsic::ieee_arithmetic,only:ieee_class_type
!use,intrinsic::ieee_arithmetic,only:ieee_quiet_nan
!use,intrinsic::ieee_arithmetic,only:ieee_invalid
!use,intrinsic::iso_c_binding,only:c_associated
!use,intrinsic::iso_c_binding,only:c_null_ptr
!use base,only:base$base$show_real=>show_real
!use,intrinsic::__fortran_ieee_exceptions,only:ieee_arithmetic$__fortran_ieee_exceptions$ieee_set_flag_l4=>ieee_set_flag_l4
!use,intrinsic::ieee_arithmetic,only:ieee_arithmetic$ieee_arithmetic$ieee_is_finite_a8=>ieee_is_finite_a8
!use,intrinsic::__fortran_builtins,only:iso_c_binding$__fortran_builtins$c_associated_c_ptr=>c_associated_c_ptr
!private::base$point
!private::point
!private::show
!private::ieee_is_finite
!private::ieee_set_flag
!private::ieee_class_type
!private::ieee_quiet_nan
!private::ieee_invalid
!private::c_associated
!private::c_null_ptr
!private::ieee_arithmetic$__fortran_ieee_exceptions$ieee_set_flag_l4
!private::ieee_arithmetic$ieee_arithmetic$ieee_is_finite_a8
!private::iso_c_binding$__fortran_builtins$c_associated_c_ptr
!type(point),parameter,private::origin=base$point(x=0_4)
!type(ieee_class_type),parameter,private::nan=ieee_class_type(which=2_1)
!private::run
!contains
!subroutine run(grid,action)
!use base,only:rows
!use base,only:columns
!use base,only:point
!type(point)::grid(1_8:int(rows,kind=8),1_8:int(columns,kind=8))
!procedure(real(4))::action
!end
!end
