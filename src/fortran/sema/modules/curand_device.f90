! cuRAND's generators for device code.
module curand_device
  implicit none

  !each S=XORWOW|MRG32k3a|Philox4_32_10
  type :: curandState$S
    integer(4), private :: words(12)
  end type
  interface curand_init
    attributes(device) subroutine __init_$S(seed, sequence, offset, state)
      import
      integer(8), value :: seed, sequence, offset
      type(curandState$S), intent(inout) :: state
      !dir$ ignore_tkr (k) seed, (k) sequence, (k) offset, (d) state
    end
  end interface
  !each G=curand|curand_uniform|curand_normal|curand_uniform_double|curand_normal_double R=integer(4)|real(4)|real(4)|real(8)|real(8)
  interface $G
    attributes(device) $R function __$G_$S(state)
      import
      type(curandState$S), intent(inout) :: state
      !dir$ ignore_tkr (d) state
    end
  end interface
  !done
  !done
end
