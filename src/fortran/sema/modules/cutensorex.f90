! A USE of this module lets the array intrinsics run on device data; the rules on transfers look for it by name.
module cutensorex
  implicit none
  interface
    integer function cutensorExSetStream(stream)
      integer(8), value :: stream
      !dir$ ignore_tkr (k) stream
    end
    integer(8) function cutensorExGetStream()
    end
  end interface
end
