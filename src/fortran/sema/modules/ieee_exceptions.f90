! F'2023 17.2 and 17.10. An argument that may have any kind ignores its kind.
module ieee_exceptions
  use, intrinsic :: __ieee_builtins, only: ieee_flag_type => __builtin_ieee_flag_type, &
    ieee_invalid => __builtin_ieee_invalid, ieee_overflow => __builtin_ieee_overflow, &
    ieee_divide_by_zero => __builtin_ieee_divide_by_zero, ieee_underflow => __builtin_ieee_underflow, &
    ieee_inexact => __builtin_ieee_inexact, ieee_denorm => __builtin_ieee_denorm, &
    ieee_support_flag => __builtin_ieee_support_flag, ieee_support_halting => __builtin_ieee_support_halting
  implicit none

  type(ieee_flag_type), parameter :: ieee_usual(3) = [ieee_overflow, ieee_divide_by_zero, ieee_invalid], &
    ieee_all(5) = [ieee_usual, ieee_underflow, ieee_inexact]
  type :: ieee_modes_type
    integer(4), private :: __data(2) = 0
  end type
  type :: ieee_status_type
    integer(4), private :: __data(8) = 0
  end type

  interface ieee_get_flag
    elemental subroutine ieee_get_flag_0(flag, flag_value)
      import
      type(ieee_flag_type), intent(in) :: flag
      logical, intent(out) :: flag_value
      !dir$ ignore_tkr(k) flag_value
    end
  end interface
  interface ieee_get_halting_mode
    elemental subroutine ieee_get_halting_mode_0(flag, halting)
      import
      type(ieee_flag_type), intent(in) :: flag
      logical, intent(out) :: halting
      !dir$ ignore_tkr(k) halting
    end
  end interface
  interface ieee_set_flag
    elemental subroutine ieee_set_flag_0(flag, flag_value)
      import
      type(ieee_flag_type), intent(in) :: flag
      logical, intent(in) :: flag_value
      !dir$ ignore_tkr(k) flag_value
    end
  end interface
  interface ieee_set_halting_mode
    elemental subroutine ieee_set_halting_mode_0(flag, halting)
      import
      type(ieee_flag_type), intent(in) :: flag
      logical, intent(in) :: halting
      !dir$ ignore_tkr(k) halting
    end
  end interface
  interface ieee_get_modes
    pure subroutine ieee_get_modes_0(modes)
      import
      type(ieee_modes_type), intent(out) :: modes
    end
  end interface
  interface ieee_set_modes
    subroutine ieee_set_modes_0(modes)
      import
      type(ieee_modes_type), intent(in) :: modes
    end
  end interface
  interface ieee_get_status
    pure subroutine ieee_get_status_0(status_value)
      import
      type(ieee_status_type), intent(out) :: status_value
    end
  end interface
  interface ieee_set_status
    subroutine ieee_set_status_0(status_value)
      import
      type(ieee_status_type), intent(in) :: status_value
    end
  end interface
  private :: ieee_get_flag_0, ieee_get_halting_mode_0, ieee_set_flag_0, ieee_set_halting_mode_0, ieee_get_modes_0, &
    ieee_set_modes_0, ieee_get_status_0, ieee_set_status_0
end
