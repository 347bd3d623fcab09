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

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  integer, parameter :: CUSPARSE_FILL_MODE_LOWER = 0, CUSPARSE_FILL_MODE_UPPER = 1, CUSPARSE_DIAG_TYPE_NON_UNIT = 0, &
    CUSPARSE_DIAG_TYPE_UNIT = 1, CUSPARSE_SPMAT_FILL_MODE = 0, CUSPARSE_SPMAT_DIAG_TYPE = 1, &
    CUSPARSE_SPSV_ALG_DEFAULT = 0, CUSPARSE_SPSM_ALG_DEFAULT = 0, CUSPARSE_SPGEMM_DEFAULT = 0, &
    CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0, CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1, CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
  !list type :: $N; integer(8) :: handle; end type
  !  cusparse{Bsric02Info,Bsrilu02Info,Bsrsm2Info,Bsrsv2Info,ColorInfo,Csrgemm2Info,Csric02Info,Csrilu02Info}
  !  cusparse{Csrsm2Info,Csrsv2Info,Csru2csrInfo,SolveAnalysisInfo,SpGEMMDescr,SpSMDescr,SpSVDescr,SpVecDescr}
  !list integer, parameter :: $N = 2000 + $#
  !  CUSPARSE_ACTION_{NUMERIC,SYMBOLIC} CUSPARSE_COLOR_{ALG0,ALG1} CUSPARSE_CSR2CSC_{ALG1,ALG_DEFAULT}
  !  CUSPARSE_FORMAT_{BLOCKED_ELL,BSR,COO,CSC,CSR,SLICED_ELLPACK} CUSPARSE_INDEX_16U
  !  CUSPARSE_MATRIX_{TYPE_HERMITIAN,TYPE_TRIANGULAR} CUSPARSE_SDDMM_ALG_DEFAULT
  !  CUSPARSE_SPGEMM_{ALG1,ALG2,ALG3,CSR_ALG_DETERMINITIC,CSR_ALG_NONDETERMINITIC}
  !  CUSPARSE_SPMM_{BLOCKED_ELL_ALG1,BSR_ALG1,COO_ALG1,COO_ALG2,COO_ALG3,COO_ALG4,CSR_ALG1,CSR_ALG2,CSR_ALG3}
  !  CUSPARSE_SPMM_OP_ALG_DEFAULT CUSPARSE_SPMV_{BSR_ALG1,COO_ALG2,SELL_ALG1}
  !  CUSPARSE_SPSM_{UPDATE_DIAGONAL,UPDATE_GENERAL} CUSPARSE_SPSV_{UPDATE_DIAGONAL,UPDATE_GENERAL}
  !  CUSPARSE_STATUS_{EXECUTION_FAILED,INSUFFICIENT_RESOURCES,INTERNAL_ERROR,MAPPING_ERROR}
  !  CUSPARSE_STATUS_{MATRIX_TYPE_NOT_SUPPORTED,NOT_SUPPORTED,ZERO_PIVOT}
  !list integer, external :: $N
  !  cusparse{Axpby,BlockedEllGet,BsrSetStridedBatch,Gather,GetPointerMode,GetProperty,GetStream,GetVersion}
  !  cusparse{HpruneCsr2csr,HpruneCsr2csrByPercentage,HpruneCsr2csrByPercentage_bufferSizeExt,HpruneCsr2csrNnz}
  !  cusparse{HpruneCsr2csrNnzByPercentage,HpruneCsr2csr_bufferSizeExt,HpruneDense2csr,HpruneDense2csrByPercentage}
  !  cusparse{HpruneDense2csrByPercentage_bufferSizeExt,HpruneDense2csrNnz,HpruneDense2csrNnzByPercentage}
  !  cusparse{HpruneDense2csr_bufferSizeExt,Rot,SDDMM,SDDMM_bufferSize,SDDMM_preprocess,Xbsric02_zeroPivot}
  !  cusparse{Xbsrilu02_zeroPivot,Xbsrsm2_zeroPivot,Xbsrsv2_zeroPivot,Xcoo2csr,XcoosortByColumn,XcoosortByRow}
  !  cusparse{Xcoosort_bufferSizeExt,Xcscsort,Xcscsort_bufferSizeExt,Xcsr2bsrNnz,Xcsr2coo,Xcsr2gebsrNnz}
  !  cusparse{Xcsrgeam2Nnz,Xcsric02_zeroPivot,Xcsrilu02_zeroPivot,Xcsrsort,Xcsrsort_bufferSizeExt,Xgebsr2csr}
  !  cusparse{Xgebsr2gebsrNnz,ConstBlockedEllGet,ConstCooGet,ConstCscGet,ConstCsrGet,ConstDnMatGet}
  !  cusparse{ConstDnMatGetValues,ConstDnVecGet,ConstDnVecGetValues,ConstSpMatGetValues,ConstSpVecGet}
  !  cusparse{ConstSpVecGetValues,CooGet,CooSetPointers,CooSetStridedBatch,CreateBlockedEll,CreateBsr}
  !  cusparse{CreateBsric02Info,CreateBsrilu02Info,CreateBsrsm2Info,CreateBsrsv2Info,CreateColorInfo}
  !  cusparse{CreateConstBlockedEll,CreateConstBsr,CreateConstCoo,CreateConstCsc,CreateConstCsr,CreateConstDnMat}
  !  cusparse{CreateConstDnVec,CreateConstSlicedEll,CreateConstSpVec,CreateCsric02Info,CreateCsrilu02Info}
  !  cusparse{CreateCsrsm2Info,CreateCsrsv2Info,CreateCsru2csrInfo,CreateIdentityPermutation,CreatePruneInfo}
  !  cusparse{CreateSlicedEll,CreateSolveAnalysisInfo,CreateSpVec,CscGet,CscSetPointers,Csr2cscEx2}
  !  cusparse{Csr2cscEx2_bufferSize,CsrGet,CsrSetStridedBatch,DestroyBsric02Info,DestroyBsrilu02Info}
  !  cusparse{DestroyBsrsm2Info,DestroyBsrsv2Info,DestroyColorInfo,DestroyCsric02Info,DestroyCsrilu02Info}
  !  cusparse{DestroyCsrsm2Info,DestroyCsrsv2Info,DestroyCsru2csrInfo,DestroyPruneInfo,DestroySolveAnalysisInfo}
  !  cusparse{DestroySpVec,Scatter,SetMatDiagType,SetMatFillMode,SpGEMM_compute,SpGEMM_copy,SpGEMM_createDescr}
  !  cusparse{SpGEMM_destroyDescr,SpGEMM_estimateMemory,SpGEMM_getNumProducts,SpGEMM_workEstimation}
  !  cusparse{SpGEMMreuse_compute,SpGEMMreuse_copy,SpGEMMreuse_nnz,SpGEMMreuse_workEstimation,SpMMOp}
  !  cusparse{SpMMOp_createPlan,SpMMOp_destroyPlan,SpMM_preprocess,SpMVOp,SpMVOp_bufferSize,SpMVOp_createDescr}
  !  cusparse{SpMVOp_createPlan,SpMVOp_destroyDescr,SpMVOp_destroyPlan,SpMVOp_setGlobalUserData,SpMV_preprocess}
  !  cusparse{SpMatGetAttribute,SpMatGetFormat,SpMatGetIndexBase,SpMatGetStridedBatch,SpMatGetValues}
  !  cusparse{SpMatSetAttribute,SpMatSetValues,SpSM_analysis,SpSM_bufferSize,SpSM_createDescr,SpSM_destroyDescr}
  !  cusparse{SpSM_solve,SpSM_updateMatrix,SpSV_analysis,SpSV_bufferSize,SpSV_createDescr,SpSV_destroyDescr}
  !  cusparse{SpSV_solve,SpSV_updateMatrix,SpVV,SpVV_bufferSize,SpVecGet,SpVecGetIndexBase,SpVecGetValues}
  !  cusparse{SpVecSetValues,SparseToDense,SparseToDense_bufferSize}
  !  cusparseDn{MatGet,MatGetStridedBatch,MatGetValues,MatSetStridedBatch,MatSetValues,VecGet,VecGetValues}
  !  cusparseDnVecSetValues
  !  cusparse{S,D,C,Z}{axpyi,bsr2csr,bsric02,bsric02_analysis,bsric02_bufferSize,bsric02_bufferSizeExt,bsrilu02}
  !  cusparse{S,D,C,Z}{bsrilu02_analysis,bsrilu02_bufferSize,bsrilu02_bufferSizeExt,bsrilu02_numericBoost,bsrmm}
  !  cusparse{S,D,C,Z}{bsrmv,bsrsm2_analysis,bsrsm2_bufferSize,bsrsm2_bufferSizeExt,bsrsm2_solve,bsrsv2_analysis}
  !  cusparse{S,D,C,Z}{bsrsv2_bufferSize,bsrsv2_bufferSizeExt,bsrsv2_solve,bsrxmv,csc2dense,csr2bsr,csr2csc}
  !  cusparse{S,D,C,Z}{csr2csr_compress,csr2csru,csr2dense,csr2gebsr,csr2gebsr_bufferSize,csr2gebsr_bufferSizeExt}
  !  cusparse{S,D,C,Z}{csr2hyb,csrcolor,csrgeam2,csrgeam2_bufferSizeExt,csrgemm,csric0,csric02,csric02_analysis}
  !  cusparse{S,D,C,Z}{csric02_bufferSize,csric02_bufferSizeExt,csrilu0,csrilu02,csrilu02_analysis}
  !  cusparse{S,D,C,Z}{csrilu02_bufferSize,csrilu02_bufferSizeExt,csrilu02_numericBoost,csrmm,csrmm2,csrmv}
  !  cusparse{S,D,C,Z}{csrsm2_analysis,csrsm2_bufferSizeExt,csrsm2_solve,csrsm_analysis,csrsm_solve}
  !  cusparse{S,D,C,Z}{csrsv2_analysis,csrsv2_bufferSize,csrsv2_solve,csrsv_analysis,csrsv_solve,csru2csr}
  !  cusparse{S,D,C,Z}{csru2csr_bufferSizeExt,dense2csc,dense2csr,doti,gebsr2csr,gebsr2gebsc}
  !  cusparse{S,D,C,Z}{gebsr2gebsc_bufferSize,gebsr2gebsc_bufferSizeExt,gebsr2gebsr,gebsr2gebsr_bufferSize}
  !  cusparse{S,D,C,Z}{gebsr2gebsr_bufferSizeExt,gemvi,gemvi_bufferSize,gpsvInterleavedBatch}
  !  cusparse{S,D,C,Z}{gpsvInterleavedBatch_bufferSize,gpsvInterleavedBatch_bufferSizeExt,gthr,gthrz,gtsv,gtsv2}
  !  cusparse{S,D,C,Z}{gtsv2StridedBatch,gtsv2StridedBatch_bufferSize,gtsv2StridedBatch_bufferSizeExt}
  !  cusparse{S,D,C,Z}{gtsv2_bufferSize,gtsv2_bufferSizeExt,gtsv2_nopivot,gtsv2_nopivot_bufferSize}
  !  cusparse{S,D,C,Z}{gtsv2_nopivot_bufferSizeExt,gtsvInterleavedBatch,gtsvInterleavedBatch_bufferSize}
  !  cusparse{S,D,C,Z}{gtsvInterleavedBatch_bufferSizeExt,gtsvStridedBatch,gtsv_nopivot,hybmv,nnz,nnz_compress}
  !  cusparse{S,D,C,Z}sctr
  !  cusparse{S,D}{pruneCsr2csr,pruneCsr2csrByPercentage,pruneCsr2csrByPercentage_bufferSizeExt,pruneCsr2csrNnz}
  !  cusparse{S,D}{pruneCsr2csrNnzByPercentage,pruneCsr2csr_bufferSizeExt,pruneDense2csr}
  !  cusparse{S,D}{pruneDense2csrByPercentage,pruneDense2csrByPercentage_bufferSizeExt,pruneDense2csrNnz}
  !  cusparse{S,D}{pruneDense2csrNnzByPercentage,pruneDense2csr_bufferSizeExt}
end
