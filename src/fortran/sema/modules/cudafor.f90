! The CUDA runtime, as the CUDA Fortran Programming Guide documents it. A count or a stream may have any integer kind,
! and the two sides of a copy any rank and CUDA attribute.
module cudafor
  use, intrinsic :: iso_c_binding
  use __cuda_atomics
  use __cuda_threads, only: dim3, c_devptr, c_devloc
  implicit none
  intrinsic :: sizeof

  type(c_devptr), parameter :: c_null_devptr = c_devptr(c_null_ptr)
  integer, parameter :: cuda_stream_kind = 8, cuda_count_kind = 8, cuda_event_kind = 8
  integer(8), parameter :: cudaStreamLegacy = 1, cudaStreamPerThread = 2, cudaStreamTailLaunch = 3, &
    cudaStreamFireAndForget = 4
  integer, parameter :: CUDART_VERSION = 12000
  integer, parameter :: cudaSuccess = 0, cudaErrorInvalidValue = 1, cudaErrorMemoryAllocation = 2, &
    cudaErrorInitializationError = 3, cudaErrorCudartUnloading = 4, cudaErrorInvalidConfiguration = 9, &
    cudaErrorInvalidPitchValue = 12, cudaErrorInvalidSymbol = 13, cudaErrorInvalidDevicePointer = 17, &
    cudaErrorInvalidMemcpyDirection = 21, cudaErrorInsufficientDriver = 35, cudaErrorSetOnActiveProcess = 708, &
    cudaErrorDevicesUnavailable = 46, cudaErrorMissingConfiguration = 52, cudaErrorInvalidDeviceFunction = 98, &
    cudaErrorNoDevice = 100, cudaErrorInvalidDevice = 101, cudaErrorNoKernelImageForDevice = 209, &
    cudaErrorPeerAccessUnsupported = 217, cudaErrorInvalidResourceHandle = 400, cudaErrorNotReady = 600, &
    cudaErrorIllegalAddress = 700, cudaErrorLaunchOutOfResources = 701, cudaErrorLaunchTimeout = 702, &
    cudaErrorPeerAccessAlreadyEnabled = 704, cudaErrorPeerAccessNotEnabled = 705, cudaErrorAssert = 710, &
    cudaErrorMisalignedAddress = 716, cudaErrorLaunchFailure = 719, cudaErrorCooperativeLaunchTooLarge = 720, &
    cudaErrorNotPermitted = 800, cudaErrorNotSupported = 801, cudaErrorUnknown = 999
  integer, parameter :: cudaMemcpyHostToHost = 0, cudaMemcpyHostToDevice = 1, cudaMemcpyDeviceToHost = 2, &
    cudaMemcpyDeviceToDevice = 3, cudaMemcpyDefault = 4
  integer, parameter :: cudaStreamDefault = 0, cudaStreamNonBlocking = 1, cudaEventDefault = 0, &
    cudaEventBlockingSync = 1, cudaEventDisableTiming = 2, cudaEventInterprocess = 4, cudaCpuDeviceId = -1, &
    cudaInvalidDeviceId = -2
  integer, parameter :: cudaHostAllocDefault = 0, cudaHostAllocPortable = 1, cudaHostAllocMapped = 2, &
    cudaHostAllocWriteCombined = 4, cudaHostRegisterDefault = 0, cudaHostRegisterPortable = 1, &
    cudaHostRegisterMapped = 2
  integer, parameter :: cudaDeviceScheduleAuto = 0, cudaDeviceScheduleSpin = 1, cudaDeviceScheduleYield = 2, &
    cudaDeviceScheduleBlockingSync = 4, cudaDeviceBlockingSync = 4, cudaDeviceMapHost = 8, &
    cudaDeviceLmemResizeToMax = 16
  integer, parameter :: cudaMemAttachGlobal = 1, cudaMemAttachHost = 2, cudaMemAttachSingle = 4, &
    cudaMemAdviseSetReadMostly = 1, cudaMemAdviseUnsetReadMostly = 2, cudaMemAdviseSetPreferredLocation = 3, &
    cudaMemAdviseUnsetPreferredLocation = 4, cudaMemAdviseSetAccessedBy = 5, cudaMemAdviseUnsetAccessedBy = 6
  integer, parameter :: cudaComputeModeDefault = 0, cudaComputeModeExclusive = 1, cudaComputeModeProhibited = 2, &
    cudaComputeModeExclusiveProcess = 3
  integer, parameter :: cudaFuncCachePreferNone = 0, cudaFuncCachePreferShared = 1, cudaFuncCachePreferL1 = 2, &
    cudaFuncCachePreferEqual = 3, cudaFuncAttributeMaxDynamicSharedMemorySize = 8, &
    cudaFuncAttributePreferredSharedMemoryCarveout = 9, cudaFuncAttributeNonPortableClusterSizeAllowed = 14
  integer, parameter :: cudaSharedMemBankSizeDefault = 0, cudaSharedMemBankSizeFourByte = 1, &
    cudaSharedMemBankSizeEightByte = 2, cudaSharedmemCarveoutDefault = -1, cudaSharedmemCarveoutMaxL1 = 0, &
    cudaSharedmemCarveoutMaxShared = 100
  integer, parameter :: cudaLimitStackSize = 0, cudaLimitPrintfFifoSize = 1, cudaLimitMallocHeapSize = 2, &
    cudaLimitDevRuntimeSyncDepth = 3, cudaLimitDevRuntimePendingLaunchCount = 4, cudaLimitMaxL2FetchGranularity = 5, &
    cudaLimitPersistingL2CacheSize = 6
  integer, parameter :: cudaStreamCaptureModeGlobal = 0, cudaStreamCaptureModeThreadLocal = 1, &
    cudaStreamCaptureModeRelaxed = 2
  integer, parameter :: cudaDevP2PAttrPerformanceRank = 1, cudaDevP2PAttrAccessSupported = 2, &
    cudaDevP2PAttrNativeAtomicSupported = 3
  integer, parameter :: cudaDevAttrMaxThreadsPerBlock = 1, cudaDevAttrMaxBlockDimX = 2, cudaDevAttrMaxBlockDimY = 3, &
    cudaDevAttrMaxBlockDimZ = 4, cudaDevAttrMaxGridDimX = 5, cudaDevAttrMaxGridDimY = 6, cudaDevAttrMaxGridDimZ = 7, &
    cudaDevAttrMaxSharedMemoryPerBlock = 8, cudaDevAttrTotalConstantMemory = 9, cudaDevAttrWarpSize = 10, &
    cudaDevAttrMaxPitch = 11, cudaDevAttrMaxRegistersPerBlock = 12, cudaDevAttrClockRate = 13, &
    cudaDevAttrTextureAlignment = 14, cudaDevAttrGpuOverlap = 15, cudaDevAttrMultiProcessorCount = 16, &
    cudaDevAttrKernelExecTimeout = 17, cudaDevAttrIntegrated = 18, cudaDevAttrCanMapHostMemory = 19, &
    cudaDevAttrComputeMode = 20, cudaDevAttrConcurrentKernels = 31, cudaDevAttrEccEnabled = 32, &
    cudaDevAttrPciBusId = 33, cudaDevAttrPciDeviceId = 34, cudaDevAttrTccDriver = 35, &
    cudaDevAttrMemoryClockRate = 36, cudaDevAttrGlobalMemoryBusWidth = 37, cudaDevAttrL2CacheSize = 38, &
    cudaDevAttrMaxThreadsPerMultiProcessor = 39, cudaDevAttrAsyncEngineCount = 40, &
    cudaDevAttrUnifiedAddressing = 41, cudaDevAttrPciDomainId = 50, cudaDevAttrComputeCapabilityMajor = 75, &
    cudaDevAttrComputeCapabilityMinor = 76, cudaDevAttrStreamPrioritiesSupported = 78, &
    cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81, cudaDevAttrMaxRegistersPerMultiprocessor = 82, &
    cudaDevAttrManagedMemory = 83, cudaDevAttrIsMultiGpuBoard = 84, &
    cudaDevAttrSingleToDoublePrecisionPerfRatio = 87, cudaDevAttrPageableMemoryAccess = 88, &
    cudaDevAttrConcurrentManagedAccess = 89, cudaDevAttrCooperativeLaunch = 95, &
    cudaDevAttrMaxSharedMemoryPerBlockOptin = 97, cudaDevAttrMaxBlocksPerMultiprocessor = 106, &
    cudaDevAttrMemoryPoolsSupported = 115, cudaDevAttrClusterLaunch = 120

  !each N=cudaEvent|cudaGraph|cudaGraphExec|cudaGraphNode
  type, bind(c) :: $N
    type(c_ptr) :: handle
  end type
  !done
  type :: cudaDeviceProp
    character(256) :: name
    character :: uuid(16), luid(8)
    integer(8) :: totalGlobalMem, sharedMemPerBlock, memPitch, totalConstMem, textureAlignment, &
      texturePitchAlignment, surfaceAlignment, sharedMemPerMultiprocessor, sharedMemPerBlockOptin, &
      reservedSharedMemPerBlock
    integer :: regsPerBlock, warpSize, maxThreadsPerBlock, maxThreadsDim(3), maxGridSize(3), clockRate, major, &
      minor, deviceOverlap, multiProcessorCount, kernelExecTimeoutEnabled, integrated, canMapHostMemory, &
      computeMode, maxTexture1D, maxTexture1DLinear, maxTexture2D(2), maxTexture3D(3), concurrentKernels, &
      ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver, asyncEngineCount, unifiedAddressing, &
      memoryClockRate, memoryBusWidth, l2CacheSize, persistingL2CacheMaxSize, maxThreadsPerMultiProcessor, &
      streamPrioritiesSupported, globalL1CacheSupported, localL1CacheSupported, regsPerMultiprocessor, &
      managedMemory, isMultiGpuBoard, multiGpuBoardGroupID, hostNativeAtomicSupported, &
      singleToDoublePrecisionPerfRatio, pageableMemoryAccess, concurrentManagedAccess, computePreemptionSupported, &
      canUseHostPointerForRegisteredMem, cooperativeLaunch, cooperativeMultiDeviceLaunch, &
      pageableMemoryAccessUsesHostPageTables, directManagedMemAccessFromHost, maxBlocksPerMultiProcessor, &
      accessPolicyMaxWindowSize, memoryPoolsSupported, clusterLaunch
  end type
  type :: cudaFuncAttributes
    integer(8) :: sharedSizeBytes, constSizeBytes, localSizeBytes
    integer :: maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes, &
      preferredShmemCarveout
  end type

  ! Devices, errors and versions
  interface
    !each F=cudaDeviceSynchronize|cudaGetLastError|cudaPeekAtLastError
    attributes(host, device) integer function $F()
    end
    !done
    !each F=cudaDeviceReset|cudaThreadSynchronize|cudaThreadExit
    integer function $F()
    end
    !done
    !each F=cudaGetErrorString|cudaGetErrorName
    attributes(host, device) character(256) function $F(errcode)
      integer, value :: errcode
    end
    !done
    attributes(host, device) integer function cudaGetDeviceCount(numdev)
      integer, intent(out) :: numdev
    end
    attributes(host, device) integer function cudaGetDevice(devnum)
      integer, intent(out) :: devnum
    end
    integer function cudaSetDevice(devnum)
      integer, value :: devnum
    end
    integer function cudaSetDeviceFlags(flags)
      integer, value :: flags
    end
    integer function cudaGetDeviceFlags(flags)
      integer, intent(out) :: flags
    end
    integer function cudaDriverGetVersion(iversion)
      integer, intent(out) :: iversion
    end
    attributes(host, device) integer function cudaRuntimeGetVersion(iversion)
      integer, intent(out) :: iversion
    end
    integer function cudaGetDeviceProperties(prop, devnum)
      import
      type(cudaDeviceProp), intent(out) :: prop
      integer, value :: devnum
    end
    integer function cudaChooseDevice(devnum, prop)
      import
      integer, intent(out) :: devnum
      type(cudaDeviceProp), intent(in) :: prop
    end
    attributes(host, device) integer function cudaDeviceGetAttribute(val, attribute, device)
      integer, intent(out) :: val
      integer, value :: attribute, device
    end
    attributes(host, device) integer function cudaDeviceGetLimit(val, limit)
      integer(8), intent(out) :: val
      integer, value :: limit
    end
    integer function cudaDeviceSetLimit(limit, val)
      integer, value :: limit
      integer(8), value :: val
      !dir$ ignore_tkr (k) val
    end
    !each F=cudaDeviceGetCacheConfig|cudaDeviceGetSharedMemConfig
    integer function $F(config)
      integer, intent(out) :: config
    end
    !done
    !each F=cudaDeviceSetCacheConfig|cudaDeviceSetSharedMemConfig
    integer function $F(config)
      integer, value :: config
    end
    !done
    integer function cudaDeviceGetStreamPriorityRange(leastpriority, greatestpriority)
      integer, intent(out) :: leastpriority, greatestpriority
    end
    integer function cudaDeviceCanAccessPeer(canAccessPeer, device, peerDevice)
      integer, intent(out) :: canAccessPeer
      integer, value :: device, peerDevice
    end
    integer function cudaDeviceEnablePeerAccess(peerDevice, flags)
      integer, value :: peerDevice, flags
    end
    integer function cudaDeviceDisablePeerAccess(peerDevice)
      integer, value :: peerDevice
    end
    integer function cudaDeviceGetP2PAttribute(val, attribute, srcDevice, dstDevice)
      integer, intent(out) :: val
      integer, value :: attribute, srcDevice, dstDevice
    end
  end interface
  !each G=cudaProfilerStart|cudaProfilerStop
  interface $G
    integer function __$G_function()
    end
    subroutine __$G_subroutine()
    end
  end interface
  !done

  ! Streams, events and graphs
  interface
    integer function cudaStreamCreate(stream, flags, priority)
      integer(8), intent(out) :: stream
      integer, intent(in), optional :: flags, priority
    end
    attributes(host, device) integer function cudaStreamCreateWithFlags(stream, flags)
      integer(8), intent(out) :: stream
      integer, value :: flags
    end
    integer function cudaStreamCreateWithPriority(stream, flags, priority)
      integer(8), intent(out) :: stream
      integer, value :: flags, priority
    end
    !each F=cudaStreamDestroy|cudaStreamQuery|cudaforReductionSetStream W=host,device|host|host
    attributes($W) integer function $F(stream)
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    !done
    integer function cudaStreamSynchronize(stream)
      integer(8), intent(in), optional :: stream
      !dir$ ignore_tkr (k) stream
    end
    integer function cudaStreamGetPriority(stream, priority)
      integer(8), value :: stream
      integer, intent(out) :: priority
      !dir$ ignore_tkr (k) stream
    end
    attributes(host, device) integer function cudaStreamWaitEvent(stream, event, flags)
      import
      integer(8), value :: stream
      type(cudaEvent), value :: event
      integer, intent(in), optional :: flags
      !dir$ ignore_tkr (k) stream, (k) flags
    end
    integer function cudaStreamAttachMemAsync(stream, devptr, length, flags)
      integer(8), value :: stream
      type(*) :: devptr(*)
      integer(8), intent(in), optional :: length
      integer, intent(in), optional :: flags
      !dir$ ignore_tkr (k) stream, (k) length, (k) flags, (rd) devptr
    end
    integer(8) function cudaforReductionGetStream()
    end
    integer function cudaEventCreate(event)
      import
      type(cudaEvent), intent(out) :: event
    end
    attributes(host, device) integer function cudaEventCreateWithFlags(event, flags)
      import
      type(cudaEvent), intent(out) :: event
      integer, value :: flags
    end
    attributes(host, device) integer function cudaEventRecord(event, stream)
      import
      type(cudaEvent), value :: event
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    !each F=cudaEventDestroy|cudaEventQuery|cudaEventSynchronize W=host,device|host|host
    attributes($W) integer function $F(event)
      import
      type(cudaEvent), value :: event
    end
    !done
    integer function cudaEventElapsedTime(time, start, end)
      import
      real(4), intent(out) :: time
      type(cudaEvent), value :: start, end
    end
    integer function cudaStreamBeginCapture(stream, mode)
      integer(8), value :: stream
      integer, value :: mode
      !dir$ ignore_tkr (k) stream
    end
    integer function cudaStreamEndCapture(stream, graph)
      import
      integer(8), value :: stream
      type(cudaGraph), intent(out) :: graph
      !dir$ ignore_tkr (k) stream
    end
    integer function cudaGraphCreate(graph, flags)
      import
      type(cudaGraph), intent(out) :: graph
      integer, value :: flags
    end
    integer function cudaGraphDestroy(graph)
      import
      type(cudaGraph), value :: graph
    end
    integer function cudaGraphExecDestroy(exec)
      import
      type(cudaGraphExec), value :: exec
    end
    integer function cudaGraphLaunch(exec, stream)
      import
      type(cudaGraphExec), value :: exec
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
  end interface
  interface cudaGraphInstantiate
    integer function __instantiate(exec, graph, flags)
      import
      type(cudaGraphExec), intent(out) :: exec
      type(cudaGraph), value :: graph
      integer(8), value :: flags
      !dir$ ignore_tkr (k) flags
    end
    integer function __instantiate_with_log(exec, graph, errornode, buffer, buffersize)
      import
      type(cudaGraphExec), intent(out) :: exec
      type(cudaGraph), value :: graph
      type(cudaGraphNode) :: errornode
      character(*) :: buffer
      integer(8), value :: buffersize
      !dir$ ignore_tkr (k) buffersize
    end
  end interface
  interface cudaforSetDefaultStream
    integer function __set_default_stream(stream)
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    integer function __set_array_stream(devptr, stream)
      type(*) :: devptr(*)
      integer(8), value :: stream
      !dir$ ignore_tkr (rd) devptr, (k) stream
    end
  end interface
  interface cudaforGetDefaultStream
    integer(8) function __get_default_stream()
    end
    integer(8) function __get_array_stream(devptr)
      type(*) :: devptr(*)
      !dir$ ignore_tkr (rd) devptr
    end
  end interface

  ! Kernels
  interface
    integer function cudaFuncGetAttributes(attr, func)
      import
      type(cudaFuncAttributes), intent(out) :: attr
      external :: func
    end
    integer function cudaFuncSetAttribute(func, attribute, value)
      external :: func
      integer, value :: attribute, value
      !dir$ ignore_tkr (k) value
    end
    integer function cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, func, blockSize, dynamicSMemSize)
      integer, intent(out) :: numBlocks
      external :: func
      integer, value :: blockSize
      integer(8), value :: dynamicSMemSize
      !dir$ ignore_tkr (k) dynamicSMemSize
    end
    integer function cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, func, blockSize, &
        dynamicSMemSize, flags)
      integer, intent(out) :: numBlocks
      external :: func
      integer, value :: blockSize, flags
      integer(8), value :: dynamicSMemSize
      !dir$ ignore_tkr (k) dynamicSMemSize
    end
    integer function cudaOccupancyMaxPotentialBlockSize(minGridSize, blockSize, func, dynamicSMemSize, &
        blockSizeLimit)
      integer, intent(out) :: minGridSize, blockSize
      external :: func
      integer(8), intent(in), optional :: dynamicSMemSize
      integer, intent(in), optional :: blockSizeLimit
      !dir$ ignore_tkr (k) dynamicSMemSize, (k) blockSizeLimit
    end
  end interface
  !each G=cudaFuncSetCacheConfig|cudaFuncSetSharedMemConfig
  interface $G
    integer function __$G(func, config)
      external :: func
      integer, value :: config
    end
    integer function __$G_by_name(func, config)
      character(*), intent(in) :: func
      integer, value :: config
    end
  end interface
  !done

  ! Memory
  interface
    attributes(host, device) integer function cudaMalloc(devptr, count)
      type(*) :: devptr(*)
      integer(8), value :: count
      !dir$ ignore_tkr (rd) devptr, (k) count
    end
    integer function cudaMallocManaged(devptr, count, flags)
      type(*) :: devptr(*)
      integer(8), value :: count
      integer, intent(in), optional :: flags
      !dir$ ignore_tkr (rd) devptr, (k) count, (k) flags
    end
    integer function cudaMallocAsync(devptr, count, stream)
      type(*) :: devptr(*)
      integer(8), value :: count, stream
      !dir$ ignore_tkr (rd) devptr, (k) count, (k) stream
    end
    integer function cudaMallocPitch(devptr, pitch, width, height)
      type(*) :: devptr(*)
      integer(8), intent(out) :: pitch
      integer(8), value :: width, height
      !dir$ ignore_tkr (rd) devptr, (k) pitch, (k) width, (k) height
    end
    attributes(host, device) integer function cudaFree(devptr)
      type(*) :: devptr(*)
      !dir$ ignore_tkr (rd) devptr
    end
    integer function cudaFreeAsync(devptr, stream)
      type(*) :: devptr(*)
      integer(8), value :: stream
      !dir$ ignore_tkr (rd) devptr, (k) stream
    end
    integer function cudaMallocHost(hostptr, size)
      import
      type(c_ptr), intent(out) :: hostptr
      integer(8), value :: size
      !dir$ ignore_tkr (k) size
    end
    integer function cudaHostAlloc(hostptr, size, flags)
      import
      type(c_ptr), intent(out) :: hostptr
      integer(8), value :: size
      integer, value :: flags
      !dir$ ignore_tkr (k) size
    end
    integer function cudaFreeHost(hostptr)
      import
      type(c_ptr), value :: hostptr
    end
    integer function cudaHostRegister(hostptr, count, flags)
      type(*) :: hostptr(*)
      integer(8), value :: count
      integer, value :: flags
      !dir$ ignore_tkr (rd) hostptr, (k) count
    end
    integer function cudaHostUnregister(hostptr)
      type(*) :: hostptr(*)
      !dir$ ignore_tkr (rd) hostptr
    end
    integer function cudaHostGetDevicePointer(devptr, hostptr, flags)
      import
      type(c_devptr), intent(out) :: devptr
      type(c_ptr), value :: hostptr
      integer, value :: flags
    end
    integer function cudaHostGetFlags(flags, hostptr)
      import
      integer, intent(out) :: flags
      type(c_ptr), value :: hostptr
    end
    integer function cudaMemGetInfo(free, total)
      integer(8), intent(out) :: free, total
    end
    integer function cudaMemPrefetchAsync(devptr, count, device, stream)
      type(*) :: devptr(*)
      integer(8), value :: count
      integer, value :: device
      integer(8), intent(in), optional :: stream
      !dir$ ignore_tkr (rd) devptr, (k) count, (k) stream
    end
    integer function cudaMemAdvise(devptr, count, advice, device)
      type(*) :: devptr(*)
      integer(8), value :: count
      integer, value :: advice, device
      !dir$ ignore_tkr (rd) devptr, (k) count
    end
    integer function cudaGetSymbolAddress(devptr, symbol)
      import
      type(c_devptr), intent(out) :: devptr
      type(*), device :: symbol(*)
      !dir$ ignore_tkr (rd) symbol
    end
    integer function cudaGetSymbolSize(size, symbol)
      integer(8), intent(out) :: size
      type(*), device :: symbol(*)
      !dir$ ignore_tkr (rd) symbol
    end
  end interface
  interface cudaMemcpy
    !each T=integer(1)|integer(2)|integer(4)|integer(8)|real(2)|real(4)|real(8)|complex(4)|complex(8)|logical(1)|logical(4)
    integer function __cudaMemcpy_$#(dst, src, count)
      $T :: dst(*), src(*)
      integer(8), value :: count
      !dir$ ignore_tkr (rd) dst, (rd) src, (k) count
    end
    !done
    !each D=c_devptr|c_devptr|c_ptr|c_ptr S=c_devptr|c_ptr|c_devptr|c_ptr
    integer function __cudaMemcpy_bytes_$#(dst, src, count)
      import
      type($D) :: dst(*)
      type($S) :: src(*)
      integer(8), value :: count
      !dir$ ignore_tkr (rd) dst, (rd) src, (k) count
    end
    !done
    integer function __cudaMemcpy_any(dst, src, count, kdir)
      type(*) :: dst(*), src(*)
      integer(8), value :: count, kdir
      !dir$ ignore_tkr (rd) dst, (rd) src, (k) count, (k) kdir
    end
  end interface
  interface
    integer function cudaMemcpyAsync(dst, src, count, kdir, stream)
      type(*) :: dst(*), src(*)
      integer(8), intent(in) :: count, kdir, stream
      optional :: kdir, stream
      !dir$ ignore_tkr (rd) dst, (rd) src, (k) count, (k) kdir, (k) stream
    end
    integer function cudaMemcpy2D(dst, dpitch, src, spitch, width, height, kdir)
      type(*) :: dst(*), src(*)
      integer(8), intent(in) :: dpitch, spitch, width, height, kdir
      optional :: kdir
      !dir$ ignore_tkr (rd) dst, (rd) src, (k) dpitch, (k) spitch, (k) width, (k) height, (k) kdir
    end
    integer function cudaMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kdir, stream)
      type(*) :: dst(*), src(*)
      integer(8), intent(in) :: dpitch, spitch, width, height, kdir, stream
      optional :: kdir, stream
      !dir$ ignore_tkr (rd) dst, (rd) src, (k) dpitch, (k) spitch, (k) width, (k) height, (k) kdir, (k) stream
    end
    integer function cudaMemcpyPeer(dst, dstdev, src, srcdev, count)
      type(*) :: dst(*), src(*)
      integer(8), intent(in) :: dstdev, srcdev, count
      !dir$ ignore_tkr (rd) dst, (rd) src, (k) dstdev, (k) srcdev, (k) count
    end
    integer function cudaMemcpyPeerAsync(dst, dstdev, src, srcdev, count, stream)
      type(*) :: dst(*), src(*)
      integer(8), intent(in) :: dstdev, srcdev, count, stream
      optional :: stream
      !dir$ ignore_tkr (rd) dst, (rd) src, (k) dstdev, (k) srcdev, (k) count, (k) stream
    end
  end interface
  interface cudaMemcpyToSymbol
    !each T=integer(1)|integer(2)|integer(4)|integer(8)|real(2)|real(4)|real(8)|complex(4)|complex(8)|logical(1)|logical(4)
    integer function __cudaMemcpyToSymbol_$#(symbol, src, count, offset, kdir)
      import
      $T, device :: symbol(*)
      $T :: src(*)
      integer(8), value :: count
      integer(8), intent(in), optional :: offset
      integer, intent(in), optional :: kdir
      !dir$ ignore_tkr (rd) symbol, (rd) src, (k) count, (k) offset, (k) kdir
    end
    !done
  end interface
  interface cudaMemcpyFromSymbol
    !each T=integer(1)|integer(2)|integer(4)|integer(8)|real(2)|real(4)|real(8)|complex(4)|complex(8)|logical(1)|logical(4)
    integer function __cudaMemcpyFromSymbol_$#(dst, symbol, count, offset, kdir)
      import
      $T :: dst(*)
      $T, device :: symbol(*)
      integer(8), value :: count
      integer(8), intent(in), optional :: offset
      integer, intent(in), optional :: kdir
      !dir$ ignore_tkr (rd) dst, (rd) symbol, (k) count, (k) offset, (k) kdir
    end
    !done
  end interface
  interface cudaMemset
    !each T=integer(1)|integer(2)|integer(4)|integer(8)|real(2)|real(4)|real(8)|complex(4)|complex(8)|logical(1)|logical(4)
    integer function __cudaMemset_$#(devptr, value, count)
      import
      $T, device :: devptr(*)
      $T, intent(in) :: value
      integer(8), value :: count
      !dir$ ignore_tkr (r) devptr, (d) value, (k) count
    end
    !done
    integer function __cudaMemset_bytes(devptr, value, count)
      import
      type(c_devptr), value :: devptr
      integer, value :: value
      integer(8), value :: count
      !dir$ ignore_tkr (k) count
    end
  end interface
  interface cudaMemsetAsync
    !each T=integer(1)|integer(2)|integer(4)|integer(8)|real(2)|real(4)|real(8)|complex(4)|complex(8)|logical(1)|logical(4)
    integer function __cudaMemsetAsync_$#(devptr, value, count, stream)
      import
      $T, device :: devptr(*)
      $T, intent(in) :: value
      integer(8), value :: count
      integer(8), intent(in), optional :: stream
      !dir$ ignore_tkr (r) devptr, (d) value, (k) count, (k) stream
    end
    !done
    integer function __cudaMemsetAsync_bytes(devptr, value, count, stream)
      import
      type(c_devptr), value :: devptr
      integer, value :: value
      integer(8), value :: count
      integer(8), intent(in), optional :: stream
      !dir$ ignore_tkr (k) count, (k) stream
    end
  end interface
  interface cudaMemset2D
    !each T=integer(1)|integer(2)|integer(4)|integer(8)|real(2)|real(4)|real(8)|complex(4)|complex(8)|logical(1)|logical(4)
    integer function __cudaMemset2D_$#(devptr, pitch, value, width, height)
      import
      $T, device :: devptr(*)
      integer(8), value :: pitch, width, height
      $T, intent(in) :: value
      !dir$ ignore_tkr (r) devptr, (k) pitch, (k) width, (k) height, (d) value
    end
    !done
  end interface

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  !list integer, parameter :: $N = 2000 + $#
  !  cuda{ArrayColorAttachment,ArrayCubemap,ArrayDefault,ArrayDeferredMapping,ArrayLayered,ArraySparse}
  !  cuda{ArraySparsePropertiesSingleMipTail,ArraySurfaceLoadStore,ArrayTextureGather,CGScopeGrid,CGScopeInvalid}
  !  cuda{ChannelFormatKindFloat,ChannelFormatKindNV12,ChannelFormatKindNone,ChannelFormatKindSigned}
  !  cuda{ChannelFormatKindUnsigned,ClusterSchedulingPolicyDefault,ClusterSchedulingPolicyLoadBalancing}
  !  cuda{ClusterSchedulingPolicySpread,DevP2PAttrCudaArrayAccessSupported}
  !  cuda{DevP2PAttrOnlyPartialNativeAtomicSupported,EnableDefault,EnableLegacyStream,EnablePerThreadDefaultStream}
  !  cuda{EventRecordDefault,EventRecordExternal,EventWaitDefault,EventWaitExternal,HostRegisterIoMemory}
  !  cuda{HostRegisterReadOnly,HostTaskBlocking,HostTaskSpinWait,InitDeviceFlagsAreValid}
  !  cuda{IpcMemLazyEnablePeerAccess,LaunchAttributeAccessPolicyWindow,LaunchAttributeClusterDimension}
  !  cuda{LaunchAttributeClusterSchedulingPolicyPreference,LaunchAttributeCooperative}
  !  cuda{LaunchAttributeDeviceUpdatableKernelNode,LaunchAttributeIgnore,LaunchAttributeLaunchCompletionEvent}
  !  cuda{LaunchAttributeMemSyncDomain,LaunchAttributeMemSyncDomainMap,LaunchAttributeNvlinkUtilCentricScheduling}
  !  cuda{LaunchAttributePortableClusterSizeMode,LaunchAttributePreferredClusterDimension}
  !  cuda{LaunchAttributePreferredSharedMemoryCarveout,LaunchAttributePriority,LaunchAttributeProgrammaticEvent}
  !  cuda{LaunchAttributeProgrammaticStreamSerialization,LaunchAttributeSharedMemoryMode}
  !  cuda{LaunchAttributeSynchronizationPolicy,LaunchMemSyncDomainDefault,LaunchMemSyncDomainRemote}
  !  cuda{LaunchPortableClusterModeAllowNonPortable,LaunchPortableClusterModeDefault}
  !  cuda{LaunchPortableClusterModeRequirePortable,NvSciSyncAttrSignal,NvSciSyncAttrWait,OccupancyDefault}
  !  cuda{OccupancyDisableCachingOverride,PeerAccessDefault,PreferBinary,PreferPtx}
  !  cuda{SharedMemoryModeAllowNonPortable,SharedMemoryModeDefault,SharedMemoryModeRequirePortable,SyncPolicyAuto}
  !  cuda{SyncPolicyBlockingSync,SyncPolicySpin,SyncPolicyYield}
  !  cudaDevAttr{CanFlushRemoteWrites,CanUseHostPointerForRegisteredMem,ComputePreemptionSupported}
  !  cudaDevAttr{D3D12CigSupported,DeferredMappingCudaArraySupported,DirectManagedMemAccessFromHost}
  !  cudaDevAttr{GPUDirectRDMAFlushWritesOptions,GPUDirectRDMASupported,GPUDirectRDMAWritesOrdering}
  !  cudaDevAttr{GlobalL1CacheSupported,GpuPciDeviceId,GpuPciSubsystemId,HostMemoryPoolsSupported}
  !  cudaDevAttr{HostNativeAtomicSupported,HostNumaId,HostNumaMemoryPoolsSupported,HostNumaMultinodeIpcSupported}
  !  cudaDevAttr{HostRegisterReadOnlySupported,HostRegisterSupported,IpcEventSupport,LocalL1CacheSupported,Max}
  !  cudaDevAttr{MaxAccessPolicyWindowSize,MaxPersistingL2CacheSize,MaxSurface1DLayeredLayers}
  !  cudaDevAttr{MaxSurface1DLayeredWidth,MaxSurface1DWidth,MaxSurface2DHeight,MaxSurface2DLayeredHeight}
  !  cudaDevAttr{MaxSurface2DLayeredLayers,MaxSurface2DLayeredWidth,MaxSurface2DWidth,MaxSurface3DDepth}
  !  cudaDevAttr{MaxSurface3DHeight,MaxSurface3DWidth,MaxSurfaceCubemapLayeredLayers,MaxSurfaceCubemapLayeredWidth}
  !  cudaDevAttr{MaxSurfaceCubemapWidth,MaxTexture1DLayeredLayers,MaxTexture1DLayeredWidth,MaxTexture1DLinearWidth}
  !  cudaDevAttr{MaxTexture1DMipmappedWidth,MaxTexture1DWidth,MaxTexture2DGatherHeight,MaxTexture2DGatherWidth}
  !  cudaDevAttr{MaxTexture2DHeight,MaxTexture2DLayeredHeight,MaxTexture2DLayeredLayers,MaxTexture2DLayeredWidth}
  !  cudaDevAttr{MaxTexture2DLinearHeight,MaxTexture2DLinearPitch,MaxTexture2DLinearWidth}
  !  cudaDevAttr{MaxTexture2DMipmappedHeight,MaxTexture2DMipmappedWidth,MaxTexture2DWidth,MaxTexture3DDepth}
  !  cudaDevAttr{MaxTexture3DDepthAlt,MaxTexture3DHeight,MaxTexture3DHeightAlt,MaxTexture3DWidth}
  !  cudaDevAttr{MaxTexture3DWidthAlt,MaxTextureCubemapLayeredLayers,MaxTextureCubemapLayeredWidth}
  !  cudaDevAttr{MaxTextureCubemapWidth,MemSyncDomainCount,MemoryPoolSupportedHandleTypes,MpsEnabled}
  !  cudaDevAttr{MultiGpuBoardGroupID,NumaConfig,NumaId,OnlyPartialHostNativeAtomicSupported}
  !  cudaDevAttr{PageableMemoryAccessUsesHostPageTables,SparseCudaArraySupported,SurfaceAlignment}
  !  cudaDevAttr{TexturePitchAlignment,TimelineSemaphoreInteropSupported,VulkanCigSupported}
  !  cudaDevice{Mask,NumaConfigNone,NumaConfigNumaNode,ScheduleMask,SyncMemops}
  !  cudaError{AddressOfConstant,AlreadyAcquired,AlreadyMapped,ApiFailureBase,ArrayIsMapped}
  !  cudaError{CallRequiresNewerDriver,CapturedEvent,CdpNotSupported,CdpVersionMismatch,CompatNotSupportedOnDevice}
  !  cudaError{Contained,ContextIsDestroyed,DeviceAlreadyInUse,DeviceNotLicensed,DeviceUninitialized}
  !  cudaError{DuplicateSurfaceName,DuplicateTextureName,DuplicateVariableName,ECCUncorrectable,ExternalDevice}
  !  cudaError{FileNotFound,FunctionNotLoaded,GraphExecUpdateFailure,HardwareStackError}
  !  cudaError{HostMemoryAlreadyRegistered,HostMemoryNotRegistered,IllegalInstruction,IllegalState}
  !  cudaError{IncompatibleDriverContext,InvalidAddressSpace,InvalidChannelDescriptor,InvalidClusterSize}
  !  cudaError{InvalidFilterSetting,InvalidGraphicsContext,InvalidHostPointer,InvalidKernelImage}
  !  cudaError{InvalidNormSetting,InvalidPc,InvalidPtx,InvalidResourceConfiguration,InvalidResourceType}
  !  cudaError{InvalidSource,InvalidSurface,InvalidTexture,InvalidTextureBinding,JitCompilationDisabled}
  !  cudaError{JitCompilerNotFound,LaunchFileScopedSurf,LaunchFileScopedTex,LaunchIncompatibleTexturing}
  !  cudaError{LaunchMaxDepthExceeded,LaunchPendingCountExceeded,LossyQuery,MapBufferObjectFailed}
  !  cudaError{MemoryValueTooLarge,MixedDeviceExecution,MpsClientTerminated,MpsConnectionFailed}
  !  cudaError{MpsMaxClientsReached,MpsMaxConnectionsReached,MpsRpcFailure,MpsServerNotReady,NotMapped}
  !  cudaError{NotMappedAsArray,NotMappedAsPointer,NotYetImplemented,NvlinkUncorrectable,OperatingSystem}
  !  cudaError{PriorLaunchFailure,ProfilerAlreadyStarted,ProfilerAlreadyStopped,ProfilerDisabled}
  !  cudaError{ProfilerNotInitialized,SharedObjectInitFailed,SharedObjectSymbolNotFound}
  !  cudaError{SoftwareValidityNotEstablished,StartupFailure,StreamCaptureImplicit,StreamCaptureInvalidated}
  !  cudaError{StreamCaptureIsolation,StreamCaptureMerge,StreamCaptureUnjoined,StreamCaptureUnmatched}
  !  cudaError{StreamCaptureUnsupported,StreamCaptureWrongThread,StreamDetached,StubLibrary,SymbolNotFound}
  !  cudaError{SyncDepthExceeded,SynchronizationError,SystemDriverMismatch,SystemNotReady,TensorMemoryLeak}
  !  cudaError{TextureFetchFailed,TextureNotBound,Timeout,TooManyPeers,UnmapBufferObjectFailed}
  !  cudaError{UnsupportedDevSideSync,UnsupportedExecAffinity,UnsupportedLimit,UnsupportedPtxVersion}
  !  cudaErrorVersionTranslation
  !  cudaFunc{AttributeClusterDimMustBeSet,AttributeClusterSchedulingPolicyPreference,AttributeMax}
  !  cudaFunc{AttributeRequiredClusterDepth,AttributeRequiredClusterHeight,AttributeRequiredClusterWidth}
  !  cudaGraph{ChildGraphOwnershipClone,ChildGraphOwnershipInvalid,ChildGraphOwnershipMove,CondAssignDefault}
  !  cudaGraph{CondTypeIf,CondTypeSwitch,CondTypeWhile,DebugDotFlagsConditionalNodeParams}
  !  cudaGraph{DebugDotFlagsEventNodeParams,DebugDotFlagsExtSemasSignalNodeParams}
  !  cudaGraph{DebugDotFlagsExtSemasWaitNodeParams,DebugDotFlagsHandles,DebugDotFlagsHostNodeParams}
  !  cudaGraph{DebugDotFlagsKernelNodeAttributes,DebugDotFlagsKernelNodeParams,DebugDotFlagsMemcpyNodeParams}
  !  cudaGraph{DebugDotFlagsMemsetNodeParams,DebugDotFlagsVerbose,DependencyTypeDefault,DependencyTypeProgrammatic}
  !  cudaGraph{ExecUpdateError,ExecUpdateErrorAttributesChanged,ExecUpdateErrorFunctionChanged}
  !  cudaGraph{ExecUpdateErrorNodeTypeChanged,ExecUpdateErrorNotSupported,ExecUpdateErrorParametersChanged}
  !  cudaGraph{ExecUpdateErrorTopologyChanged,ExecUpdateErrorUnsupportedFunctionChange,ExecUpdateSuccess}
  !  cudaGraph{InstantiateConditionalHandleUnused,InstantiateError,InstantiateFlagAutoFreeOnLaunch}
  !  cudaGraph{InstantiateFlagDeviceLaunch,InstantiateFlagUpload,InstantiateFlagUseNodePriority}
  !  cudaGraph{InstantiateInvalidStructure,InstantiateMultipleDevicesNotSupported}
  !  cudaGraph{InstantiateNodeOperationNotSupported,InstantiateSuccess,KernelNodeFieldEnabled}
  !  cudaGraph{KernelNodeFieldGridDim,KernelNodeFieldInvalid,KernelNodeFieldParam,KernelNodePortDefault}
  !  cudaGraph{KernelNodePortLaunchCompletion,KernelNodePortProgrammatic,MemAttrUsedMemCurrent,MemAttrUsedMemHigh}
  !  cudaGraph{NodeTypeConditional,NodeTypeCount,NodeTypeEmpty,NodeTypeEventRecord,NodeTypeExtSemaphoreSignal}
  !  cudaGraph{NodeTypeExtSemaphoreWait,NodeTypeGraph,NodeTypeHost,NodeTypeKernel,NodeTypeMemAlloc,NodeTypeMemFree}
  !  cudaGraph{NodeTypeMemcpy,NodeTypeMemset,NodeTypeWaitEvent,UserObjectMove}
  !  cudaMem{AccessFlagsProtNone,AccessFlagsProtRead,AccessFlagsProtReadWrite,AllocationTypeInvalid}
  !  cudaMem{AllocationTypeManaged,AllocationTypeMax,AllocationTypePinned,HandleTypeFabric,HandleTypeNone}
  !  cudaMem{HandleTypePosixFileDescriptor,HandleTypeWin32,HandleTypeWin32Kmt,LocationTypeDevice,LocationTypeHost}
  !  cudaMem{LocationTypeHostNuma,LocationTypeHostNumaCurrent,LocationTypeInvalid,LocationTypeInvisible}
  !  cudaMem{LocationTypeNone,PoolAttrAllocationType,PoolAttrExportHandleTypes,PoolAttrHwDecompressEnabled}
  !  cudaMem{PoolAttrLocationId,PoolAttrLocationType,PoolAttrMaxPoolSize,PoolAttrReleaseThreshold}
  !  cudaMem{PoolAttrUsedMemCurrent,PoolAttrUsedMemHigh,PoolCreateUsageHwDecompress}
  !  cudaMem{PoolReuseAllowInternalDependencies,PoolReuseAllowOpportunistic,PoolReuseFollowEventDependencies}
  !  cudaMem{RangeAttributeAccessedBy,RangeAttributeLastPrefetchLocation,RangeAttributeLastPrefetchLocationId}
  !  cudaMem{RangeAttributeLastPrefetchLocationType,RangeAttributePreferredLocation}
  !  cudaMem{RangeAttributePreferredLocationId,RangeAttributePreferredLocationType,RangeAttributeReadMostly}
  !  cudaMem{cpyFlagDefault,cpyFlagPreferOverlapWithCompute,cpyOperandTypeArray,cpyOperandTypeMax}
  !  cudaMem{cpyOperandTypePointer,cpySrcAccessOrderAny,cpySrcAccessOrderDuringApiCall,cpySrcAccessOrderInvalid}
  !  cudaMem{cpySrcAccessOrderMax,cpySrcAccessOrderStream,oryTypeDevice,oryTypeHost,oryTypeManaged}
  !  cudaMemoryTypeUnregistered
  !  cudaStream{AddCaptureDependencies,CaptureStatusActive,CaptureStatusInvalidated,CaptureStatusNone}
  !  cudaStreamSetCaptureDependencies
  !list integer, external :: $N
  !  cuda{ArrayGetInfo,ArrayGetMemoryRequirements,ArrayGetPlane,ArrayGetSparseProperties,CreateSurfaceObject}
  !  cuda{CreateTextureObject,CtxResetPersistingL2Cache,DestroyExternalMemory,DestroyExternalSemaphore}
  !  cuda{DestroySurfaceObject,DestroyTextureObject,EventRecordWithFlags,FreeArray,FreeMipmappedArray}
  !  cuda{GetChannelDesc,GetDriverEntryPoint,GetDriverEntryPointByVersion,GetExportTable,GetFuncBySymbol,GetKernel}
  !  cuda{GetMipmappedArrayLevel,GetSurfaceObjectResourceDesc,GetTextureObjectResourceDesc}
  !  cuda{GetTextureObjectResourceViewDesc,GetTextureObjectTextureDesc,InitDevice,IpcCloseMemHandle}
  !  cuda{IpcGetEventHandle,IpcGetMemHandle,IpcOpenEventHandle,IpcOpenMemHandle,LaunchCooperativeKernel}
  !  cuda{LaunchHostFunc,LaunchHostFunc_v2,LaunchKernel,LaunchKernelExC,Malloc3D,Malloc3DArray,MallocArray}
  !  cuda{MallocFromPoolAsync,MallocMipmappedArray,OccupancyAvailableDynamicSMemPerBlock}
  !  cuda{OccupancyMaxActiveClusters,OccupancyMaxPotentialClusterSize,PointerGetAttributes,SetValidDevices}
  !  cuda{ThreadExchangeStreamCaptureMode,ThreadGetCacheConfig,ThreadGetLimit,ThreadSetCacheConfig,ThreadSetLimit}
  !  cudaDevice{FlushGPUDirectRDMAWrites,GetByPCIBusId,GetDefaultMemPool,GetDevResource,GetExecutionCtx}
  !  cudaDevice{GetGraphMemAttribute,GetHostAtomicCapabilities,GetMemPool,GetNvSciSyncAttributes}
  !  cudaDevice{GetP2PAtomicCapabilities,GetPCIBusId,GetTexture1DLinearMaxWidth,GraphMemTrim}
  !  cudaDevice{RegisterAsyncNotification,SetGraphMemAttribute,SetMemPool,UnregisterAsyncNotification}
  !  cudaFunc{GetName,GetParamCount,GetParamInfo}
  !  cudaGraph{AddChildGraphNode,AddDependencies,AddEmptyNode,AddEventRecordNode,AddEventWaitNode}
  !  cudaGraph{AddExternalSemaphoresSignalNode,AddExternalSemaphoresWaitNode,AddHostNode,AddKernelNode}
  !  cudaGraph{AddMemAllocNode,AddMemFreeNode,AddMemcpyNode,AddMemcpyNode1D,AddMemcpyNodeFromSymbol}
  !  cudaGraph{AddMemcpyNodeToSymbol,AddMemsetNode,AddNode,ChildGraphNodeGetGraph,Clone,ConditionalHandleCreate}
  !  cudaGraph{ConditionalHandleCreate_v2,DebugDotPrint,DestroyNode,EventRecordNodeGetEvent}
  !  cudaGraph{EventRecordNodeSetEvent,EventWaitNodeGetEvent,EventWaitNodeSetEvent,ExecChildGraphNodeSetParams}
  !  cudaGraph{ExecEventRecordNodeSetEvent,ExecEventWaitNodeSetEvent,ExecExternalSemaphoresSignalNodeSetParams}
  !  cudaGraph{ExecExternalSemaphoresWaitNodeSetParams,ExecGetFlags,ExecGetId,ExecHostNodeSetParams}
  !  cudaGraph{ExecKernelNodeSetParams,ExecMemcpyNodeSetParams,ExecMemcpyNodeSetParams1D}
  !  cudaGraph{ExecMemcpyNodeSetParamsFromSymbol,ExecMemcpyNodeSetParamsToSymbol,ExecMemsetNodeSetParams}
  !  cudaGraph{ExecNodeSetParams,ExecUpdate,ExternalSemaphoresSignalNodeGetParams}
  !  cudaGraph{ExternalSemaphoresSignalNodeSetParams,ExternalSemaphoresWaitNodeGetParams}
  !  cudaGraph{ExternalSemaphoresWaitNodeSetParams,GetEdges,GetId,GetNodes,GetRootNodes,HostNodeGetParams}
  !  cudaGraph{HostNodeSetParams,InstantiateWithFlags,InstantiateWithParams,KernelNodeCopyAttributes}
  !  cudaGraph{KernelNodeGetAttribute,KernelNodeGetParams,KernelNodeSetAttribute,KernelNodeSetParams}
  !  cudaGraph{MemAllocNodeGetParams,MemFreeNodeGetParams,MemcpyNodeGetParams,MemcpyNodeSetParams}
  !  cudaGraph{MemcpyNodeSetParams1D,MemcpyNodeSetParamsFromSymbol,MemcpyNodeSetParamsToSymbol,MemsetNodeGetParams}
  !  cudaGraph{MemsetNodeSetParams,NodeFindInClone,NodeGetContainingGraph,NodeGetDependencies}
  !  cudaGraph{NodeGetDependentNodes,NodeGetEnabled,NodeGetLocalId,NodeGetParams,NodeGetToolsId,NodeGetType}
  !  cudaGraph{NodeSetEnabled,NodeSetParams,ReleaseUserObject,RemoveDependencies,RetainUserObject,Upload}
  !  cudaMem{DiscardAndPrefetchBatchAsync,DiscardBatchAsync,GetDefaultMemPool,GetMemPool,PoolCreate,PoolDestroy}
  !  cudaMem{PoolExportPointer,PoolExportToShareableHandle,PoolGetAccess,PoolGetAttribute}
  !  cudaMem{PoolImportFromShareableHandle,PoolImportPointer,PoolSetAccess,PoolSetAttribute,PoolTrimTo}
  !  cudaMem{PrefetchBatchAsync,RangeGetAttribute,RangeGetAttributes,SetMemPool,cpy2DArrayToArray,cpy2DFromArray}
  !  cudaMem{cpy2DFromArrayAsync,cpy2DToArray,cpy2DToArrayAsync,cpy3D,cpy3DAsync,cpy3DBatchAsync,cpy3DPeer}
  !  cudaMem{cpy3DPeerAsync,cpy3DWithAttributesAsync,cpyArrayToArray,cpyBatchAsync,cpyFromArray,cpyFromArrayAsync}
  !  cudaMem{cpyFromSymbolAsync,cpyToArray,cpyToArrayAsync,cpyToSymbolAsync,cpyWithAttributesAsync,set2DAsync}
  !  cudaMem{set3D,set3DAsync}
  !  cudaStream{AddCallback,BeginCaptureToGraph,CopyAttributes,GetAttribute,GetCaptureInfo,GetDevResource}
  !  cudaStream{GetDevice,GetFlags,GetId,IsCapturing,SetAttribute,UpdateCaptureDependencies}
end
