! The procedures of cudadevice whose names start with two underscores: shuffles, cached accesses and fast math.
module __cuda_math
  implicit none
  private

  abstract interface
    attributes(device) integer(4) function shfl_i_iii(var, delta, width)
      integer(4), value :: var, delta
      integer(4), value, optional :: width
    end
    attributes(device) integer(8) function shfl_l_lii(var, delta, width)
      integer(8), value :: var
      integer(4), value :: delta
      integer(4), value, optional :: width
    end
    attributes(device) real(4) function shfl_f_fii(var, delta, width)
      real(4), value :: var
      integer(4), value :: delta
      integer(4), value, optional :: width
    end
    attributes(device) real(8) function shfl_d_dii(var, delta, width)
      real(8), value :: var
      integer(4), value :: delta
      integer(4), value, optional :: width
    end
    attributes(device) function load_i4(x)
      integer(4), intent(in) :: x(4)
      !dir$ ignore_tkr(d) x
      integer(4) :: load_i4(4)
    end
    attributes(device) function load_l2(x)
      integer(8), intent(in) :: x(2)
      !dir$ ignore_tkr(d) x
      integer(8) :: load_l2(2)
    end
    attributes(device) function load_f4(x)
      real(4), intent(in) :: x(4)
      !dir$ ignore_tkr(d) x
      real(4) :: load_f4(4)
    end
    attributes(device) function load_h2(x)
      real(2), intent(in) :: x(2)
      !dir$ ignore_tkr(d) x
      real(2) :: load_h2(2)
    end
    attributes(device) function load_d2(x)
      real(8), intent(in) :: x(2)
      !dir$ ignore_tkr(d) x
      real(8) :: load_d2(2)
    end
    attributes(device) integer(4) function load_i_i(x)
      integer(4), intent(in) :: x
      !dir$ ignore_tkr(d) x
    end
    attributes(device) integer(8) function load_l_l(x)
      integer(8), intent(in) :: x
      !dir$ ignore_tkr(d) x
    end
    attributes(device) real(4) function load_f_f(x)
      real(4), intent(in) :: x
      !dir$ ignore_tkr(d) x
    end
    attributes(device) real(8) function load_d_d(x)
      real(8), intent(in) :: x
      !dir$ ignore_tkr(d) x
    end
    attributes(device) real(2) function load_h_h(x)
      real(2), intent(in) :: x
      !dir$ ignore_tkr(d) x
    end
    attributes(device) complex(4) function load_c_c(x)
      complex(4), intent(in) :: x
      !dir$ ignore_tkr(d) x
    end
    attributes(device) complex(8) function load_z_z(x)
      complex(8), intent(in) :: x
      !dir$ ignore_tkr(d) x
    end
    attributes(device) subroutine store_v_ii(y, x)
      integer(4), intent(inout) :: y
      integer(4), value :: x
      !dir$ ignore_tkr(d) y
    end
    attributes(device) subroutine store_v_ll(y, x)
      integer(8), intent(inout) :: y
      integer(8), value :: x
      !dir$ ignore_tkr(d) y
    end
    attributes(device) subroutine store_v_ff(y, x)
      real(4), intent(inout) :: y
      real(4), value :: x
      !dir$ ignore_tkr(d) y
    end
    attributes(device) subroutine store_v_dd(y, x)
      real(8), intent(inout) :: y
      real(8), value :: x
      !dir$ ignore_tkr(d) y
    end
    pure attributes(device) real(4) function math_f_f(x)
      real(4), value :: x
    end
    pure attributes(device) real(4) function math_f_ff(x, y)
      real(4), value :: x, y
    end
    pure attributes(device) real(4) function math_f_fff(x, y, z)
      real(4), value :: x, y, z
    end
    pure attributes(device) real(8) function math_d_ddd(x, y, z)
      real(8), value :: x, y, z
    end
    pure attributes(device) real(8) function math_d_d(x)
      real(8), value :: x
    end
    pure attributes(device) real(8) function math_d_dd(x, y)
      real(8), value :: x, y
    end
    pure attributes(device) integer(4) function math_i_f(x)
      real(4), value :: x
    end
    pure attributes(device) integer(8) function math_l_f(x)
      real(4), value :: x
    end
    pure attributes(device) integer(4) function math_i_d(x)
      real(8), value :: x
    end
    pure attributes(device) integer(8) function math_l_d(x)
      real(8), value :: x
    end
    pure attributes(device) real(4) function math_f_i(x)
      integer(4), value :: x
    end
    pure attributes(device) real(4) function math_f_l(x)
      integer(8), value :: x
    end
    pure attributes(device) real(4) function math_f_d(x)
      real(8), value :: x
    end
    pure attributes(device) real(8) function math_d_i(x)
      integer(4), value :: x
    end
    pure attributes(device) real(8) function math_d_l(x)
      integer(8), value :: x
    end
    pure attributes(device) real(8) function math_d_ii(x, y)
      integer(4), value :: x, y
    end
    pure attributes(device) real(2) function math_h_f(x)
      real(4), value :: x
    end
    pure attributes(device) real(4) function math_f_h(x)
      real(2), value :: x
    end
    pure attributes(device) integer(4) function math_i_ii(x, y)
      integer(4), value :: x, y
    end
    pure attributes(device) integer(8) function math_l_ll(x, y)
      integer(8), value :: x, y
    end
    pure attributes(device) integer(4) function math_i_iii(x, y, z)
      integer(4), value :: x, y, z
    end
    pure attributes(device) integer(4) function math_i_i(x)
      integer(4), value :: x
    end
    pure attributes(device) integer(4) function math_i_l(x)
      integer(8), value :: x
    end
    pure attributes(device) integer(8) function math_l_l(x)
      integer(8), value :: x
    end
    attributes(device) subroutine sincos_v_fff(x, y, z)
      real(4), value :: x
      real(4), intent(out) :: y, z
      !dir$ ignore_tkr(d) y, z
    end
  end interface

  procedure(shfl_i_iii) :: __shfl_iii, __shfl_up_iii, __shfl_down_iii, __shfl_xor_iii
  procedure(shfl_l_lii) :: __shfl_lii, __shfl_up_lii, __shfl_down_lii, __shfl_xor_lii
  procedure(shfl_f_fii) :: __shfl_fii, __shfl_up_fii, __shfl_down_fii, __shfl_xor_fii
  procedure(shfl_d_dii) :: __shfl_dii, __shfl_up_dii, __shfl_down_dii, __shfl_xor_dii
  procedure(load_i_i) :: __ldca_i, __ldcg_i, __ldcs_i, __ldlu_i, __ldcv_i, __ldg_i
  procedure(load_l_l) :: __ldca_l, __ldcg_l, __ldcs_l, __ldlu_l, __ldcv_l, __ldg_l
  procedure(load_f_f) :: __ldca_f, __ldcg_f, __ldcs_f, __ldlu_f, __ldcv_f, __ldg_f
  procedure(load_d_d) :: __ldca_d, __ldcg_d, __ldcs_d, __ldlu_d, __ldcv_d, __ldg_d
  procedure(load_h_h) :: __ldca_h, __ldcg_h, __ldcs_h, __ldlu_h, __ldcv_h, __ldg_h
  procedure(load_c_c) :: __ldca_c, __ldcg_c, __ldcs_c, __ldlu_c, __ldcv_c, __ldg_c
  procedure(load_z_z) :: __ldca_z, __ldcg_z, __ldcs_z, __ldlu_z, __ldcv_z, __ldg_z
  procedure(load_i4) :: __ldca_i4, __ldcg_i4, __ldcs_i4, __ldlu_i4, __ldcv_i4, __ldg_i4
  procedure(load_l2) :: __ldca_l2, __ldcg_l2, __ldcs_l2, __ldlu_l2, __ldcv_l2, __ldg_l2
  procedure(load_f4) :: __ldca_f4, __ldcg_f4, __ldcs_f4, __ldlu_f4, __ldcv_f4, __ldg_f4
  procedure(load_h2) :: __ldca_h2, __ldcg_h2, __ldcs_h2, __ldlu_h2, __ldcv_h2, __ldg_h2
  procedure(load_d2) :: __ldca_d2, __ldcg_d2, __ldcs_d2, __ldlu_d2, __ldcv_d2, __ldg_d2
  procedure(store_v_ii) :: __stwb_ii, __stcg_ii, __stcs_ii, __stwt_ii
  procedure(store_v_ll) :: __stwb_ll, __stcg_ll, __stcs_ll, __stwt_ll
  procedure(store_v_ff) :: __stwb_ff, __stcg_ff, __stcs_ff, __stwt_ff
  procedure(store_v_dd) :: __stwb_dd, __stcg_dd, __stcs_dd, __stwt_dd
  procedure(math_f_f), public :: __cosf, __sinf, __tanf, __expf, __exp10f, __logf, __log2f, __log10f, __saturatef, &
    __frcp_rn, __frcp_rz, __frcp_ru, __frcp_rd, __fsqrt_rn, __fsqrt_rz, __fsqrt_ru, __fsqrt_rd
  procedure(math_f_ff), public :: __powf, __fdividef, __fadd_rn, __fadd_rz, __fadd_ru, __fadd_rd, __fmul_rn, &
    __fmul_rz, __fmul_ru, __fmul_rd, __fdiv_rn, __fdiv_rz, __fdiv_ru, __fdiv_rd
  procedure(math_f_fff), public :: __fmaf_rn, __fmaf_rz, __fmaf_ru, __fmaf_rd
  procedure(math_d_ddd), public :: __fma_rn, __fma_rz, __fma_ru, __fma_rd
  procedure(math_d_d), public :: __drcp_rn, __drcp_rz, __drcp_ru, __drcp_rd, __dsqrt_rn, __dsqrt_rz, __dsqrt_ru, &
    __dsqrt_rd
  procedure(math_d_dd), public :: __dadd_rn, __dadd_rz, __dadd_ru, __dadd_rd, __dmul_rn, __dmul_rz, __dmul_ru, &
    __dmul_rd, __ddiv_rn, __ddiv_rz, __ddiv_ru, __ddiv_rd
  procedure(math_i_f), public :: __float_as_int, __float2int_rn, __float2int_rz, __float2int_ru, __float2int_rd, &
    __float2uint_rn, __float2uint_rz, __float2uint_ru, __float2uint_rd
  procedure(math_l_f), public :: __float2ll_rn, __float2ll_rz, __float2ll_ru, __float2ll_rd, __float2ull_rn, &
    __float2ull_rz, __float2ull_ru, __float2ull_rd
  procedure(math_i_d), public :: __double2hiint, __double2loint, __double2int_rn, __double2int_rz, __double2int_ru, &
    __double2int_rd, __double2uint_rn, __double2uint_rz, __double2uint_ru, __double2uint_rd
  procedure(math_l_d), public :: __double_as_longlong, __double2ll_rn, __double2ll_rz, __double2ll_ru, &
    __double2ll_rd, __double2ull_rn, __double2ull_rz, __double2ull_ru, __double2ull_rd
  procedure(math_f_i), public :: __int_as_float, __int2float_rn, __int2float_rz, __int2float_ru, __int2float_rd, &
    __uint2float_rn, __uint2float_rz, __uint2float_ru, __uint2float_rd
  procedure(math_f_l), public :: __ll2float_rn, __ll2float_rz, __ll2float_ru, __ll2float_rd, __ull2float_rn, &
    __ull2float_rz, __ull2float_ru, __ull2float_rd
  procedure(math_f_d), public :: __double2float_rn, __double2float_rz, __double2float_ru, __double2float_rd
  procedure(math_d_i), public :: __int2double_rn, __uint2double_rn
  procedure(math_d_l), public :: __longlong_as_double, __ll2double_rn, __ll2double_rz, __ll2double_ru, &
    __ll2double_rd, __ull2double_rn, __ull2double_rz, __ull2double_ru, __ull2double_rd
  procedure(math_d_ii), public :: __hiloint2double
  procedure(math_h_f), public :: __float2half_rn
  procedure(math_f_h), public :: __half2float
  procedure(math_i_ii), public :: __mul24, __umul24, __mulhi, __umulhi
  procedure(math_l_ll), public :: __mul64hi, __umul64hi
  procedure(math_i_iii), public :: __sad, __usad, __byte_perm
  procedure(math_i_i) :: __clz_i, __ffs_i, __popc_i, __brev_i
  procedure(math_i_l), public :: __clzll, __ffsll, __popcll
  procedure(math_i_l) :: __clz_l, __ffs_l, __popc_l
  procedure(math_l_l), public :: __brevll
  procedure(math_l_l) :: __brev_l
  procedure(sincos_v_fff), public :: __sincosf

  generic, public :: __shfl => __shfl_iii, __shfl_lii, __shfl_fii, __shfl_dii
  generic, public :: __shfl_up => __shfl_up_iii, __shfl_up_lii, __shfl_up_fii, __shfl_up_dii
  generic, public :: __shfl_down => __shfl_down_iii, __shfl_down_lii, __shfl_down_fii, __shfl_down_dii
  generic, public :: __shfl_xor => __shfl_xor_iii, __shfl_xor_lii, __shfl_xor_fii, __shfl_xor_dii
  generic, public :: __ldca => __ldca_i, __ldca_l, __ldca_f, __ldca_d, __ldca_h, __ldca_c, __ldca_z, &
    __ldca_i4, __ldca_l2, __ldca_f4, __ldca_h2, __ldca_d2
  generic, public :: __ldg => __ldg_i, __ldg_l, __ldg_f, __ldg_d, __ldg_h, __ldg_c, __ldg_z, &
    __ldg_i4, __ldg_l2, __ldg_f4, __ldg_h2, __ldg_d2
  generic, public :: __ldcg => __ldcg_i, __ldcg_l, __ldcg_f, __ldcg_d, __ldcg_h, __ldcg_c, __ldcg_z, &
    __ldcg_i4, __ldcg_l2, __ldcg_f4, __ldcg_h2, __ldcg_d2
  generic, public :: __ldcs => __ldcs_i, __ldcs_l, __ldcs_f, __ldcs_d, __ldcs_h, __ldcs_c, __ldcs_z, &
    __ldcs_i4, __ldcs_l2, __ldcs_f4, __ldcs_h2, __ldcs_d2
  generic, public :: __ldlu => __ldlu_i, __ldlu_l, __ldlu_f, __ldlu_d, __ldlu_h, __ldlu_c, __ldlu_z, &
    __ldlu_i4, __ldlu_l2, __ldlu_f4, __ldlu_h2, __ldlu_d2
  generic, public :: __ldcv => __ldcv_i, __ldcv_l, __ldcv_f, __ldcv_d, __ldcv_h, __ldcv_c, __ldcv_z, &
    __ldcv_i4, __ldcv_l2, __ldcv_f4, __ldcv_h2, __ldcv_d2
  generic, public :: __stwb => __stwb_ii, __stwb_ll, __stwb_ff, __stwb_dd
  generic, public :: __stcg => __stcg_ii, __stcg_ll, __stcg_ff, __stcg_dd
  generic, public :: __stcs => __stcs_ii, __stcs_ll, __stcs_ff, __stcs_dd
  generic, public :: __stwt => __stwt_ii, __stwt_ll, __stwt_ff, __stwt_dd
  generic, public :: __clz => __clz_i, __clz_l
  generic, public :: __ffs => __ffs_i, __ffs_l
  generic, public :: __popc => __popc_i, __popc_l
  generic, public :: __brev => __brev_i, __brev_l
end
