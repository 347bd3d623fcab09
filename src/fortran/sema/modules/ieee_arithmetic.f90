! F'2023 17.2 and 17.10. The functions that take any kind of REAL are built in.
module ieee_arithmetic
  use, intrinsic :: ieee_exceptions
  use, intrinsic :: __ieee_builtins, only: ieee_fma => __builtin_fma, ieee_scalb => scale, &
    ieee_class_type => __builtin_ieee_class_type, ieee_round_type => __builtin_ieee_round_type, &
    ieee_to_zero => __builtin_ieee_to_zero, ieee_nearest => __builtin_ieee_nearest, ieee_up => __builtin_ieee_up, &
    ieee_down => __builtin_ieee_down, ieee_away => __builtin_ieee_away, ieee_other => __builtin_ieee_other, &
    ieee_signaling_nan => __builtin_ieee_signaling_nan, ieee_quiet_nan => __builtin_ieee_quiet_nan, &
    ieee_negative_inf => __builtin_ieee_negative_inf, ieee_negative_normal => __builtin_ieee_negative_normal, &
    ieee_negative_subnormal => __builtin_ieee_negative_subnormal, &
    ieee_negative_zero => __builtin_ieee_negative_zero, ieee_positive_zero => __builtin_ieee_positive_zero, &
    ieee_positive_subnormal => __builtin_ieee_positive_subnormal, &
    ieee_positive_normal => __builtin_ieee_positive_normal, ieee_positive_inf => __builtin_ieee_positive_inf, &
    ieee_other_value => __builtin_ieee_other_value, ieee_int => __builtin_ieee_int, &
    ieee_real => __builtin_ieee_real, ieee_is_nan => __builtin_ieee_is_nan, &
    ieee_is_negative => __builtin_ieee_is_negative, ieee_is_normal => __builtin_ieee_is_normal, &
    ieee_next_after => __builtin_ieee_next_after, ieee_next_down => __builtin_ieee_next_down, &
    ieee_next_up => __builtin_ieee_next_up, ieee_selected_real_kind => __builtin_ieee_selected_real_kind, &
    ieee_support_datatype => __builtin_ieee_support_datatype, &
    ieee_support_denormal => __builtin_ieee_support_denormal, ieee_support_divide => __builtin_ieee_support_divide, &
    ieee_support_inf => __builtin_ieee_support_inf, ieee_support_io => __builtin_ieee_support_io, &
    ieee_support_nan => __builtin_ieee_support_nan, ieee_support_rounding => __builtin_ieee_support_rounding, &
    ieee_support_sqrt => __builtin_ieee_support_sqrt, ieee_support_standard => __builtin_ieee_support_standard, &
    ieee_support_subnormal => __builtin_ieee_support_subnormal, &
    ieee_support_underflow_control => __builtin_ieee_support_underflow_control, &
    ieee_copy_sign => __builtin_ieee_copy_sign, ieee_logb => __builtin_ieee_logb, ieee_max => __builtin_ieee_max, &
    ieee_max_mag => __builtin_ieee_max_mag, ieee_max_num => __builtin_ieee_max_num, &
    ieee_max_num_mag => __builtin_ieee_max_num_mag, ieee_min => __builtin_ieee_min, &
    ieee_min_mag => __builtin_ieee_min_mag, ieee_min_num => __builtin_ieee_min_num, &
    ieee_min_num_mag => __builtin_ieee_min_num_mag, ieee_rem => __builtin_ieee_rem, &
    ieee_rint => __builtin_ieee_rint, ieee_is_finite => __builtin_ieee_is_finite, &
    ieee_signbit => __builtin_ieee_signbit, ieee_quiet_eq => __builtin_ieee_quiet_eq, &
    ieee_quiet_ge => __builtin_ieee_quiet_ge, ieee_quiet_gt => __builtin_ieee_quiet_gt, &
    ieee_quiet_le => __builtin_ieee_quiet_le, ieee_quiet_lt => __builtin_ieee_quiet_lt, &
    ieee_quiet_ne => __builtin_ieee_quiet_ne, ieee_signaling_eq => __builtin_ieee_signaling_eq, &
    ieee_signaling_ge => __builtin_ieee_signaling_ge, ieee_signaling_gt => __builtin_ieee_signaling_gt, &
    ieee_signaling_le => __builtin_ieee_signaling_le, ieee_signaling_lt => __builtin_ieee_signaling_lt, &
    ieee_signaling_ne => __builtin_ieee_signaling_ne, ieee_unordered => __builtin_ieee_unordered, &
    ieee_class => __builtin_ieee_class, ieee_value => __builtin_ieee_value
  implicit none

  type(ieee_class_type), parameter :: ieee_negative_denormal = ieee_negative_subnormal, &
    ieee_positive_denormal = ieee_positive_subnormal

  interface operator(==)
    elemental logical function ieee_class_eq(x, y)
      import
      type(ieee_class_type), intent(in) :: x, y
    end
    elemental logical function ieee_round_eq(x, y)
      import
      type(ieee_round_type), intent(in) :: x, y
    end
  end interface
  procedure(ieee_class_eq) :: ieee_class_ne
  procedure(ieee_round_eq) :: ieee_round_ne
  generic :: operator(/=) => ieee_class_ne, ieee_round_ne

  interface ieee_get_rounding_mode
    subroutine ieee_get_rounding_mode_0(round_value, radix)
      import
      type(ieee_round_type), intent(out) :: round_value
      integer, intent(in), optional :: radix
      !dir$ ignore_tkr(k) radix
    end
  end interface
  interface ieee_set_rounding_mode
    subroutine ieee_set_rounding_mode_0(round_value, radix)
      import
      type(ieee_round_type), intent(in) :: round_value
      integer, intent(in), optional :: radix
      !dir$ ignore_tkr(k) radix
    end
  end interface
  interface ieee_get_underflow_mode
    subroutine ieee_get_underflow_mode_0(gradual)
      logical, intent(out) :: gradual
      !dir$ ignore_tkr(k) gradual
    end
  end interface
  interface ieee_set_underflow_mode
    subroutine ieee_set_underflow_mode_0(gradual)
      logical, intent(in) :: gradual
      !dir$ ignore_tkr(k) gradual
    end
  end interface
  private :: ieee_class_eq, ieee_class_ne, ieee_round_eq, ieee_round_ne, ieee_get_rounding_mode_0, &
    ieee_set_rounding_mode_0, ieee_get_underflow_mode_0, ieee_set_underflow_mode_0
end
