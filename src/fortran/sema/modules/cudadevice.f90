! The procedures that CUDA Fortran device code sees without a USE statement. They are in parts, so that looking a name up
! loads only the part that could have it.
!
! An interface there is named for its purpose, its result and its arguments: i and l for INTEGER(4) and (8); h, f and d
! for REAL(2), (4) and (8); c and z for COMPLEX; b for LOGICAL; v for no result.
module cudadevice
  use __cuda_atomics
  use __cuda_math
  use __cuda_threads
end
