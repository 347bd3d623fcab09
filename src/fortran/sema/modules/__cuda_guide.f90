! What NVIDIA's programming guide gives device code beyond flang's cudadevice. Only `fastlit check` sees it.
module __cuda_guide
  use __cuda_threads, only: dim3
  implicit none
  private

  type(dim3), device, public :: clusterIdx, clusterDim
  public :: syncwarp, fma
  interface
    attributes(device) subroutine syncwarp(mask)
      integer(4), value, optional :: mask
    end
  end interface
  !each K=4|8
  interface fma
    pure attributes(device) real($K) function fma_$K(x, y, z)
      real($K), value :: x, y, z
    end
  end interface
  abstract interface
    pure attributes(device) real($K) function unary_$K(x)
      real($K), value :: x
    end
  end interface
  !each F=cbrt|rcbrt|exp2|exp10|expm1|log2|log1p|logb|rint|erfinv|erfcinv|normcdf|normcdfinv
  procedure(unary_$K) :: $F_$K
  generic, public :: $F => $F_$K
  !done
  !done
end
