! The variables that every CUDA Fortran device subprogram sees.
module __cuda_builtins
  use, intrinsic :: __fortran_builtins, only: threadidx => __builtin_threadidx, blockdim => __builtin_blockdim, &
    blockidx => __builtin_blockidx, griddim => __builtin_griddim, warpsize => __builtin_warpsize
end
