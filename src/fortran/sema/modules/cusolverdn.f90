! The dense factorizations and solvers of cuSOLVER.
module cusolverdn
  use __cublas_handles, only: CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C
  use, intrinsic :: iso_c_binding, only: c_ptr
  implicit none

  type, bind(c) :: cusolverDnHandle
    type(c_ptr) :: handle
  end type
  integer, parameter :: CUSOLVER_STATUS_SUCCESS = 0, CUSOLVER_STATUS_NOT_INITIALIZED = 1, &
    CUSOLVER_STATUS_ALLOC_FAILED = 2, CUSOLVER_STATUS_INVALID_VALUE = 3, CUSOLVER_STATUS_ARCH_MISMATCH = 4, &
    CUSOLVER_STATUS_MAPPING_ERROR = 5, CUSOLVER_STATUS_EXECUTION_FAILED = 6, CUSOLVER_STATUS_INTERNAL_ERROR = 7
  integer, parameter :: CUSOLVER_EIG_MODE_NOVECTOR = 0, CUSOLVER_EIG_MODE_VECTOR = 1

  interface
    !each F=cusolverDnCreate|cusolverDnDestroy
    integer function $F(handle)
      import
      type(cusolverDnHandle) :: handle
    end
    !done
    integer function cusolverDnSetStream(handle, stream)
      import
      type(cusolverDnHandle) :: handle
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    !each P=S|D|C|Z T=real(4)|real(8)|complex(4)|complex(8) R=real(4)|real(8)|real(4)|real(8) E=Ssy|Dsy|Che|Zhe
    integer function cusolverDn$Ppotrf_bufferSize(handle, uplo, n, a, lda, lwork)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: uplo, n, lda
      $T, device :: a(*)
      integer :: lwork
      !dir$ ignore_tkr (r) a
    end
    integer function cusolverDn$Ppotrf(handle, uplo, n, a, lda, workspace, lwork, devinfo)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: uplo, n, lda
      $T, device :: a(*), workspace(*)
      integer :: lwork
      integer, device :: devinfo
      !dir$ ignore_tkr (r) a, (r) workspace, (r) devinfo
    end
    integer function cusolverDn$Ppotrs(handle, uplo, n, nrhs, a, lda, b, ldb, devinfo)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: uplo, n, nrhs, lda, ldb
      $T, device :: a(*), b(*)
      integer, device :: devinfo
      !dir$ ignore_tkr (r) a, (r) b, (r) devinfo
    end
    !each F=cusolverDn$Pgetrf_bufferSize|cusolverDn$Pgeqrf_bufferSize
    integer function $F(handle, m, n, a, lda, lwork)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: m, n, lda
      $T, device :: a(*)
      integer :: lwork
      !dir$ ignore_tkr (r) a
    end
    !done
    integer function cusolverDn$Pgetrf(handle, m, n, a, lda, workspace, devipiv, devinfo)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: m, n, lda
      $T, device :: a(*), workspace(*)
      integer, device :: devipiv(*), devinfo
      !dir$ ignore_tkr (r) a, (r) workspace, (r) devipiv, (r) devinfo
    end
    integer function cusolverDn$Pgetrs(handle, trans, n, nrhs, a, lda, devipiv, b, ldb, devinfo)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: trans, n, nrhs, lda, ldb
      $T, device :: a(*), b(*)
      integer, device :: devipiv(*), devinfo
      !dir$ ignore_tkr (r) a, (r) b, (r) devipiv, (r) devinfo
    end
    integer function cusolverDn$Pgeqrf(handle, m, n, a, lda, tau, workspace, lwork, devinfo)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: m, n, lda
      $T, device :: a(*), tau(*), workspace(*)
      integer :: lwork
      integer, device :: devinfo
      !dir$ ignore_tkr (r) a, (r) tau, (r) workspace, (r) devinfo
    end
    integer function cusolverDn$Eevd_bufferSize(handle, jobz, uplo, n, a, lda, w, lwork)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: jobz, uplo, n, lda
      $T, device :: a(*)
      $R, device :: w(*)
      integer :: lwork
      !dir$ ignore_tkr (r) a, (r) w
    end
    integer function cusolverDn$Eevd(handle, jobz, uplo, n, a, lda, w, workspace, lwork, devinfo)
      import
      type(cusolverDnHandle) :: handle
      integer, value :: jobz, uplo, n, lda
      $T, device :: a(*), workspace(*)
      $R, device :: w(*)
      integer :: lwork
      integer, device :: devinfo
      !dir$ ignore_tkr (r) a, (r) workspace, (r) w, (r) devinfo
    end
    !done
  end interface

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  integer, parameter :: CUSOLVER_EIG_TYPE_1 = 1, CUSOLVER_EIG_TYPE_2 = 2, CUSOLVER_EIG_TYPE_3 = 3, &
    CUSOLVER_EIG_RANGE_ALL = 1001, CUSOLVER_EIG_RANGE_I = 1002, CUSOLVER_EIG_RANGE_V = 1003
  !list type :: $N; integer(8) :: handle; end type
  !  cusolverDn{GesvdjInfo,IRSInfos,IRSParams,Params,SyevjInfo}
  !list integer, parameter :: $N = 2000 + $#
  !  CUSOLVER_ALG_{0,1,2} CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS CUSOLVER_C_{16BF,16F,32F,64F,8I,8U,AP,TF32}
  !  CUSOLVER_DEFAULT_MATH CUSOLVER_DETERMINISTIC_RESULTS CUSOLVER_FP32_{EMULATED_BF16X9_MATH,FP64_EMULATED_MATH}
  !  CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH CUSOLVER_FRO_NORM CUSOLVER_INF_NORM
  !  CUSOLVER_IRS_{REFINE_CLASSICAL,REFINE_CLASSICAL_GMRES,REFINE_GMRES,REFINE_GMRES_GMRES,REFINE_GMRES_NOPCOND}
  !  CUSOLVER_IRS_{REFINE_NONE,REFINE_NOT_SET} CUSOLVER_MAX_NORM CUSOLVER_ONE_NORM CUSOLVER_PREC_{DD,SHT,SS}
  !  CUSOLVER_R_{16BF,16F,32F,64F,8I,8U,AP,TF32}
  !  CUSOLVER_STATUS_{INVALID_LICENSE,INVALID_WORKSPACE,IRS_INFOS_NOT_DESTROYED,IRS_INFOS_NOT_INITIALIZED}
  !  CUSOLVER_STATUS_{IRS_INTERNAL_ERROR,IRS_MATRIX_SINGULAR,IRS_NOT_SUPPORTED}
  !  CUSOLVER_STATUS_{IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES,IRS_OUT_OF_RANGE,IRS_PARAMS_INVALID}
  !  CUSOLVER_STATUS_{IRS_PARAMS_INVALID_MAXITER,IRS_PARAMS_INVALID_PREC,IRS_PARAMS_INVALID_REFINE}
  !  CUSOLVER_STATUS_{IRS_PARAMS_NOT_INITIALIZED,MATRIX_TYPE_NOT_SUPPORTED,NOT_SUPPORTED,ZERO_PIVOT}
  !list integer, external :: $N
  !  cusolverDn{CCgels,CCgels_bufferSize,CCgesv,CCgesv_bufferSize,CEgels,CEgels_bufferSize,CEgesv}
  !  cusolverDn{CEgesv_bufferSize,CKgels,CKgels_bufferSize,CKgesv,CKgesv_bufferSize,CYgels,CYgels_bufferSize}
  !  cusolverDn{CYgesv,CYgesv_bufferSize,DBgels,DBgels_bufferSize,DBgesv,DBgesv_bufferSize,DDgels}
  !  cusolverDn{DDgels_bufferSize,DDgesv,DDgesv_bufferSize,DHgels,DHgels_bufferSize,DHgesv,DHgesv_bufferSize}
  !  cusolverDn{DSgels,DSgels_bufferSize,DSgesv,DSgesv_bufferSize,DXgels,DXgels_bufferSize,DXgesv}
  !  cusolverDn{DXgesv_bufferSize,GetDeterministicMode,GetEmulationSpecialValuesSupport,GetEmulationStrategy}
  !  cusolverDn{GetFixedPointEmulationMantissaBitOffset,GetFixedPointEmulationMantissaControl}
  !  cusolverDn{GetFixedPointEmulationMaxMantissaBitCount,GetMathMode,GetStream,IRSInfosCreate,IRSInfosDestroy}
  !  cusolverDn{IRSInfosGetMaxIters,IRSInfosGetNiters,IRSInfosGetOuterNiters,IRSInfosGetResidualHistory}
  !  cusolverDn{IRSInfosRequestResidual,IRSParamsCreate,IRSParamsDestroy,IRSParamsDisableFallback}
  !  cusolverDn{IRSParamsEnableFallback,IRSParamsGetMaxIters,IRSParamsSetMaxIters,IRSParamsSetMaxItersInner}
  !  cusolverDn{IRSParamsSetRefinementSolver,IRSParamsSetSolverLowestPrecision,IRSParamsSetSolverMainPrecision}
  !  cusolverDn{IRSParamsSetSolverPrecisions,IRSParamsSetTol,IRSParamsSetTolInner,IRSXgels,IRSXgels_bufferSize}
  !  cusolverDn{IRSXgesv,IRSXgesv_bufferSize,SBgels,SBgels_bufferSize,SBgesv,SBgesv_bufferSize,SHgels}
  !  cusolverDn{SHgels_bufferSize,SHgesv,SHgesv_bufferSize,SSgels,SSgels_bufferSize,SSgesv,SSgesv_bufferSize}
  !  cusolverDn{SXgels,SXgels_bufferSize,SXgesv,SXgesv_bufferSize,Xgeev,Xgeev_bufferSize,Xgeqrf,Xgeqrf_bufferSize}
  !  cusolverDn{Xgesvd,Xgesvd_bufferSize,XgesvdjGetResidual,XgesvdjGetSweeps,XgesvdjSetMaxSweeps,XgesvdjSetSortEig}
  !  cusolverDn{XgesvdjSetTolerance,Xgesvdp,Xgesvdp_bufferSize,Xgesvdr,Xgesvdr_bufferSize,Xgetrf,Xgetrf_bufferSize}
  !  cusolverDn{Xgetrs,Xlarft,Xlarft_bufferSize,Xpotrf,Xpotrf_bufferSize,Xpotrs,XsyevBatched}
  !  cusolverDn{XsyevBatched_bufferSize,Xsyevd,Xsyevd_bufferSize,Xsyevdx,Xsyevdx_bufferSize,XsyevjGetResidual}
  !  cusolverDn{XsyevjGetSweeps,XsyevjSetMaxSweeps,XsyevjSetSortEig,XsyevjSetTolerance,Xsygvd,Xsygvd_bufferSize}
  !  cusolverDn{Xsygvdx,Xsygvdx_bufferSize,Xsytrs,Xsytrs_bufferSize,Xtrtri,Xtrtri_bufferSize,ZCgels}
  !  cusolverDn{ZCgels_bufferSize,ZCgesv,ZCgesv_bufferSize,ZEgels,ZEgels_bufferSize,ZEgesv,ZEgesv_bufferSize}
  !  cusolverDn{ZKgels,ZKgels_bufferSize,ZKgesv,ZKgesv_bufferSize,ZYgels,ZYgels_bufferSize,ZYgesv}
  !  cusolverDn{ZYgesv_bufferSize,ZZgels,ZZgels_bufferSize,ZZgesv,ZZgesv_bufferSize,CreateGesvdjInfo,CreateParams}
  !  cusolverDn{CreateSyevjInfo,DestroyGesvdjInfo,DestroyParams,DestroySyevjInfo,SetAdvOptions}
  !  cusolverDn{SetDeterministicMode,SetEmulationSpecialValuesSupport,SetEmulationStrategy}
  !  cusolverDn{SetFixedPointEmulationMantissaBitOffset,SetFixedPointEmulationMantissaControl}
  !  cusolverDn{SetFixedPointEmulationMaxMantissaBitCount,SetMathMode}
  !  cusolverDn{C,Z}{heevdx,heevdx_bufferSize,heevj,heevjBatched,heevjBatched_bufferSize,heevj_bufferSize,hegvd}
  !  cusolverDn{C,Z}{hegvd_bufferSize,hegvdx,hegvdx_bufferSize,hegvj,hegvj_bufferSize,hetrd,hetrd_bufferSize,ungbr}
  !  cusolverDn{C,Z}{ungbr_bufferSize,ungqr,ungqr_bufferSize,ungtr,ungtr_bufferSize,unmqr,unmqr_bufferSize,unmtr}
  !  cusolverDn{C,Z}unmtr_bufferSize
  !  cusolverDn{S,D,C,Z}{gebrd,gebrd_bufferSize,gesvd,gesvd_bufferSize,gesvdaStridedBatched}
  !  cusolverDn{S,D,C,Z}{gesvdaStridedBatched_bufferSize,gesvdj,gesvdjBatched,gesvdjBatched_bufferSize}
  !  cusolverDn{S,D,C,Z}{gesvdj_bufferSize,laswp,lauum,lauum_bufferSize,potrfBatched,potri,potri_bufferSize}
  !  cusolverDn{S,D,C,Z}{potrsBatched,sytrf,sytrf_bufferSize,sytri,sytri_bufferSize}
  !  cusolverDn{S,D}{orgbr,orgbr_bufferSize,orgqr,orgqr_bufferSize,orgtr,orgtr_bufferSize,ormqr,ormqr_bufferSize}
  !  cusolverDn{S,D}{ormtr,ormtr_bufferSize,syevdx,syevdx_bufferSize,syevj,syevjBatched,syevjBatched_bufferSize}
  !  cusolverDn{S,D}{syevj_bufferSize,sygvd,sygvd_bufferSize,sygvdx,sygvdx_bufferSize,sygvj,sygvj_bufferSize,sytrd}
  !  cusolverDn{S,D}sytrd_bufferSize
end
