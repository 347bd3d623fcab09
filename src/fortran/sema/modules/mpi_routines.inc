! The common routines of the module mpi. The rest are called through implicit interfaces.
  interface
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
