! The types and constants of cuTENSOR 2. The arguments of its functions are not checked.
module cutensor_v2
  use, intrinsic :: iso_c_binding, only: c_ptr
  implicit none

  !each T=Handle|TensorDescriptor|OperationDescriptor|PlanPreference|Plan|ComputeDescriptor
  type, bind(c) :: cutensor$T
    type(c_ptr) :: handle
  end type
  !done
  !each T=Status|DataType|Operator|Algo|WorksizePreference|JitMode|PlanAttribute C=stat|cudaDataType|opno|algo|wksp|mode|attr
  type, bind(c) :: cutensor$T
    integer :: $C
  end type
  !done
  !each O===|/= N=equal|unequal
  interface operator($O)
    pure logical function __$N(a, b)
      import
      type(cutensorStatus), intent(in) :: a, b
    end
  end interface
  !done
  !each N=SUCCESS|NOT_INITIALIZED|ALLOC_FAILED|INVALID_VALUE|ARCH_MISMATCH|NOT_SUPPORTED|INSUFFICIENT_WORKSPACE
  type(cutensorStatus), parameter :: CUTENSOR_STATUS_$N = cutensorStatus($#)
  !done
  !each N=R_32F|R_64F|R_16F|R_8I|C_32F|C_64F|C_16F|R_32I
  type(cutensorDataType), parameter :: CUTENSOR_$N = cutensorDataType($#)
  !done
  !each N=IDENTITY|SQRT|RELU|CONJ|RCP|SIGMOID|TANH|EXP|LOG|ABS|NEG|SIN|COS|ADD|MUL|MAX|MIN
  type(cutensorOperator), parameter :: CUTENSOR_OP_$N = cutensorOperator($#)
  !done
  !each N=DEFAULT|DEFAULT_PATIENT|GETT|TGETT|TTGT
  type(cutensorAlgo), parameter :: CUTENSOR_ALGO_$N = cutensorAlgo($#)
  !done
  !each N=MIN|DEFAULT|RECOMMENDED|MAX
  type(cutensorWorksizePreference), parameter :: CUTENSOR_WORKSPACE_$N = cutensorWorksizePreference($#)
  !done
  type(cutensorJitMode), parameter :: CUTENSOR_JIT_MODE_NONE = cutensorJitMode(0), &
    CUTENSOR_JIT_MODE_DEFAULT = cutensorJitMode(1)
  type(cutensorPlanAttribute), parameter :: CUTENSOR_PLAN_REQUIRED_WORKSPACE = cutensorPlanAttribute(0)
  !each N=16F|16BF|TF32|3XTF32|32F|64F
  type(cutensorComputeDescriptor) :: CUTENSOR_COMPUTE_DESC_$N
  !done

  character(128), external :: cutensorGetErrorString
  integer(8), external :: cutensorGetVersion, cutensorGetCudartVersion
  type(cutensorStatus), external :: cutensorCreate, cutensorDestroy, cutensorCreateTensorDescriptor, &
    cutensorDestroyTensorDescriptor, cutensorCreateContraction, cutensorContract, cutensorCreatePermutation, &
    cutensorPermute, cutensorCreateReduction, cutensorReduce, cutensorCreateElementwiseBinary, &
    cutensorElementwiseBinaryExecute, cutensorCreateElementwiseTrinary, cutensorElementwiseTrinaryExecute, &
    cutensorDestroyOperationDescriptor, cutensorCreatePlanPreference, cutensorDestroyPlanPreference, &
    cutensorEstimateWorkspaceSize, cutensorCreatePlan, cutensorPlanGetAttribute, cutensorDestroyPlan
end
