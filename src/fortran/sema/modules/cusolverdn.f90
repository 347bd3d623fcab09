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

  ! Rarer functions, whose arguments are not checked
  integer, parameter :: CUSOLVER_EIG_TYPE_1 = 1, CUSOLVER_EIG_TYPE_2 = 2, CUSOLVER_EIG_TYPE_3 = 3, &
    CUSOLVER_EIG_RANGE_ALL = 1001, CUSOLVER_EIG_RANGE_I = 1002, CUSOLVER_EIG_RANGE_V = 1003
  integer, external :: cusolverDnGetStream
  !each P=S|D|C|Z E=sy|sy|he|he Q=or|or|un|un
  integer, external :: cusolverDn$PpotrfBatched, cusolverDn$PpotrsBatched
  !each F=gesvd|gebrd|potri|sytrf|$Egvd|$Eevdx|$Egvdx|$Etrd|$Qgqr|$Qmqr
  integer, external :: cusolverDn$P$F, cusolverDn$P$F_bufferSize
  !done
  !done
end
