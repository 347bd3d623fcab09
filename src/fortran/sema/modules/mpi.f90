! The integer-handle interface of the Message Passing Interface. The values of its constants are arbitrary, and the
! routines that are not declared here are called through implicit interfaces.
module mpi
  implicit none

  integer, parameter :: MPI_VERSION = 3, MPI_SUBVERSION = 1, MPI_SUCCESS = 0, MPI_ADDRESS_KIND = 8, &
    MPI_OFFSET_KIND = 8, MPI_COUNT_KIND = 8, MPI_INTEGER_KIND = 4, MPI_STATUS_SIZE = 6, MPI_SOURCE = 1, MPI_TAG = 2, &
    MPI_ERROR = 3, MPI_ANY_SOURCE = -1, MPI_ANY_TAG = -1, MPI_PROC_NULL = -2, MPI_ROOT = -4, MPI_UNDEFINED = -32766, &
    MPI_MAX_PROCESSOR_NAME = 255, MPI_MAX_ERROR_STRING = 255, MPI_MAX_LIBRARY_VERSION_STRING = 255, &
    MPI_MAX_OBJECT_NAME = 63, MPI_MAX_INFO_KEY = 35, MPI_MAX_INFO_VAL = 255, MPI_MAX_PORT_NAME = 1023, &
    MPI_BSEND_OVERHEAD = 128
  integer, parameter :: MPI_COMM_WORLD = 1, MPI_COMM_SELF = 2, MPI_COMM_NULL = 3, MPI_COMM_TYPE_SHARED = 4, &
    MPI_GROUP_NULL = 5, MPI_GROUP_EMPTY = 6, MPI_REQUEST_NULL = 7, MPI_INFO_NULL = 8, MPI_INFO_ENV = 9, &
    MPI_FILE_NULL = 10, MPI_WIN_NULL = 11, MPI_MESSAGE_NULL = 12, MPI_ERRHANDLER_NULL = 13, &
    MPI_ERRORS_ARE_FATAL = 14, MPI_ERRORS_RETURN = 15, MPI_KEYVAL_INVALID = 16, MPI_TAG_UB = 17
  integer, parameter :: MPI_DATATYPE_NULL = 1, MPI_BYTE = 2, MPI_PACKED = 3, MPI_CHARACTER = 4, MPI_LOGICAL = 5, &
    MPI_INTEGER = 6, MPI_INTEGER1 = 7, MPI_INTEGER2 = 8, MPI_INTEGER4 = 9, MPI_INTEGER8 = 10, MPI_REAL = 11, &
    MPI_REAL4 = 12, MPI_REAL8 = 13, MPI_REAL16 = 14, MPI_DOUBLE_PRECISION = 15, MPI_COMPLEX = 16, MPI_COMPLEX8 = 17, &
    MPI_COMPLEX16 = 18, MPI_COMPLEX32 = 19, MPI_DOUBLE_COMPLEX = 20, MPI_2INTEGER = 21, MPI_2REAL = 22, &
    MPI_2DOUBLE_PRECISION = 23, MPI_CHAR = 24, MPI_INT = 25, MPI_LONG = 26, MPI_LONG_LONG = 27, MPI_FLOAT = 28, &
    MPI_DOUBLE = 29, MPI_INT32_T = 30, MPI_INT64_T = 31, MPI_C_BOOL = 32, MPI_AINT = 33, MPI_OFFSET = 34, &
    MPI_COUNT = 35
  integer, parameter :: MPI_OP_NULL = 1, MPI_MAX = 2, MPI_MIN = 3, MPI_SUM = 4, MPI_PROD = 5, MPI_LAND = 6, &
    MPI_BAND = 7, MPI_LOR = 8, MPI_BOR = 9, MPI_LXOR = 10, MPI_BXOR = 11, MPI_MAXLOC = 12, MPI_MINLOC = 13, &
    MPI_REPLACE = 14, MPI_NO_OP = 15
  integer, parameter :: MPI_THREAD_SINGLE = 1, MPI_THREAD_FUNNELED = 2, MPI_THREAD_SERIALIZED = 3, &
    MPI_THREAD_MULTIPLE = 4, MPI_IDENT = 5, MPI_CONGRUENT = 6, MPI_SIMILAR = 7, MPI_UNEQUAL = 8, MPI_CART = 9, &
    MPI_GRAPH = 10, MPI_DIST_GRAPH = 11, MPI_ORDER_C = 12, MPI_ORDER_FORTRAN = 13, MPI_DISTRIBUTE_BLOCK = 14, &
    MPI_DISTRIBUTE_CYCLIC = 15, MPI_DISTRIBUTE_NONE = 16, MPI_DISTRIBUTE_DFLT_DARG = 17, MPI_LOCK_EXCLUSIVE = 18, &
    MPI_LOCK_SHARED = 19, MPI_SEEK_SET = 20, MPI_SEEK_CUR = 21, MPI_SEEK_END = 22, MPI_TYPECLASS_INTEGER = 23, &
    MPI_TYPECLASS_REAL = 24, MPI_TYPECLASS_COMPLEX = 25
  integer, parameter :: MPI_MODE_CREATE = 1, MPI_MODE_RDONLY = 2, MPI_MODE_WRONLY = 3, MPI_MODE_RDWR = 4, &
    MPI_MODE_DELETE_ON_CLOSE = 5, MPI_MODE_UNIQUE_OPEN = 6, MPI_MODE_EXCL = 7, MPI_MODE_APPEND = 8, &
    MPI_MODE_SEQUENTIAL = 9, MPI_MODE_NOCHECK = 10, MPI_MODE_NOPRECEDE = 11, MPI_MODE_NOPUT = 12, &
    MPI_MODE_NOSTORE = 13, MPI_MODE_NOSUCCEED = 14
  integer, parameter :: MPI_ERR_BUFFER = 1, MPI_ERR_COUNT = 2, MPI_ERR_TYPE = 3, MPI_ERR_TAG = 4, MPI_ERR_COMM = 5, &
    MPI_ERR_RANK = 6, MPI_ERR_REQUEST = 7, MPI_ERR_ROOT = 8, MPI_ERR_GROUP = 9, MPI_ERR_OP = 10, &
    MPI_ERR_TOPOLOGY = 11, MPI_ERR_DIMS = 12, MPI_ERR_ARG = 13, MPI_ERR_UNKNOWN = 14, MPI_ERR_TRUNCATE = 15, &
    MPI_ERR_OTHER = 16, MPI_ERR_INTERN = 17, MPI_ERR_IN_STATUS = 18, MPI_ERR_PENDING = 19, MPI_ERR_NO_MEM = 20, &
    MPI_ERR_LASTCODE = 21
  integer :: MPI_BOTTOM, MPI_IN_PLACE, MPI_STATUS_IGNORE(MPI_STATUS_SIZE), MPI_STATUSES_IGNORE(MPI_STATUS_SIZE, 1), &
    MPI_ERRCODES_IGNORE(1)

  interface
    !each F=MPI_Wtime|MPI_Wtick
    real(8) function $F()
    end
    !done
    !each F=MPI_Init|MPI_Finalize
    subroutine $F(ierror)
      integer, intent(out) :: ierror
    end
    !done
    subroutine MPI_Init_thread(required, provided, ierror)
      integer, intent(in) :: required
      integer, intent(out) :: provided, ierror
    end
    subroutine MPI_Abort(comm, errorcode, ierror)
      integer, intent(in) :: comm, errorcode
      integer, intent(out) :: ierror
    end
    subroutine MPI_Barrier(comm, ierror)
      integer, intent(in) :: comm
      integer, intent(out) :: ierror
    end
    subroutine MPI_Comm_rank(comm, rank, ierror)
      integer, intent(in) :: comm
      integer, intent(out) :: rank, ierror
    end
    subroutine MPI_Comm_size(comm, size, ierror)
      integer, intent(in) :: comm
      integer, intent(out) :: size, ierror
    end
    !each F=MPI_Send|MPI_Ssend|MPI_Bsend|MPI_Rsend
    subroutine $F(buf, count, datatype, dest, tag, comm, ierror)
      type(*) :: buf(*)
      integer, intent(in) :: count, datatype, dest, tag, comm
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) buf
    end
    !done
    !each F=MPI_Isend|MPI_Issend|MPI_Send_init
    subroutine $F(buf, count, datatype, dest, tag, comm, request, ierror)
      type(*) :: buf(*)
      integer, intent(in) :: count, datatype, dest, tag, comm
      integer, intent(out) :: request, ierror
      !dir$ ignore_tkr (rd) buf
    end
    !done
    subroutine MPI_Recv(buf, count, datatype, source, tag, comm, status, ierror)
      import
      type(*) :: buf(*)
      integer, intent(in) :: count, datatype, source, tag, comm
      integer :: status(MPI_STATUS_SIZE)
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) buf
    end
    !each F=MPI_Irecv|MPI_Recv_init
    subroutine $F(buf, count, datatype, source, tag, comm, request, ierror)
      type(*) :: buf(*)
      integer, intent(in) :: count, datatype, source, tag, comm
      integer, intent(out) :: request, ierror
      !dir$ ignore_tkr (rd) buf
    end
    !done
    subroutine MPI_Sendrecv(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, &
      recvtag, comm, status, ierror)
      import
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: sendcount, sendtype, dest, sendtag, recvcount, recvtype, source, recvtag, comm
      integer :: status(MPI_STATUS_SIZE)
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    subroutine MPI_Sendrecv_replace(buf, count, datatype, dest, sendtag, source, recvtag, comm, status, ierror)
      import
      type(*) :: buf(*)
      integer, intent(in) :: count, datatype, dest, sendtag, source, recvtag, comm
      integer :: status(MPI_STATUS_SIZE)
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) buf
    end
    subroutine MPI_Bcast(buffer, count, datatype, root, comm, ierror)
      type(*) :: buffer(*)
      integer, intent(in) :: count, datatype, root, comm
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) buffer
    end
    subroutine MPI_Reduce(sendbuf, recvbuf, count, datatype, op, root, comm, ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: count, datatype, op, root, comm
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    !each F=MPI_Allreduce|MPI_Scan|MPI_Exscan
    subroutine $F(sendbuf, recvbuf, count, datatype, op, comm, ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: count, datatype, op, comm
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    !done
    subroutine MPI_Iallreduce(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: count, datatype, op, comm
      integer, intent(out) :: request, ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    !each F=MPI_Gather|MPI_Scatter
    subroutine $F(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: sendcount, sendtype, recvcount, recvtype, root, comm
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    !done
    !each F=MPI_Allgather|MPI_Alltoall
    subroutine $F(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: sendcount, sendtype, recvcount, recvtype, comm
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    !done
    subroutine MPI_Gatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: sendcount, sendtype, recvtype, root, comm, recvcounts(*), displs(*)
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    subroutine MPI_Scatterv(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: sendcounts(*), displs(*), sendtype, recvcount, recvtype, root, comm
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    subroutine MPI_Allgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: sendcount, sendtype, recvtype, comm, recvcounts(*), displs(*)
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
    subroutine MPI_Alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, &
      ierror)
      type(*) :: sendbuf(*), recvbuf(*)
      integer, intent(in) :: sendcounts(*), sdispls(*), recvcounts(*), rdispls(*), sendtype, recvtype, comm
      integer, intent(out) :: ierror
      !dir$ ignore_tkr (rd) sendbuf, (rd) recvbuf
    end
  end interface
end
