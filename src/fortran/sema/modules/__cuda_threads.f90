! The barriers, fences and votes of cudadevice, and whatever else its other two parts leave.
module __cuda_threads
  use, intrinsic :: __fortran_builtins, only: dim3 => __builtin_dim3, c_devptr => __builtin_c_devptr, &
    c_devloc => __builtin_c_devloc
  implicit none
  private
  public :: dim3, c_devptr, c_devloc

  abstract interface
    attributes(device) subroutine sync_v()
    end
    attributes(device) subroutine copy_v(dst, src)
      type(*) :: dst(*), src(*)
      !dir$ ignore_tkr (rd) dst, (rd) src
    end
    attributes(device) subroutine sync_v_i(mask)
      integer(4), value :: mask
    end
    attributes(device) integer(4) function vote_i_i(x)
      integer(4), value :: x
    end
    attributes(device) integer(4) function vote_i_b(x)
      logical(4), value :: x
    end
    attributes(device) integer(4) function vote_i_ii(x, y)
      integer(4), value :: x, y
    end
    attributes(device) integer(4) function vote_i_ib(x, y)
      integer(4), value :: x
      logical(4), value :: y
    end
    attributes(device) logical(4) function vote_b_b(x)
      logical(4), value :: x
    end
    attributes(device) integer(4) function query_i()
    end
    attributes(device) integer(8) function query_l()
    end
    attributes(device) logical(4) function query_b()
    end
    attributes(device) integer(4) function match_i_ii(mask, val)
      integer(4), value :: mask, val
    end
    attributes(device) integer(4) function match_i_il(mask, val)
      integer(4), value :: mask
      integer(8), value :: val
    end
    attributes(device) integer(4) function match_i_if(mask, val)
      integer(4), value :: mask
      real(4), value :: val
    end
    attributes(device) integer(4) function match_i_id(mask, val)
      integer(4), value :: mask
      real(8), value :: val
    end
    attributes(device) integer(4) function match_i_iii(mask, val, pred)
      integer(4), value :: mask, val
      integer(4), intent(out) :: pred
      !dir$ ignore_tkr(d) pred
    end
    attributes(device) integer(4) function match_i_ili(mask, val, pred)
      integer(4), value :: mask
      integer(8), value :: val
      integer(4), intent(out) :: pred
      !dir$ ignore_tkr(d) pred
    end
    attributes(device) integer(4) function match_i_ifi(mask, val, pred)
      integer(4), value :: mask
      real(4), value :: val
      integer(4), intent(out) :: pred
      !dir$ ignore_tkr(d) pred
    end
    attributes(device) integer(4) function match_i_idi(mask, val, pred)
      integer(4), value :: mask
      real(8), value :: val
      integer(4), intent(out) :: pred
      !dir$ ignore_tkr(d) pred
    end
    pure attributes(device) real(4) function math_f_f(x)
      real(4), value :: x
    end
    pure attributes(device) real(8) function math_d_d(x)
      real(8), value :: x
    end
    pure attributes(device) integer(4) function math_i_f(x)
      real(4), value :: x
    end
    pure attributes(device) integer(4) function math_i_d(x)
      real(8), value :: x
    end
    pure attributes(device) real(4) function math_f_i(x)
      integer(4), value :: x
    end
    pure attributes(device) integer(4) function math_i_ii(x, y)
      integer(4), value :: x, y
    end
    pure attributes(device) integer(8) function math_l_ll(x, y)
      integer(8), value :: x, y
    end
    attributes(device) subroutine sincos_v_fff(x, y, z)
      real(4), value :: x
      real(4), intent(out) :: y, z
      !dir$ ignore_tkr(d) y, z
    end
    attributes(device) subroutine sincos_v_ddd(x, y, z)
      real(8), value :: x
      real(8), intent(out) :: y, z
      !dir$ ignore_tkr(d) y, z
    end
    pure attributes(device) integer(8) function math_l_d(x)
      real(8), value :: x
    end
    pure attributes(device) real(8) function math_d_l(x)
      integer(8), value :: x
    end
    attributes(device) subroutine barrier_v_li(barrier, count)
      integer(8) :: barrier
      integer(4), value :: count
    end
    attributes(device) integer(8) function barrier_l_l(barrier)
      integer(8) :: barrier
    end
    attributes(device) integer(8) function barrier_l_li(barrier, count)
      integer(8) :: barrier
      integer(4), value :: count
    end
    attributes(device) integer(4) function barrier_i_ll(barrier, token)
      integer(8) :: barrier
      integer(8), value :: token
    end
    attributes(device) integer(4) function barrier_i_lli(barrier, token, ns)
      integer(8) :: barrier
      integer(8), value :: token
      integer(4), value :: ns
    end
    attributes(device) subroutine bulk_load(barrier, src, dst, nbytes)
      integer(8) :: barrier
      type(*) :: src(*), dst(*)
      !dir$ ignore_tkr src, dst
      integer(4), value :: nbytes
    end
    attributes(device) subroutine bulk_store(src, dst, nbytes)
      type(*) :: src(*), dst(*)
      !dir$ ignore_tkr src, dst
      integer(4), value :: nbytes
    end
  end interface

  procedure(barrier_v_li), public :: barrier_init
  procedure(barrier_l_l) :: barrier_arrive_l
  procedure(barrier_l_li), public :: barrier_arrive_cnt
  procedure(barrier_i_ll), public :: barrier_try_wait
  procedure(barrier_i_lli), public :: barrier_try_wait_sleep
  procedure(bulk_load), public :: tma_bulk_g2s, tma_bulk_load
  procedure(bulk_store), public :: tma_bulk_s2g, tma_bulk_store
  procedure(sync_v), public :: fence_proxy_async, tma_bulk_commit_group, tma_bulk_wait_group
  procedure(math_l_d), public :: double_as_longlong
  procedure(math_d_l), public :: longlong_as_double
  procedure(sincos_v_fff), public :: sincosf, sincospif
  procedure(sync_v) :: syncthreads_v
  procedure(sync_v), public :: threadfence, threadfence_block, threadfence_system
  procedure(sync_v_i), public :: syncwarp, pipelineWaitPrior
  procedure(sync_v), public :: pipelineCommit
  procedure(copy_v), public :: pipelineMemcpyAsync
  procedure(vote_i_i) :: syncthreads_and_i, syncthreads_count_i, syncthreads_or_i, ballot_i
  procedure(vote_i_b) :: syncthreads_and_b, syncthreads_count_b, syncthreads_or_b, ballot_b
  procedure(vote_i_ii) :: all_sync_ii, any_sync_ii, ballot_sync_ii
  procedure(vote_i_ib) :: all_sync_ib, any_sync_ib, ballot_sync_ib
  procedure(vote_b_b), public :: allthreads, anythread
  procedure(query_i), public :: activemask, clock
  procedure(query_l), public :: clock64, globaltimer
  procedure(query_b), public :: on_device
  procedure(match_i_ii) :: match_any_sync_ii
  procedure(match_i_il) :: match_any_sync_il
  procedure(match_i_if) :: match_any_sync_if
  procedure(match_i_id) :: match_any_sync_id
  procedure(match_i_iii) :: match_all_sync_iii
  procedure(match_i_ili) :: match_all_sync_ili
  procedure(match_i_ifi) :: match_all_sync_ifi
  procedure(match_i_idi) :: match_all_sync_idi
  procedure(math_f_f), public :: saturate, rsqrtf, cospif, sinpif
  procedure(math_f_f) :: rsqrt_f
  procedure(math_d_d) :: rsqrt_d
  procedure(math_i_f), public :: float_as_int
  procedure(math_i_f) :: signbit_f
  procedure(math_i_d) :: signbit_d
  procedure(math_f_i), public :: int_as_float
  procedure(math_i_ii), public :: mulhi, umulhi
  procedure(math_l_ll), public :: mul64hi, umul64hi
  procedure(sincos_v_fff) :: sincos_fff, sincospi_fff
  procedure(sincos_v_ddd) :: sincos_ddd, sincospi_ddd

  generic, public :: barrier_arrive => barrier_arrive_l, barrier_arrive_cnt
  generic, public :: syncthreads => syncthreads_v
  generic, public :: syncthreads_and => syncthreads_and_i, syncthreads_and_b
  generic, public :: syncthreads_count => syncthreads_count_i, syncthreads_count_b
  generic, public :: syncthreads_or => syncthreads_or_i, syncthreads_or_b
  generic, public :: all_sync => all_sync_ii, all_sync_ib
  generic, public :: any_sync => any_sync_ii, any_sync_ib
  generic, public :: ballot_sync => ballot_sync_ii, ballot_sync_ib
  generic, public :: ballot => ballot_i, ballot_b
  generic, public :: match_any_sync => match_any_sync_ii, match_any_sync_il, match_any_sync_if, match_any_sync_id
  generic, public :: match_all_sync => match_all_sync_iii, match_all_sync_ili, match_all_sync_ifi, &
    match_all_sync_idi
  generic, public :: rsqrt => rsqrt_f, rsqrt_d
  generic, public :: signbit => signbit_f, signbit_d
  generic, public :: sincos => sincos_fff, sincos_ddd
  generic, public :: sincospi => sincospi_fff, sincospi_ddd
end
