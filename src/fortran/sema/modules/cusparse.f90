! The generic interface of cuSPARSE.
module cusparse
  use __cublas_handles, only: CUDA_R_16F, CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F
  use, intrinsic :: iso_c_binding, only: c_ptr
  implicit none

  !each T=cusparseHandle|cusparseMatDescr|cusparseSpMatDescr|cusparseDnVecDescr|cusparseDnMatDescr
  type, bind(c) :: $T
    type(c_ptr) :: handle
  end type
  !done
  integer, parameter :: CUSPARSE_STATUS_SUCCESS = 0, CUSPARSE_STATUS_NOT_INITIALIZED = 1, &
    CUSPARSE_STATUS_ALLOC_FAILED = 2, CUSPARSE_STATUS_INVALID_VALUE = 3, CUSPARSE_STATUS_ARCH_MISMATCH = 4
  integer, parameter :: CUSPARSE_OPERATION_NON_TRANSPOSE = 0, CUSPARSE_OPERATION_TRANSPOSE = 1, &
    CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
  integer, parameter :: CUSPARSE_INDEX_BASE_ZERO = 0, CUSPARSE_INDEX_BASE_ONE = 1, CUSPARSE_INDEX_32I = 2, &
    CUSPARSE_INDEX_64I = 3, CUSPARSE_ORDER_COL = 1, CUSPARSE_ORDER_ROW = 2, CUSPARSE_DIRECTION_ROW = 0, &
    CUSPARSE_DIRECTION_COLUMN = 1, CUSPARSE_POINTER_MODE_HOST = 0, CUSPARSE_POINTER_MODE_DEVICE = 1, &
    CUSPARSE_MATRIX_TYPE_GENERAL = 0, CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1
  integer, parameter :: CUSPARSE_SPMV_ALG_DEFAULT = 0, CUSPARSE_SPMV_COO_ALG1 = 1, CUSPARSE_SPMV_CSR_ALG1 = 2, &
    CUSPARSE_SPMV_CSR_ALG2 = 3, CUSPARSE_MV_ALG_DEFAULT = 0, CUSPARSE_CSRMV_ALG1 = 2, CUSPARSE_CSRMV_ALG2 = 3, &
    CUSPARSE_SPMM_ALG_DEFAULT = 0, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0

  interface
    !each F=cusparseCreate|cusparseDestroy
    integer function $F(handle)
      import
      type(cusparseHandle) :: handle
    end
    !done
    integer function cusparseSetStream(handle, stream)
      import
      type(cusparseHandle) :: handle
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    integer function cusparseSetPointerMode(handle, mode)
      import
      type(cusparseHandle) :: handle
      integer, value :: mode
    end
    !each F=cusparseCreateMatDescr|cusparseDestroyMatDescr
    integer function $F(descrA)
      import
      type(cusparseMatDescr) :: descrA
    end
    !done
    !each F=cusparseSetMatType|cusparseSetMatIndexBase
    integer function $F(descrA, value)
      import
      type(cusparseMatDescr) :: descrA
      integer, value :: value
    end
    !done
    !each F=cusparseCreateCsr|cusparseCreateCsc
    integer function $F(matA, rows, cols, nnz, offsets, indices, values, offsetsType, indicesType, idxBase, &
      valueType)
      import
      type(cusparseSpMatDescr) :: matA
      integer(8), value :: rows, cols, nnz
      type(*) :: offsets(*), indices(*), values(*)
      integer, value :: offsetsType, indicesType, idxBase, valueType
      !dir$ ignore_tkr (k) rows, (k) cols, (k) nnz, (rd) offsets, (rd) indices, (rd) values
    end
    !done
    integer function cusparseCreateCoo(matA, rows, cols, nnz, offsets, indices, values, indicesType, idxBase, &
      valueType)
      import
      type(cusparseSpMatDescr) :: matA
      integer(8), value :: rows, cols, nnz
      type(*) :: offsets(*), indices(*), values(*)
      integer, value :: indicesType, idxBase, valueType
      !dir$ ignore_tkr (k) rows, (k) cols, (k) nnz, (rd) offsets, (rd) indices, (rd) values
    end
    integer function cusparseCsrSetPointers(matA, offsets, indices, values)
      import
      type(cusparseSpMatDescr) :: matA
      type(*) :: offsets(*), indices(*), values(*)
      !dir$ ignore_tkr (rd) offsets, (rd) indices, (rd) values
    end
    integer function cusparseSpMatGetSize(matA, rowCount, colCount, nnzCount)
      import
      type(cusparseSpMatDescr) :: matA
      integer(8), intent(out) :: rowCount, colCount, nnzCount
    end
    integer function cusparseDestroySpMat(matA)
      import
      type(cusparseSpMatDescr) :: matA
    end
    integer function cusparseCreateDnVec(vecX, size, values, valueType)
      import
      type(cusparseDnVecDescr) :: vecX
      integer(8), value :: size
      type(*) :: values(*)
      integer, value :: valueType
      !dir$ ignore_tkr (k) size, (rd) values
    end
    integer function cusparseDestroyDnVec(vecX)
      import
      type(cusparseDnVecDescr) :: vecX
    end
    integer function cusparseCreateDnMat(matB, rows, cols, ld, values, valueType, order)
      import
      type(cusparseDnMatDescr) :: matB
      integer(8), value :: rows, cols, ld
      type(*) :: values(*)
      integer, value :: valueType, order
      !dir$ ignore_tkr (k) rows, (k) cols, (k) ld, (rd) values
    end
    integer function cusparseDestroyDnMat(matB)
      import
      type(cusparseDnMatDescr) :: matB
    end
    integer function cusparseSpMV_bufferSize(handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, &
      bufferSize)
      import
      type(cusparseHandle) :: handle
      integer, value :: opA, computeType, alg
      type(*) :: alpha(*), beta(*)
      type(cusparseSpMatDescr) :: matA
      type(cusparseDnVecDescr) :: vecX, vecY
      integer(8), intent(out) :: bufferSize
      !dir$ ignore_tkr (rd) alpha, (rd) beta
    end
    integer function cusparseSpMV(handle, opA, alpha, matA, vecX, beta, vecY, computeType, alg, buffer)
      import
      type(cusparseHandle) :: handle
      integer, value :: opA, computeType, alg
      type(*) :: alpha(*), beta(*), buffer(*)
      type(cusparseSpMatDescr) :: matA
      type(cusparseDnVecDescr) :: vecX, vecY
      !dir$ ignore_tkr (rd) alpha, (rd) beta, (rd) buffer
    end
    integer function cusparseSpMM_bufferSize(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, &
      bufferSize)
      import
      type(cusparseHandle) :: handle
      integer, value :: opA, opB, computeType, alg
      type(*) :: alpha(*), beta(*)
      type(cusparseSpMatDescr) :: matA
      type(cusparseDnMatDescr) :: matB, matC
      integer(8), intent(out) :: bufferSize
      !dir$ ignore_tkr (rd) alpha, (rd) beta
    end
    integer function cusparseSpMM(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, buffer)
      import
      type(cusparseHandle) :: handle
      integer, value :: opA, opB, computeType, alg
      type(*) :: alpha(*), beta(*), buffer(*)
      type(cusparseSpMatDescr) :: matA
      type(cusparseDnMatDescr) :: matB, matC
      !dir$ ignore_tkr (rd) alpha, (rd) beta, (rd) buffer
    end
    integer function cusparseDenseToSparse_bufferSize(handle, matB, matA, alg, bufferSize)
      import
      type(cusparseHandle) :: handle
      type(cusparseDnMatDescr) :: matB
      type(cusparseSpMatDescr) :: matA
      integer, value :: alg
      integer(8), intent(out) :: bufferSize
    end
    !each F=cusparseDenseToSparse_analysis|cusparseDenseToSparse_convert
    integer function $F(handle, matB, matA, alg, buffer)
      import
      type(cusparseHandle) :: handle
      type(cusparseDnMatDescr) :: matB
      type(cusparseSpMatDescr) :: matA
      integer, value :: alg
      type(*) :: buffer(*)
      !dir$ ignore_tkr (rd) buffer
    end
    !done
  end interface

  ! Rarer functions, whose arguments are not checked
  !each T=cusparseSpVecDescr|cusparseSpSVDescr|cusparseSpSMDescr|cusparseSpGEMMDescr|cusparseCsrilu02Info|cusparseCsric02Info
  type, bind(c) :: $T
    type(c_ptr) :: handle
  end type
  !done
  integer, parameter :: CUSPARSE_FILL_MODE_LOWER = 0, CUSPARSE_FILL_MODE_UPPER = 1, CUSPARSE_DIAG_TYPE_NON_UNIT = 0, &
    CUSPARSE_DIAG_TYPE_UNIT = 1, CUSPARSE_SPMAT_FILL_MODE = 0, CUSPARSE_SPMAT_DIAG_TYPE = 1, &
    CUSPARSE_SPSV_ALG_DEFAULT = 0, CUSPARSE_SPSM_ALG_DEFAULT = 0, CUSPARSE_SPGEMM_DEFAULT = 0, &
    CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0, CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1, CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
  integer, external :: cusparseGetVersion, cusparseGetStream, cusparseSetMatFillMode, cusparseSetMatDiagType, &
    cusparseSpMatSetAttribute, cusparseCreateSpVec, cusparseDestroySpVec, cusparseDnVecSetValues, &
    cusparseSpMatSetValues, cusparseSparseToDense, cusparseSparseToDense_bufferSize, cusparseXcoo2csr, &
    cusparseXcsr2coo, cusparseSpGEMM_workEstimation, cusparseSpGEMM_compute, cusparseSpGEMM_copy, &
    cusparseSpGEMM_createDescr, cusparseSpGEMM_destroyDescr, cusparseCreateCsrilu02Info, cusparseCreateCsric02Info, &
    cusparseDestroyCsrilu02Info, cusparseDestroyCsric02Info
  !each F=cusparseSpSV|cusparseSpSM
  integer, external :: $F_createDescr, $F_destroyDescr, $F_bufferSize, $F_analysis, $F_solve
  !done
  !each P=S|D|C|Z
  integer, external :: cusparse$Pnnz, cusparse$Pdense2csr, cusparse$Pcsr2dense, cusparse$Pcsrmv
  !each F=gtsv2|gtsv2_nopivot|gtsv2StridedBatch|gtsvInterleavedBatch|gpsvInterleavedBatch
  integer, external :: cusparse$P$F, cusparse$P$F_bufferSize, cusparse$P$F_bufferSizeExt
  !done
  !each F=csrilu02|csric02
  integer, external :: cusparse$P$F, cusparse$P$F_bufferSize, cusparse$P$F_analysis
  !done
  !done
end
