! The handles and constants of MPI's Fortran 2008 binding. The arguments of its routines are not checked.
module mpi_f08
  use __mpi_constants
  implicit none

  !each T=Comm|Group|Request|Info|File|Win|Message|Errhandler|Datatype|Op
  type, bind(c) :: MPI_$T
    integer :: MPI_VAL
  end type
  !each O===|/= N=equal|unequal
  interface operator($O)
    elemental logical function __$N_$T(a, b)
      import
      type(MPI_$T), intent(in) :: a, b
    end
  end interface
  !done
  !done
  type, bind(c) :: MPI_Status
    integer :: MPI_SOURCE, MPI_TAG, MPI_ERROR
  end type
  type(MPI_Status) :: MPI_STATUS_IGNORE, MPI_STATUSES_IGNORE(1)
  !each N=COMM_WORLD|COMM_SELF|COMM_NULL
  type(MPI_Comm), parameter :: MPI_$N = MPI_Comm($#)
  !done
  !each N=GROUP_NULL|GROUP_EMPTY
  type(MPI_Group), parameter :: MPI_$N = MPI_Group($#)
  !done
  type(MPI_Request), parameter :: MPI_REQUEST_NULL = MPI_Request(0)
  !each N=INFO_NULL|INFO_ENV
  type(MPI_Info), parameter :: MPI_$N = MPI_Info($#)
  !done
  type(MPI_File), parameter :: MPI_FILE_NULL = MPI_File(0)
  type(MPI_Win), parameter :: MPI_WIN_NULL = MPI_Win(0)
  type(MPI_Message), parameter :: MPI_MESSAGE_NULL = MPI_Message(0)
  !each N=ERRHANDLER_NULL|ERRORS_ARE_FATAL|ERRORS_RETURN
  type(MPI_Errhandler), parameter :: MPI_$N = MPI_Errhandler($#)
  !done
  !each N=DATATYPE_NULL|BYTE|PACKED|CHARACTER|LOGICAL|INTEGER|INTEGER1|INTEGER2|INTEGER4|INTEGER8|REAL|REAL4|REAL8|REAL16|DOUBLE_PRECISION|COMPLEX|COMPLEX8|COMPLEX16|COMPLEX32|DOUBLE_COMPLEX|2INTEGER|2REAL|2DOUBLE_PRECISION|CHAR|INT|LONG|LONG_LONG|FLOAT|DOUBLE|INT32_T|INT64_T|C_BOOL|AINT|OFFSET|COUNT|LOGICAL1|LOGICAL4|LOGICAL8|INT8_T|INT16_T|UNSIGNED|C_DOUBLE_COMPLEX|C_FLOAT_COMPLEX
  type(MPI_Datatype), parameter :: MPI_$N = MPI_Datatype($#)
  !done
  !each N=OP_NULL|MAX|MIN|SUM|PROD|LAND|BAND|LOR|BOR|LXOR|BXOR|MAXLOC|MINLOC|REPLACE|NO_OP
  type(MPI_Op), parameter :: MPI_$N = MPI_Op($#)
  !done
end
