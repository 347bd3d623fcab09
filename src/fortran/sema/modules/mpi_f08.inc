! The start of MPI's Fortran 2008 binding, which its handles and routines follow.
module mpi_f08
  use __mpi_constants
  implicit none

  !each T=Comm|Group|Request|Info|File|Win|Message|Errhandler|Datatype|Op|Session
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
  abstract interface
    subroutine MPI_User_function(invec, inoutvec, len, datatype)
      use, intrinsic :: iso_c_binding, only: c_ptr
      import
      type(c_ptr), value :: invec, inoutvec
      integer :: len
      type(MPI_Datatype) :: datatype
    end
  end interface
