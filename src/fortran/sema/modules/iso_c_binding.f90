! F'2023 18.2, for a 64-bit target.
module iso_c_binding
  use, intrinsic :: __fortran_builtins, only: c_ptr => __builtin_c_ptr, c_funptr => __builtin_c_funptr, &
    c_null_ptr => __builtin_c_null_ptr, c_null_funptr => __builtin_c_null_funptr, c_loc => __builtin_c_loc, &
    c_funloc => __builtin_c_funloc, c_f_pointer => __builtin_c_f_pointer, c_associated => __builtin_c_associated, &
    c_sizeof => sizeof, operator(==), operator(/=)
  implicit none

  integer, parameter :: c_int8_t = 1, c_int16_t = 2, c_int32_t = 4, c_int64_t = 8, c_int128_t = 16, &
    c_int_least8_t = 1, c_int_least16_t = 2, c_int_least32_t = 4, c_int_least64_t = 8, c_int_least128_t = 16, &
    c_int_fast8_t = 1, c_int_fast16_t = 2, c_int_fast32_t = 4, c_int_fast64_t = 8, c_int_fast128_t = 16, &
    c_signed_char = 1, c_short = 2, c_int = 4, c_long = 8, c_long_long = 8, &
    c_size_t = 8, c_intmax_t = 8, c_intptr_t = 8, c_ptrdiff_t = 8
  integer, parameter :: c_uint8_t = 1, c_uint16_t = 2, c_uint32_t = 4, c_uint64_t = 8, c_uint128_t = 16, &
    c_uint_least8_t = 1, c_uint_least16_t = 2, c_uint_least32_t = 4, c_uint_least64_t = 8, c_uint_least128_t = 16, &
    c_uint_fast8_t = 1, c_uint_fast16_t = 2, c_uint_fast32_t = 4, c_uint_fast64_t = 8, c_uint_fast128_t = 16, &
    c_unsigned_char = 1, c_unsigned_short = 2, c_unsigned = 4, c_unsigned_long = 8, c_unsigned_long_long = 8, &
    c_uintmax_t = 16
  integer, parameter :: c_float = 4, c_double = 8, c_long_double = 10, c_float128 = 16, c_float_complex = 4, &
    c_double_complex = 8, c_long_double_complex = 10, c_float128_complex = 16, c_bool = 1, c_char = 1
  character, parameter :: c_null_char = achar(0), c_alert = achar(7), c_backspace = achar(8), &
    c_horizontal_tab = achar(9), c_new_line = achar(10), c_vertical_tab = achar(11), c_form_feed = achar(12), &
    c_carriage_return = achar(13)

  interface c_f_procpointer
    subroutine c_f_procpointer(cptr, fptr)
      import
      type(c_funptr), intent(in) :: cptr
      procedure(), pointer, intent(out) :: fptr
    end
  end interface
  interface
    pure function f_c_string(string, asis)
      character(*), intent(in) :: string
      logical, intent(in), optional :: asis
      character(:), allocatable :: f_c_string
    end
  end interface
  interface c_f_strpointer
    subroutine c_f_strpointer_array(cstrarray, fstrptr, nchars)
      character, intent(in), target :: cstrarray(*)
      character(:), pointer, intent(out) :: fstrptr
      integer, intent(in), optional :: nchars
      !dir$ ignore_tkr(k) nchars
    end
    subroutine c_f_strpointer_pointer(cstrptr, fstrptr, nchars)
      import
      type(c_ptr), intent(in) :: cstrptr
      character(:), pointer, intent(out) :: fstrptr
      integer, intent(in) :: nchars
      !dir$ ignore_tkr(k) nchars
    end
  end interface
  private :: c_f_strpointer_array, c_f_strpointer_pointer
end
