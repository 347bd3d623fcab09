! cuFFT on several devices, and cuFFTMp.
module cufftxt
  use cufft
  use __cuda_threads, only: c_devptr
  use, intrinsic :: iso_c_binding, only: c_ptr
  implicit none

  integer, parameter :: MAX_CUDA_DESCRIPTOR_GPUS = 64
  type, bind(c) :: cudaXtDesc
    integer :: version, nGPUs, GPUs(MAX_CUDA_DESCRIPTOR_GPUS)
    type(c_devptr) :: data(MAX_CUDA_DESCRIPTOR_GPUS)
    integer(8) :: size(MAX_CUDA_DESCRIPTOR_GPUS)
    type(c_ptr) :: cudaXtState
  end type
  type, bind(c) :: cudaLibXtDesc
    integer :: version
    type(c_ptr) :: descriptor
    integer :: library, subFormat
    type(c_ptr) :: libDescriptor
  end type
  type, bind(c) :: cufftBox3d
    integer(8) :: lower(3), upper(3), strides(3)
  end type

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  !list integer, parameter :: $N = 2000 + $#
  !  CUFFT_CB_{LD_COMPLEX,LD_COMPLEX_DOUBLE,LD_REAL,LD_REAL_DOUBLE,ST_COMPLEX,ST_COMPLEX_DOUBLE,ST_REAL}
  !  CUFFT_CB_{ST_REAL_DOUBLE,UNDEFINED} CUFFT_COMM_{MPI,NONE}
  !  CUFFT_COPY_{DEVICE_TO_DEVICE,DEVICE_TO_HOST,HOST_TO_DEVICE,UNDEFINED} CUFFT_FORMAT_UNDEFINED
  !  CUFFT_QUERY_{1D_FACTORS,UNDEFINED} CUFFT_WORKAREA_{MINIMAL,PERFORMANCE,USER}
  !  CUFFT_XT_{FORMAT_1D_INPUT_SHUFFLED,FORMAT_DISTRIBUTED_INPUT,FORMAT_DISTRIBUTED_OUTPUT,FORMAT_INPLACE}
  !  CUFFT_XT_{FORMAT_INPLACE_SHUFFLED,FORMAT_INPUT,FORMAT_OUTPUT}
  !list integer, external :: $N
  !  cufft{MpAttachComm,MpAttachReshapeComm,MpCreateReshape,MpDestroyReshape,MpExecReshapeAsync,MpGetReshapeSize}
  !  cufft{MpMakePlan2d,MpMakePlan3d,MpMakePlanDecomposition,MpMakeReshape}
  !  cufftXt{ClearCallback,Exec,ExecDescriptor,ExecDescriptorC2C,ExecDescriptorC2R,ExecDescriptorD2Z}
  !  cufftXt{ExecDescriptorR2C,ExecDescriptorZ2D,ExecDescriptorZ2Z,Free,GetSizeMany,MakePlanMany,Malloc,Memcpy}
  !  cufftXt{QueryPlan,SetCallback,SetCallbackSharedSize,SetDistribution,SetGPUs,SetJITCallback,SetWorkArea}
  !  cufftXtSetWorkAreaPolicy
end
