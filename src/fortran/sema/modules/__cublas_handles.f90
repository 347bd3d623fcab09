! What the modules cublas and cublas_v2 share: cuBLAS's constants, helpers, and the routines that take a handle.
module __cublas_handles
  use __cuda_threads, only: c_devptr
  use, intrinsic :: iso_c_binding, only: c_ptr
  implicit none

  type, bind(c) :: cublasHandle
    type(c_ptr) :: handle
  end type
  type, bind(c) :: cudaDataType
    integer :: dataType
  end type
  !each T=cublasGemmAlgoType|cublasComputeType
  type, bind(c) :: $T
    integer :: value
  end type
  !done
  integer, parameter :: CUBLAS_STATUS_SUCCESS = 0, CUBLAS_STATUS_NOT_INITIALIZED = 1, &
    CUBLAS_STATUS_ALLOC_FAILED = 3, CUBLAS_STATUS_INVALID_VALUE = 7, CUBLAS_STATUS_ARCH_MISMATCH = 8, &
    CUBLAS_STATUS_MAPPING_ERROR = 11, CUBLAS_STATUS_EXECUTION_FAILED = 13, CUBLAS_STATUS_INTERNAL_ERROR = 14, &
    CUBLAS_STATUS_NOT_SUPPORTED = 15
  integer, parameter :: CUBLAS_OP_N = 0, CUBLAS_OP_T = 1, CUBLAS_OP_C = 2, CUBLAS_FILL_MODE_LOWER = 0, &
    CUBLAS_FILL_MODE_UPPER = 1, CUBLAS_DIAG_NON_UNIT = 0, CUBLAS_DIAG_UNIT = 1, CUBLAS_SIDE_LEFT = 0, &
    CUBLAS_SIDE_RIGHT = 1, CUBLAS_POINTER_MODE_HOST = 0, CUBLAS_POINTER_MODE_DEVICE = 1, &
    CUBLAS_ATOMICS_NOT_ALLOWED = 0, CUBLAS_ATOMICS_ALLOWED = 1, CUBLAS_DEFAULT_MATH = 0, CUBLAS_TENSOR_OP_MATH = 1, &
    CUBLAS_PEDANTIC_MATH = 2, CUBLAS_TF32_TENSOR_OP_MATH = 3, CUBLAS_GEMM_DEFAULT = -1, &
    CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99, CUBLAS_COMPUTE_16F = 64, CUBLAS_COMPUTE_32F = 68, CUBLAS_COMPUTE_64F = 70, &
    CUBLAS_COMPUTE_32F_FAST_16F = 74, CUBLAS_COMPUTE_32F_FAST_TF32 = 77
  integer, parameter :: CUDA_R_32F = 0, CUDA_R_64F = 1, CUDA_R_16F = 2, CUDA_R_8I = 3, CUDA_C_32F = 4, &
    CUDA_C_64F = 5, CUDA_C_16F = 6, CUDA_R_32I = 10

  interface
    !each F=cublasInit|cublasShutdown|cublasGetError
    integer function $F()
    end
    !done
    integer function cublasCreate(handle)
      import
      type(cublasHandle), intent(out) :: handle
    end
    integer function cublasDestroy(handle)
      import
      type(cublasHandle), value :: handle
    end
    type(cublasHandle) function cublasGetHandle()
      import
    end
    integer function cublasSetStream(handle, stream)
      import
      type(cublasHandle), value :: handle
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    integer function cublasGetStream(handle, stream)
      import
      type(cublasHandle), value :: handle
      integer(8), intent(out) :: stream
    end
    !each F=cublasSetMathMode|cublasSetPointerMode|cublasSetAtomicsMode
    integer function $F(handle, mode)
      import
      type(cublasHandle), value :: handle
      integer, value :: mode
    end
    !done
    !each F=cublasGetMathMode|cublasGetPointerMode|cublasGetAtomicsMode
    integer function $F(handle, mode)
      import
      type(cublasHandle), value :: handle
      integer, intent(out) :: mode
    end
    !done
    integer function cublasGetVersion(handle, version)
      import
      type(cublasHandle), value :: handle
      integer, intent(out) :: version
    end
    !each F=cublasSetVector|cublasGetVector
    integer function $F(n, elemsize, x, incx, y, incy)
      integer, value :: n, incx, incy
      integer(8), value :: elemsize
      type(*) :: x(*), y(*)
      !dir$ ignore_tkr (k) elemsize, (rd) x, (rd) y
    end
    !done
    !each F=cublasSetMatrix|cublasGetMatrix
    integer function $F(rows, cols, elemsize, a, lda, b, ldb)
      integer, value :: rows, cols, lda, ldb
      integer(8), value :: elemsize
      type(*) :: a(*), b(*)
      !dir$ ignore_tkr (k) elemsize, (rd) a, (rd) b
    end
    !done
    integer function cublasGemmEx(h, transa, transb, m, n, k, alpha, a, atype, lda, b, btype, ldb, beta, c, ctype, &
        ldc, computeType, algo)
      import
      type(cublasHandle), value :: h
      integer, value :: transa, transb, m, n, k, lda, ldb, ldc
      type(*) :: alpha(*), a(*), atype(*), b(*), btype(*), beta(*), c(*), ctype(*), computeType(*), algo(*)
      !dir$ ignore_tkr (rd) alpha, (rd) a, (rd) atype, (rd) b, (rd) btype, (rd) beta, (rd) c, (rd) ctype, (rd) computeType, (rd) algo
    end
    !each P=s|d|c|z T=real(4)|real(8)|complex(4)|complex(8)
    integer function cublas$Paxpy_v2(h, n, alpha, x, incx, y, incy)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx, incy
      $T, intent(in) :: alpha
      $T, device :: x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (r) x, (r) y
    end
    integer function cublas$Pcopy_v2(h, n, x, incx, y, incy)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx, incy
      $T, device :: x(*), y(*)
      !dir$ ignore_tkr (r) x, (r) y
    end
    integer function cublas$Pswap_v2(h, n, x, incx, y, incy)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx, incy
      $T, device :: x(*), y(*)
      !dir$ ignore_tkr (r) x, (r) y
    end
    integer function cublas$Pscal_v2(h, n, alpha, x, incx)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx
      $T, intent(in) :: alpha
      $T, device :: x(*)
      !dir$ ignore_tkr (d) alpha, (r) x
    end
    integer function cublasi$Pamax_v2(h, n, x, incx, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx
      $T, device :: x(*)
      integer :: res
      !dir$ ignore_tkr (r) x, (d) res
    end
    integer function cublasi$Pamin_v2(h, n, x, incx, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx
      $T, device :: x(*)
      integer :: res
      !dir$ ignore_tkr (r) x, (d) res
    end
    integer function cublas$Pgemv_v2(h, trans, m, n, alpha, a, lda, x, incx, beta, y, incy)
      import
      type(cublasHandle), value :: h
      integer, value :: trans, m, n, lda, incx, incy
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) x, (r) y
    end
    integer function cublas$Pgbmv_v2(h, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy)
      import
      type(cublasHandle), value :: h
      integer, value :: trans, m, n, kl, ku, lda, incx, incy
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) x, (r) y
    end
    integer function cublas$Ptrmv_v2(h, uplo, trans, diag, n, a, lda, x, incx)
      import
      type(cublasHandle), value :: h
      integer, value :: uplo, trans, diag, n, lda, incx
      $T, device :: a(*), x(*)
      !dir$ ignore_tkr (r) a, (r) x
    end
    integer function cublas$Ptrsv_v2(h, uplo, trans, diag, n, a, lda, x, incx)
      import
      type(cublasHandle), value :: h
      integer, value :: uplo, trans, diag, n, lda, incx
      $T, device :: a(*), x(*)
      !dir$ ignore_tkr (r) a, (r) x
    end
    integer function cublas$Pgemm_v2(h, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
      import
      type(cublasHandle), value :: h
      integer, value :: transa, transb, m, n, k, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) b, (r) c
    end
    integer function cublas$Psymm_v2(h, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
      import
      type(cublasHandle), value :: h
      integer, value :: side, uplo, m, n, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) b, (r) c
    end
    integer function cublas$Psyrk_v2(h, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
      import
      type(cublasHandle), value :: h
      integer, value :: uplo, trans, n, k, lda, ldc
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) c
    end
    integer function cublas$Psyr2k_v2(h, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
      import
      type(cublasHandle), value :: h
      integer, value :: uplo, trans, n, k, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) b, (r) c
    end
    integer function cublas$Ptrsm_v2(h, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb)
      import
      type(cublasHandle), value :: h
      integer, value :: side, uplo, transa, diag, m, n, lda, ldb
      $T, intent(in) :: alpha
      $T, device :: a(*), b(*)
      !dir$ ignore_tkr (d) alpha, (r) a, (r) b
    end
    !done
    !each P=s|d T=real(4)|real(8)
    integer function cublas$Pdot_v2(h, n, x, incx, y, incy, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx, incy
      $T, device :: x(*), y(*)
      $T :: res
      !dir$ ignore_tkr (r) x, (r) y, (d) res
    end
    integer function cublas$Pnrm2_v2(h, n, x, incx, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx
      $T, device :: x(*)
      $T :: res
      !dir$ ignore_tkr (r) x, (d) res
    end
    integer function cublas$Pasum_v2(h, n, x, incx, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx
      $T, device :: x(*)
      $T :: res
      !dir$ ignore_tkr (r) x, (d) res
    end
    integer function cublas$Prot_v2(h, n, x, incx, y, incy, sc, ss)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx, incy
      $T, device :: x(*), y(*)
      $T, intent(in) :: sc, ss
      !dir$ ignore_tkr (r) x, (r) y, (d) sc, (d) ss
    end
    integer function cublas$Pger_v2(h, m, n, alpha, x, incx, y, incy, a, lda)
      import
      type(cublasHandle), value :: h
      integer, value :: m, n, incx, incy, lda
      $T, intent(in) :: alpha
      $T, device :: x(*), y(*), a(*)
      !dir$ ignore_tkr (d) alpha, (r) x, (r) y, (r) a
    end
    integer function cublas$Psymv_v2(h, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
      import
      type(cublasHandle), value :: h
      integer, value :: uplo, n, lda, incx, incy
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) x, (r) y
    end
    integer function cublas$Psyr_v2(h, uplo, n, alpha, x, incx, a, lda)
      import
      type(cublasHandle), value :: h
      integer, value :: uplo, n, incx, lda
      $T, intent(in) :: alpha
      $T, device :: x(*), a(*)
      !dir$ ignore_tkr (d) alpha, (r) x, (r) a
    end
    !done
    !each P=c|z T=complex(4)|complex(8) R=real(4)|real(8) Q=sc|dz
    integer function cublas$Pdotc_v2(h, n, x, incx, y, incy, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx, incy
      $T, device :: x(*), y(*)
      $T :: res
      !dir$ ignore_tkr (r) x, (r) y, (d) res
    end
    integer function cublas$Pdotu_v2(h, n, x, incx, y, incy, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx, incy
      $T, device :: x(*), y(*)
      $T :: res
      !dir$ ignore_tkr (r) x, (r) y, (d) res
    end
    integer function cublas$Qnrm2_v2(h, n, x, incx, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx
      $T, device :: x(*)
      $R :: res
      !dir$ ignore_tkr (r) x, (d) res
    end
    integer function cublas$Qasum_v2(h, n, x, incx, res)
      import
      type(cublasHandle), value :: h
      integer, value :: n, incx
      $T, device :: x(*)
      $R :: res
      !dir$ ignore_tkr (r) x, (d) res
    end
    integer function cublas$Pgerc_v2(h, m, n, alpha, x, incx, y, incy, a, lda)
      import
      type(cublasHandle), value :: h
      integer, value :: m, n, incx, incy, lda
      $T, intent(in) :: alpha
      $T, device :: x(*), y(*), a(*)
      !dir$ ignore_tkr (d) alpha, (r) x, (r) y, (r) a
    end
    integer function cublas$Pgeru_v2(h, m, n, alpha, x, incx, y, incy, a, lda)
      import
      type(cublasHandle), value :: h
      integer, value :: m, n, incx, incy, lda
      $T, intent(in) :: alpha
      $T, device :: x(*), y(*), a(*)
      !dir$ ignore_tkr (d) alpha, (r) x, (r) y, (r) a
    end
    integer function cublas$Phemv_v2(h, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
      import
      type(cublasHandle), value :: h
      integer, value :: uplo, n, lda, incx, incy
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), x(*), y(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) x, (r) y
    end
    integer function cublas$Phemm_v2(h, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc)
      import
      type(cublasHandle), value :: h
      integer, value :: side, uplo, m, n, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) b, (r) c
    end
    integer function cublas$Pherk_v2(h, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
      import
      type(cublasHandle), value :: h
      integer, value :: uplo, trans, n, k, lda, ldc
      $R, intent(in) :: alpha, beta
      $T, device :: a(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) c
    end
    !done
    !each P=s|d|c|z T=real(4)|real(8)|complex(4)|complex(8)
    integer function cublas$Pgeam(h, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc)
      import
      type(cublasHandle), value :: h
      integer, value :: transa, transb, m, n, lda, ldb, ldc
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), b(*), c(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) b, (r) c
    end
    integer function cublas$PgemmBatched(h, transa, transb, m, n, k, alpha, Aarray, lda, Barray, ldb, beta, Carray, &
        ldc, batchCount)
      import
      type(cublasHandle), value :: h
      integer, value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
      $T, intent(in) :: alpha, beta
      type(c_devptr), device :: Aarray(*), Barray(*), Carray(*)
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) Aarray, (r) Barray, (r) Carray
    end
    integer function cublas$PgemmStridedBatched(h, transa, transb, m, n, k, alpha, a, lda, strideA, b, ldb, strideB, &
        beta, c, ldc, strideC, batchCount)
      import
      type(cublasHandle), value :: h
      integer, value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
      $T, intent(in) :: alpha, beta
      $T, device :: a(*), b(*), c(*)
      integer(8), value :: strideA, strideB, strideC
      !dir$ ignore_tkr (d) alpha, (d) beta, (r) a, (r) b, (r) c, (k) strideA, (k) strideB, (k) strideC
    end
    integer function cublas$PgetrfBatched(h, n, Aarray, lda, ipvt, info, batchCount)
      import
      type(cublasHandle), value :: h
      integer, value :: n, lda, batchCount
      type(c_devptr), device :: Aarray(*)
      integer, device :: ipvt(*), info(*)
      !dir$ ignore_tkr (r) Aarray, (r) ipvt, (r) info
    end
    integer function cublas$PgetriBatched(h, n, Aarray, lda, ipvt, Carray, ldc, info, batchCount)
      import
      type(cublasHandle), value :: h
      integer, value :: n, lda, ldc, batchCount
      type(c_devptr), device :: Aarray(*), Carray(*)
      integer, device :: ipvt(*), info(*)
      !dir$ ignore_tkr (r) Aarray, (r) ipvt, (r) Carray, (r) info
    end
    integer function cublas$PgetrsBatched(h, trans, n, nrhs, Aarray, lda, ipvt, Barray, ldb, info, batchCount)
      import
      type(cublasHandle), value :: h
      integer, value :: trans, n, nrhs, lda, ldb, batchCount
      type(c_devptr), device :: Aarray(*), Barray(*)
      integer, device :: ipvt(*)
      integer :: info(*)
      !dir$ ignore_tkr (r) Aarray, (r) ipvt, (r) Barray, (rd) info
    end
    !done
  end interface

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  !list integer, parameter :: $N = 2000 + $#
  !  CUBLAS_COMPUTE_{16F_PEDANTIC,32F_EMULATED_16BFX9,32F_FAST_16BF,32F_PEDANTIC,32I,32I_PEDANTIC}
  !  CUBLAS_COMPUTE_{64F_EMULATED_FIXEDPOINT,64F_PEDANTIC}
  !  CUBLAS_EMULATION_{STRATEGY_DEFAULT,STRATEGY_EAGER,STRATEGY_PERFORMANT} CUBLAS_FILL_MODE_FULL
  !  CUBLAS_FP32_EMULATED_BF16X9_MATH CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH
  !  CUBLAS_GEMM_{ALGO0,ALGO0_TENSOR_OP,ALGO1,ALGO10,ALGO10_TENSOR_OP,ALGO11,ALGO11_TENSOR_OP,ALGO12}
  !  CUBLAS_GEMM_{ALGO12_TENSOR_OP,ALGO13,ALGO13_TENSOR_OP,ALGO14,ALGO14_TENSOR_OP,ALGO15,ALGO15_TENSOR_OP,ALGO16}
  !  CUBLAS_GEMM_{ALGO17,ALGO18,ALGO19,ALGO1_TENSOR_OP,ALGO2,ALGO20,ALGO21,ALGO22,ALGO23,ALGO2_TENSOR_OP,ALGO3}
  !  CUBLAS_GEMM_{ALGO3_TENSOR_OP,ALGO4,ALGO4_TENSOR_OP,ALGO5,ALGO5_TENSOR_OP,ALGO6,ALGO6_TENSOR_OP,ALGO7}
  !  CUBLAS_GEMM_{ALGO7_TENSOR_OP,ALGO8,ALGO8_TENSOR_OP,ALGO9,ALGO9_TENSOR_OP,AUTOTUNE,DFALT,DFALT_TENSOR_OP}
  !  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION CUBLAS_OP_{CONJG,HERMITAN} CUBLAS_STATUS_LICENSE_ERROR
  !  CUDA_C_{16BF,16I,16U,32I,32U,4I,4U,64I,64U,8I,8U}
  !  CUDA_R_{16BF,16I,16U,32U,4F_E2M1,4I,4U,64I,64U,6F_E2M3,6F_E3M2,8F_E4M3,8F_E5M2,8F_UE4M3,8F_UE8M0,8U}
  !list integer, external :: $N
  !  cublas{Alloc,AsumEx,AxpyEx,Free,GemmBatchedEx,GemmGroupedBatchedEx,GemmStridedBatchedEx}
  !  cublas{GetEmulationSpecialValuesSupport,GetEmulationStrategy,GetFixedPointEmulationMantissaBitCountPointer}
  !  cublas{GetFixedPointEmulationMantissaBitOffset,GetFixedPointEmulationMantissaControl}
  !  cublas{GetFixedPointEmulationMaxMantissaBitCount,GetMatrixAsync,GetPointerMode_v2,GetProperty}
  !  cublas{GetSmCountTarget,GetStream_v2,GetVectorAsync,GetVersion_v2,HSHgemvBatched,HSHgemvStridedBatched}
  !  cublas{HSSgemvBatched,HSSgemvStridedBatched,Hgemm,HgemmBatched,HgemmStridedBatched,IamaxEx,IaminEx}
  !  cublas{MigrateComputeType,Nrm2Ex,RotEx,RotgEx,RotmEx,RotmgEx,TSSgemvBatched,TSSgemvStridedBatched}
  !  cublas{TSTgemvBatched,TSTgemvStridedBatched,Uint8gemmBias,Cgemm3mBatched,Cgemm3mEx,Cgemm3mStridedBatched}
  !  cublas{Cherk3mEx,CherkEx,CopyEx,Create_v2,Csrot_v2,Csscal_v2,Csyrk3mEx,CsyrkEx,Destroy_v2,DotEx,DotcEx,ScalEx}
  !  cublas{SetEmulationSpecialValuesSupport,SetEmulationStrategy,SetFixedPointEmulationMantissaBitCountPointer}
  !  cublas{SetFixedPointEmulationMantissaBitOffset,SetFixedPointEmulationMantissaControl}
  !  cublas{SetFixedPointEmulationMaxMantissaBitCount,SetKernelStream,SetMatrixAsync,SetPointerMode_v2}
  !  cublas{SetSmCountTarget,SetStream_v2,SetVectorAsync,SetWorkspace,SetWorkspace_v2,SwapEx,Zdrot_v2,Zdscal_v2}
  !  cublas{C,Z}{gemm3m,hbmv_v2,her2_v2,her2k_v2,her_v2,herkx,herkx_v2,hpmv_v2,hpr2_v2,hpr_v2,rot_v2,symv_v2}
  !  cublas{C,Z}syr_v2 cublas{S,C}gemmEx
  !  cublas{S,D,C,Z}{dgmm,dgmm_v2,geam_v2,gelsBatched,gelsBatched_v2,gemmBatched_v2,gemmStridedBatched_v2}
  !  cublas{S,D,C,Z}{gemvBatched,gemvBatched_v2,gemvStridedBatched,gemvStridedBatched_v2,geqrfBatched}
  !  cublas{S,D,C,Z}{geqrfBatched_v2,getrfBatched_v2,getriBatched_v2,getrsBatched_v2,matinvBatched}
  !  cublas{S,D,C,Z}{matinvBatched_v2,rotg_v2,syr2_v2,syrkx,syrkx_v2,tbmv_v2,tbsv_v2,tpmv_v2,tpsv_v2,tpttr}
  !  cublas{S,D,C,Z}{tpttr_v2,trmm_v2,trsmBatched,trsmBatched_v2,trttp,trttp_v2}
  !  cublas{S,D}{gemmGroupedBatched,rotm_v2,rotmg_v2,sbmv_v2,spmv_v2,spr2_v2,spr_v2}
end
