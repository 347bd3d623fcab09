! The types and procedures of the IEEE modules that the checker itself knows.
module __ieee_builtins
  implicit none
  intrinsic :: __builtin_fma, scale
  intrinsic :: __builtin_ieee_int, __builtin_ieee_real, __builtin_ieee_is_nan, __builtin_ieee_is_negative, &
    __builtin_ieee_is_normal, __builtin_ieee_next_after, __builtin_ieee_next_down, __builtin_ieee_next_up, &
    __builtin_ieee_selected_real_kind, __builtin_ieee_support_datatype, __builtin_ieee_support_denormal, &
    __builtin_ieee_support_divide, __builtin_ieee_support_inf, __builtin_ieee_support_io, &
    __builtin_ieee_support_nan, __builtin_ieee_support_rounding, __builtin_ieee_support_sqrt, &
    __builtin_ieee_support_standard, __builtin_ieee_support_subnormal, __builtin_ieee_support_underflow_control, &
    __builtin_ieee_copy_sign, __builtin_ieee_logb, __builtin_ieee_max, __builtin_ieee_max_mag, &
    __builtin_ieee_max_num, __builtin_ieee_max_num_mag, __builtin_ieee_min, __builtin_ieee_min_mag, &
    __builtin_ieee_min_num, __builtin_ieee_min_num_mag, __builtin_ieee_rem, __builtin_ieee_rint, &
    __builtin_ieee_is_finite, __builtin_ieee_signbit, __builtin_ieee_quiet_eq, __builtin_ieee_quiet_ge, &
    __builtin_ieee_quiet_gt, __builtin_ieee_quiet_le, __builtin_ieee_quiet_lt, __builtin_ieee_quiet_ne, &
    __builtin_ieee_signaling_eq, __builtin_ieee_signaling_ge, __builtin_ieee_signaling_gt, &
    __builtin_ieee_signaling_le, __builtin_ieee_signaling_lt, __builtin_ieee_signaling_ne, __builtin_ieee_unordered, &
    __builtin_ieee_class, __builtin_ieee_value, __builtin_ieee_support_flag, __builtin_ieee_support_halting

  type :: __builtin_ieee_flag_type
    integer(1), private :: flag = 0
  end type
  type(__builtin_ieee_flag_type), parameter :: __builtin_ieee_invalid = __builtin_ieee_flag_type(1), &
    __builtin_ieee_denorm = __builtin_ieee_flag_type(2), __builtin_ieee_divide_by_zero = __builtin_ieee_flag_type(4), &
    __builtin_ieee_overflow = __builtin_ieee_flag_type(8), __builtin_ieee_underflow = __builtin_ieee_flag_type(16), &
    __builtin_ieee_inexact = __builtin_ieee_flag_type(32)

  type :: __builtin_ieee_round_type
    integer(1), private :: mode = 0
  end type
  type(__builtin_ieee_round_type), parameter :: __builtin_ieee_to_zero = __builtin_ieee_round_type(0), &
    __builtin_ieee_nearest = __builtin_ieee_round_type(1), __builtin_ieee_up = __builtin_ieee_round_type(2), &
    __builtin_ieee_down = __builtin_ieee_round_type(3), __builtin_ieee_away = __builtin_ieee_round_type(4), &
    __builtin_ieee_other = __builtin_ieee_round_type(5)

  type :: __builtin_ieee_class_type
    integer(1), private :: which = 0
  end type
  type(__builtin_ieee_class_type), parameter :: __builtin_ieee_signaling_nan = __builtin_ieee_class_type(1), &
    __builtin_ieee_quiet_nan = __builtin_ieee_class_type(2), &
    __builtin_ieee_negative_inf = __builtin_ieee_class_type(3), &
    __builtin_ieee_negative_normal = __builtin_ieee_class_type(4), &
    __builtin_ieee_negative_subnormal = __builtin_ieee_class_type(5), &
    __builtin_ieee_negative_zero = __builtin_ieee_class_type(6), &
    __builtin_ieee_positive_zero = __builtin_ieee_class_type(7), &
    __builtin_ieee_positive_subnormal = __builtin_ieee_class_type(8), &
    __builtin_ieee_positive_normal = __builtin_ieee_class_type(9), &
    __builtin_ieee_positive_inf = __builtin_ieee_class_type(10), &
    __builtin_ieee_other_value = __builtin_ieee_class_type(11)
end
