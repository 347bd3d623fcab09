! The atomic functions of cudadevice.
module __cuda_atomics
  implicit none
  private

  abstract interface
    pure attributes(device) integer(4) function atomic_i_ii(address, val)
      integer(4), intent(inout) :: address
      integer(4), value :: val
      !dir$ ignore_tkr(rd) address
    end
    pure attributes(device) integer(8) function atomic_l_ll(address, val)
      integer(8), intent(inout) :: address
      integer(8), value :: val
      !dir$ ignore_tkr (rd) address, (k) val
    end
    pure attributes(device) real(4) function atomic_f_ff(address, val)
      real(4), intent(inout) :: address
      real(4), value :: val
      !dir$ ignore_tkr(rd) address
    end
    pure attributes(device) real(8) function atomic_d_dd(address, val)
      real(8), intent(inout) :: address
      real(8), value :: val
      !dir$ ignore_tkr(rd) address
    end
    pure attributes(device) real(2) function atomic_h_hh(address, val)
      real(2), intent(inout) :: address
      real(2), value :: val
      !dir$ ignore_tkr(rd) address
    end
    pure attributes(device) integer(4) function atomic_i_iii(address, val, val2)
      integer(4), intent(inout) :: address
      integer(4), value :: val, val2
      !dir$ ignore_tkr (rd) address, (k) val, (k) val2
    end
    pure attributes(device) integer(8) function atomic_l_lll(address, val, val2)
      integer(8), intent(inout) :: address
      integer(8), value :: val, val2
      !dir$ ignore_tkr (rd) address, (k) val, (k) val2
    end
    pure attributes(device) real(4) function atomic_f_fff(address, val, val2)
      real(4), intent(inout) :: address
      real(4), value :: val, val2
      !dir$ ignore_tkr (rd) address, (k) val, (k) val2
    end
    pure attributes(device) real(8) function atomic_d_ddd(address, val, val2)
      real(8), intent(inout) :: address
      real(8), value :: val, val2
      !dir$ ignore_tkr (rd) address, (k) val, (k) val2
    end
    !each K=2|4|4 T=h|f|f N=2|2|4
    pure attributes(device) function atomic_$T$N(address, val) result(old)
      real($K), intent(inout) :: address($N)
      real($K), intent(in) :: val($N)
      !dir$ ignore_tkr(d) address, val
      real($K) :: old($N)
    end
    !done
  end interface

  procedure(atomic_i_ii) :: atomicadd_ii, atomicsub_ii, atomicmax_ii, atomicmin_ii, atomicexch_ii, atomicand_ii, &
    atomicor_ii, atomicxor_ii, atomicinc_ii, atomicdec_ii
  procedure(atomic_l_ll) :: atomicadd_ll, atomicsub_ll, atomicmax_ll, atomicmin_ll, atomicexch_ll
  procedure(atomic_f_ff) :: atomicadd_ff, atomicsub_ff, atomicmax_ff, atomicmin_ff, atomicexch_ff
  procedure(atomic_d_dd) :: atomicadd_dd, atomicsub_dd, atomicmax_dd, atomicmin_dd, atomicexch_dd
  procedure(atomic_h_hh) :: atomicadd_hh
  procedure(atomic_h2) :: atomicadd_h2
  procedure(atomic_f2), public :: atomicaddreal4x2
  procedure(atomic_f4), public :: atomicaddreal4x4
  procedure(atomic_i_iii) :: atomiccas_iii
  procedure(atomic_l_lll) :: atomiccas_lll
  procedure(atomic_f_fff) :: atomiccas_fff
  procedure(atomic_d_ddd) :: atomiccas_ddd

  generic, public :: atomicadd => atomicadd_ii, atomicadd_ll, atomicadd_ff, atomicadd_dd, atomicadd_hh
  generic, public :: atomicaddvector => atomicadd_h2, atomicaddreal4x2
  generic, public :: atomicsub => atomicsub_ii, atomicsub_ll, atomicsub_ff, atomicsub_dd
  generic, public :: atomicmax => atomicmax_ii, atomicmax_ll, atomicmax_ff, atomicmax_dd
  generic, public :: atomicmin => atomicmin_ii, atomicmin_ll, atomicmin_ff, atomicmin_dd
  generic, public :: atomicexch => atomicexch_ii, atomicexch_ll, atomicexch_ff, atomicexch_dd
  generic, public :: atomicand => atomicand_ii
  generic, public :: atomicor => atomicor_ii
  generic, public :: atomicxor => atomicxor_ii
  generic, public :: atomicinc => atomicinc_ii
  generic, public :: atomicdec => atomicdec_ii
  generic, public :: atomiccas => atomiccas_iii, atomiccas_lll, atomiccas_fff, atomiccas_ddd
end
