! cuFFT. A plan is an INTEGER. The arrays of a transform may have any type, as they must for one in place.
module cufft
  implicit none

  integer, parameter :: CUFFT_FORWARD = -1, CUFFT_INVERSE = 1, CUFFT_R2C = 42, CUFFT_C2R = 44, CUFFT_C2C = 41, &
    CUFFT_D2Z = 106, CUFFT_Z2D = 108, CUFFT_Z2Z = 105
  integer, parameter :: CUFFT_SUCCESS = 0, CUFFT_INVALID_PLAN = 1, CUFFT_ALLOC_FAILED = 2, CUFFT_INVALID_TYPE = 3, &
    CUFFT_INVALID_VALUE = 4, CUFFT_INTERNAL_ERROR = 5, CUFFT_EXEC_FAILED = 6, CUFFT_SETUP_FAILED = 7, &
    CUFFT_INVALID_SIZE = 8, CUFFT_UNALIGNED_DATA = 9

  interface
    integer function cufftCreate(plan)
      integer, intent(out) :: plan
    end
    integer function cufftDestroy(plan)
      integer, value :: plan
    end
    integer function cufftGetVersion(version)
      integer, intent(out) :: version
    end
    integer function cufftSetStream(plan, stream)
      integer, value :: plan
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    integer function cufftSetAutoAllocation(plan, autoAllocate)
      integer, value :: plan, autoAllocate
    end
    integer function cufftSetWorkArea(plan, workArea)
      integer, value :: plan
      type(*) :: workArea(*)
      !dir$ ignore_tkr (rd) workArea
    end
    integer function cufftGetSize(plan, worksize)
      integer, value :: plan
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
    end
    integer function cufftPlan1d(plan, nx, ffttype, batch)
      integer, intent(out) :: plan
      integer, value :: nx, ffttype, batch
    end
    !each F=cufftMakePlan1d|cufftGetSize1d
    integer function $F(plan, nx, ffttype, batch, worksize)
      integer, value :: plan, nx, ffttype, batch
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
    end
    !done
    integer function cufftEstimate1d(nx, ffttype, batch, worksize)
      integer, value :: nx, ffttype, batch
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
    end
    integer function cufftPlan2d(plan, nx, ny, ffttype)
      integer, intent(out) :: plan
      integer, value :: nx, ny, ffttype
    end
    !each F=cufftMakePlan2d|cufftGetSize2d
    integer function $F(plan, nx, ny, ffttype, worksize)
      integer, value :: plan, nx, ny, ffttype
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
    end
    !done
    integer function cufftEstimate2d(nx, ny, ffttype, worksize)
      integer, value :: nx, ny, ffttype
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
    end
    integer function cufftPlan3d(plan, nx, ny, nz, ffttype)
      integer, intent(out) :: plan
      integer, value :: nx, ny, nz, ffttype
    end
    !each F=cufftMakePlan3d|cufftGetSize3d
    integer function $F(plan, nx, ny, nz, ffttype, worksize)
      integer, value :: plan, nx, ny, nz, ffttype
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
    end
    !done
    integer function cufftEstimate3d(nx, ny, nz, ffttype, worksize)
      integer, value :: nx, ny, nz, ffttype
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
    end
    integer function cufftPlanMany(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, ffttype, batch)
      integer, intent(out) :: plan
      integer, value :: rank, ffttype
      integer, intent(in) :: n(*)
      integer, optional :: inembed(*), onembed(*)
      integer(8), value :: istride, idist, ostride, odist, batch
      !dir$ ignore_tkr (rk) n, (rk) inembed, (rk) onembed, (k) istride, (k) idist, (k) ostride, (k) odist, (k) batch
    end
    !each F=cufftMakePlanMany|cufftGetSizeMany
    integer function $F(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, ffttype, batch, worksize)
      integer, value :: plan, rank, ffttype
      integer, intent(in) :: n(*)
      integer, optional :: inembed(*), onembed(*)
      integer(8), value :: istride, idist, ostride, odist, batch
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
      !dir$ ignore_tkr (rk) n, (rk) inembed, (rk) onembed, (k) istride, (k) idist, (k) ostride, (k) odist, (k) batch
    end
    !done
    integer function cufftEstimateMany(rank, n, inembed, istride, idist, onembed, ostride, odist, ffttype, batch, &
        worksize)
      integer, value :: rank, ffttype
      integer, intent(in) :: n(*)
      integer, optional :: inembed(*), onembed(*)
      integer(8), value :: istride, idist, ostride, odist, batch
      integer(8), intent(out) :: worksize
      !dir$ ignore_tkr (r) worksize
      !dir$ ignore_tkr (rk) n, (rk) inembed, (rk) onembed, (k) istride, (k) idist, (k) ostride, (k) odist, (k) batch
    end
    !each F=C2C|Z2Z
    integer function cufftExec$F(plan, idata, odata, direction)
      integer, value :: plan, direction
      type(*), device :: idata(*), odata(*)
      !dir$ ignore_tkr (r) idata, (r) odata
    end
    !done
    !each F=R2C|D2Z|C2R|Z2D
    integer function cufftExec$F(plan, idata, odata)
      integer, value :: plan
      type(*), device :: idata(*), odata(*)
      !dir$ ignore_tkr (r) idata, (r) odata
    end
    !done
  end interface

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  !list integer, parameter :: $N = 2000 + $#
  !  CUFFT_COMPATIBILITY_FFTW_PADDING CUFFT_INVALID_DEVICE CUFFT_MISSING_DEPENDENCY CUFFT_NOT_{IMPLEMENTED,SUPPORTED}
  !  CUFFT_NO_WORKSPACE CUFFT_NVJITLINK_FAILURE CUFFT_NVRTC_FAILURE CUFFT_NVSHMEM_FAILURE
  !list integer, external :: $N
  !  cufft{GetPlanPropertyInt64,GetProperty,GetSizeMany64,MakePlanMany64,ResetPlanProperty,SetCompatibilityMode}
  !  cufftSetPlanPropertyInt64
end
