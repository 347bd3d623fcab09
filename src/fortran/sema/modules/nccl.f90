! NVIDIA's collective communication library. A buffer is device data of any type and rank.
module nccl
  use, intrinsic :: iso_c_binding, only: c_ptr
  implicit none

  integer, parameter :: NCCL_UNIQUE_ID_BYTES = 128, NCCL_SPLIT_NOCOLOR = -1
  type, bind(c) :: ncclUniqueId
    character :: internal(NCCL_UNIQUE_ID_BYTES)
  end type
  type, bind(c) :: ncclComm
    type(c_ptr) :: member
  end type
  !each T=ncclResult|ncclDataType|ncclRedOp
  type, bind(c) :: $T
    integer :: member
  end type
  !each O===|/= N=equal|unequal
  interface operator($O)
    pure logical function __$N_$T(a, b)
      import
      type($T), intent(in) :: a, b
    end
  end interface
  !done
  !done
  !each N=Success|UnhandledCudaError|SystemError|InternalError|InvalidArgument|InvalidUsage|RemoteError|InProgress|NumResults V=0|1|2|3|4|5|6|7|8
  type(ncclResult), parameter :: nccl$N = ncclResult($V)
  !done
  !each N=Int8|Char|Uint8|Int32|Int|Uint32|Int64|Uint64|Float16|Half|Float32|Float|Float64|Double V=0|0|1|2|2|3|4|5|6|6|7|7|8|8
  type(ncclDataType), parameter :: nccl$N = ncclDataType($V)
  !done
  !each N=Sum|Prod|Max|Min|Avg
  type(ncclRedOp), parameter :: nccl$N = ncclRedOp($#)
  !done

  interface
    !each F=ncclGroupStart|ncclGroupEnd
    type(ncclResult) function $F()
      import
    end
    !done
    type(ncclResult) function ncclGetVersion(version)
      import
      integer, intent(out) :: version
    end
    character(256) function ncclGetErrorString(ierr)
      import
      type(ncclResult), intent(in) :: ierr
    end
    type(ncclResult) function ncclGetUniqueId(uniqueId)
      import
      type(ncclUniqueId), intent(out) :: uniqueId
    end
    type(ncclResult) function ncclCommInitRank(comm, nranks, uniqueId, rank)
      import
      type(ncclComm), intent(out) :: comm
      integer, value :: nranks, rank
      type(ncclUniqueId), intent(in) :: uniqueId
    end
    type(ncclResult) function ncclCommInitAll(comms, ndev, devlist)
      import
      type(ncclComm) :: comms(*)
      integer, value :: ndev
      integer, intent(in) :: devlist(*)
    end
    !each F=ncclCommDestroy|ncclCommAbort|ncclCommFinalize
    type(ncclResult) function $F(comm)
      import
      type(ncclComm), value :: comm
    end
    !done
    !each F=ncclCommCount|ncclCommCuDevice|ncclCommUserRank A=count|device|rank
    type(ncclResult) function $F(comm, $A)
      import
      type(ncclComm), value :: comm
      integer, intent(out) :: $A
    end
    !done
    !each F=ncclSend|ncclRecv|ncclBcast B=sendbuff|recvbuff|buff R=peer|peer|root
    type(ncclResult) function $F($B, count, datatype, $R, comm, stream)
      import
      type(*), device :: $B(*)
      integer(8), value :: count, stream
      type(ncclDataType), value :: datatype
      integer, value :: $R
      type(ncclComm), value :: comm
      !dir$ ignore_tkr (rd) $B, (k) count, (k) stream
    end
    !done
    !each F=ncclAllReduce|ncclReduceScatter|ncclReduce|ncclBroadcast|ncclAllGather A=op,|op,|op,root,|root,| O=|||!|! R=!|!|||!
    type(ncclResult) function $F(sendbuff, recvbuff, count, datatype, $A comm, stream)
      import
      type(*), device :: sendbuff(*), recvbuff(*)
      integer(8), value :: count, stream
      type(ncclDataType), value :: datatype
      $O type(ncclRedOp), value :: op
      $R integer, value :: root
      type(ncclComm), value :: comm
      !dir$ ignore_tkr (rd) sendbuff, (rd) recvbuff, (k) count, (k) stream
    end
    !done
  end interface
  type(ncclDataType), parameter :: ncclBfloat16 = ncclDataType(9), ncclNumTypes = ncclDataType(10)
  type(ncclRedOp), parameter :: ncclNumOps = ncclRedOp(5)
  !list type(ncclResult), external :: nccl$N
  !  Comm{GetAsyncError,Split,Register,Deregister,InitRankConfig} Mem{Alloc,Free}
end
