! cuRAND's host interface. The arrays may be on the device, or on the host for a host generator.
module curand
  use, intrinsic :: iso_c_binding, only: c_ptr
  implicit none

  type, bind(c) :: curandGenerator
    type(c_ptr) :: handle
  end type
  integer, parameter :: CURAND_STATUS_SUCCESS = 0, CURAND_STATUS_VERSION_MISMATCH = 100, &
    CURAND_STATUS_NOT_INITIALIZED = 101, CURAND_STATUS_ALLOCATION_FAILED = 102, CURAND_STATUS_TYPE_ERROR = 103, &
    CURAND_STATUS_OUT_OF_RANGE = 104, CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105, &
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106, CURAND_STATUS_LAUNCH_FAILURE = 201, &
    CURAND_STATUS_PREEXISTING_FAILURE = 202, CURAND_STATUS_INITIALIZATION_FAILED = 203, &
    CURAND_STATUS_ARCH_MISMATCH = 204, CURAND_STATUS_INTERNAL_ERROR = 999
  integer, parameter :: CURAND_RNG_TEST = 0, CURAND_RNG_PSEUDO_DEFAULT = 100, CURAND_RNG_PSEUDO_XORWOW = 101, &
    CURAND_RNG_PSEUDO_MRG32K3A = 121, CURAND_RNG_PSEUDO_MTGP32 = 141, CURAND_RNG_PSEUDO_MT19937 = 142, &
    CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161, CURAND_RNG_QUASI_DEFAULT = 200, CURAND_RNG_QUASI_SOBOL32 = 201, &
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202, CURAND_RNG_QUASI_SOBOL64 = 203, &
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204
  integer, parameter :: CURAND_ORDERING_PSEUDO_BEST = 100, CURAND_ORDERING_PSEUDO_DEFAULT = 101, &
    CURAND_ORDERING_PSEUDO_SEEDED = 102, CURAND_ORDERING_PSEUDO_LEGACY = 103, CURAND_ORDERING_QUASI_DEFAULT = 201

  interface
    !each F=curandCreateGenerator|curandCreateGeneratorHost
    integer function $F(generator, rng_type)
      import
      type(curandGenerator), intent(out) :: generator
      integer, value :: rng_type
    end
    !done
    !each F=curandDestroyGenerator|curandGenerateSeeds
    integer function $F(generator)
      import
      type(curandGenerator), value :: generator
    end
    !done
    integer function curandGetVersion(version)
      integer, intent(out) :: version
    end
    integer function curandSetStream(generator, stream)
      import
      type(curandGenerator), value :: generator
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    integer function curandSetPseudoRandomGeneratorSeed(generator, seed)
      import
      type(curandGenerator), value :: generator
      integer(8), value :: seed
      !dir$ ignore_tkr (k) seed
    end
    integer function curandSetGeneratorOffset(generator, offset)
      import
      type(curandGenerator), value :: generator
      integer(8), value :: offset
      !dir$ ignore_tkr (k) offset
    end
    integer function curandSetGeneratorOrdering(generator, order)
      import
      type(curandGenerator), value :: generator
      integer, value :: order
    end
    integer function curandSetQuasiRandomGeneratorDimensions(generator, num)
      import
      type(curandGenerator), value :: generator
      integer, value :: num
    end
    integer function curandGenerateLongLong(generator, array, num)
      import
      type(curandGenerator), value :: generator
      integer(8) :: array(*)
      integer(8), value :: num
      !dir$ ignore_tkr (rd) array, (k) num
    end
    integer function curandGeneratePoisson(generator, array, num, lambda)
      import
      type(curandGenerator), value :: generator
      integer(4) :: array(*)
      integer(8), value :: num
      real(8), value :: lambda
      !dir$ ignore_tkr (rd) array, (k) num
    end
    integer function curandGenerateUniformDouble(generator, array, num)
      import
      type(curandGenerator), value :: generator
      real(8) :: array(*)
      integer(8), value :: num
      !dir$ ignore_tkr (rd) array, (k) num
    end
    !each F=curandGenerateNormalDouble|curandGenerateLogNormalDouble
    integer function $F(generator, array, num, mean, stddev)
      import
      type(curandGenerator), value :: generator
      real(8) :: array(*)
      integer(8), value :: num
      real(8), value :: mean, stddev
      !dir$ ignore_tkr (rd) array, (k) num
    end
    !done
  end interface
  interface curandGenerate
    !each T=integer(4)|integer(8)|real(4)|real(8)
    integer function __generate_$#(generator, array, num)
      import
      type(curandGenerator), value :: generator
      $T :: array(*)
      integer(8), value :: num
      !dir$ ignore_tkr (rd) array, (k) num
    end
    !done
  end interface
  interface curandGenerate
    !each T=real(4)|real(8)
    integer function __generate_normal_$#(generator, array, num, mean, stddev)
      import
      type(curandGenerator), value :: generator
      $T :: array(*)
      integer(8), value :: num
      $T, value :: mean, stddev
      !dir$ ignore_tkr (rd) array, (k) num
    end
    !done
  end interface
  interface curandGenerateUniform
    !each T=real(4)|real(8)
    integer function __uniform_$#(generator, array, num)
      import
      type(curandGenerator), value :: generator
      $T :: array(*)
      integer(8), value :: num
      !dir$ ignore_tkr (rd) array, (k) num
    end
    !done
  end interface
  !each G=Normal|LogNormal
  interface curandGenerate$G
    !each T=real(4)|real(8)
    integer function __$G_$#(generator, array, num, mean, stddev)
      import
      type(curandGenerator), value :: generator
      $T :: array(*)
      integer(8), value :: num
      $T, value :: mean, stddev
      !dir$ ignore_tkr (rd) array, (k) num
    end
    !done
  end interface
  !done

  ! The rest is known by name alone: the values are arbitrary, and arguments are not checked.
  !list integer, parameter :: $N = 2000 + $#
  !  {CURAND_3RD,CURAND_DEFINITION,CURAND_HITR,CURAND_ITR,CURAND_KNUTH,CURAND_M1,CURAND_M2,CURAND_POISSON}
  !  CURAND_REJECTION CURAND_BINARY_SEARCH CURAND_CHOOSE_BEST CURAND_DEVICE_API
  !  CURAND_DIRECTION_{VECTORS_32_JOEKUO6,VECTORS_64_JOEKUO6} CURAND_DISCRETE_GAUSS CURAND_FAST_REJECTION
  !  CURAND_ORDERING_PSEUDO_DYNAMIC CURAND_SCRAMBLED_{DIRECTION_VECTORS_32_JOEKUO6,DIRECTION_VECTORS_64_JOEKUO6}
  !list integer, external :: $N
  !  curand{CreatePoissonDistribution,DestroyDistribution,GenerateBinomial,GenerateBinomialMethod}
  !  curand{GeneratePoissonMethod,GetDirectionVectors32,GetDirectionVectors64,GetProperty,GetScrambleConstants32}
  !  curandGetScrambleConstants64
end
