! The NVIDIA Tools Extension: ranges and marks for profilers.
module nvtx
  use, intrinsic :: iso_c_binding, only: c_ptr, c_null_ptr
  implicit none

  integer, parameter :: NVTX_VERSION = 3, NVTX_COLOR_UNKNOWN = 0, NVTX_COLOR_ARGB = 1, NVTX_MESSAGE_UNKNOWN = 0, &
    NVTX_MESSAGE_TYPE_ASCII = 1
  type, bind(c) :: nvtxRangeId
    integer(8) :: id
  end type
  type, bind(c) :: nvtxEventAttributes
    integer(2) :: version = NVTX_VERSION, size = 48
    integer(4) :: category = 0, colorType = NVTX_COLOR_ARGB, color = 0, payloadType = 0, reserved0 = 0
    integer(8) :: payload = 0
    integer(4) :: messageType = NVTX_MESSAGE_TYPE_ASCII
    type(c_ptr) :: message = c_null_ptr
  end type

  interface
    subroutine nvtxStartRange(name, id)
      character(*), intent(in) :: name
      integer, intent(in), optional :: id
      !dir$ ignore_tkr (k) id
    end
    !each F=nvtxEndRange|nvtxRangePop
    subroutine $F()
    end
    !done
    !each F=nvtxRangePush|nvtxRangePushA|nvtxMark
    subroutine $F(message)
      character(*), intent(in) :: message
    end
    !done
    !each F=nvtxRangePushEx|nvtxMarkEx
    subroutine $F(event)
      import
      type(nvtxEventAttributes), intent(in) :: event
    end
    !done
    type(nvtxRangeId) function nvtxRangeStart(message)
      import
      character(*), intent(in) :: message
    end
    type(nvtxRangeId) function nvtxRangeStartEx(event)
      import
      type(nvtxEventAttributes), intent(in) :: event
    end
    subroutine nvtxRangeEnd(id)
      import
      type(nvtxRangeId), value :: id
    end
  end interface
end
