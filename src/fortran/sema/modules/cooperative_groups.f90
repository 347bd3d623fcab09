! Groups of threads that can synchronize, as the CUDA Fortran Programming Guide documents them.
module cooperative_groups
  use __cuda_threads, only: syncthreads, c_devptr
  implicit none

  !each G=thread_group|coalesced_group|cluster_group|grid_group F=thread_block|warp|cluster|grid
  type :: $G
    type(c_devptr), private :: handle
    integer(4) :: size, rank
  end type
  interface
    attributes(device) type($G) function this_$F()
      import
    end
  end interface
  interface syncthreads
    attributes(device) subroutine __sync_$G(group)
      import
      type($G), intent(in) :: group
    end
  end interface
  !done

  interface
    !each F=cluster_block_index|cluster_dim_blocks
    attributes(device) type(dim3) function $F()
      use __cuda_threads, only: dim3
    end
    !done
    attributes(device) integer(8) function cluster_map_shared_rank(source, rank)
      type(*) :: source(*)
      integer, value :: rank
      !dir$ ignore_tkr (rd) source
    end
  end interface
end
