! Warp-level matrix operations on tensor cores. The macros of cuf_macros.CUF give one type for each role and precision,
! so that the tile's shape and layout are not checked.
module wmma
  implicit none

  integer, parameter :: WMMAColMajor = 0, WMMARowMajor = 1
  !each N=A2|A4|A8|B2|B4|B8|C2|C4|C8 K=2|4|8|2|4|8|2|4|8
  type :: subMatrix$N
    real($K) :: x(8)
  end type
  interface wmmaLoadMatrix
    attributes(device) subroutine load_$N(tile, array, stride, layout)
      import
      type(subMatrix$N), intent(out) :: tile
      real($K), intent(in) :: array(*)
      integer, value :: stride
      integer, value, optional :: layout
      !dir$ ignore_tkr (rd) array, (k) stride
    end
  end interface
  private :: load_$N
  !done
  !each K=2|4|8
  interface wmmaStoreMatrix
    attributes(device) subroutine store_$K(array, tile, stride, layout)
      import
      real($K) :: array(*)
      type(subMatrixC$K), intent(in) :: tile
      integer, value :: stride
      integer, value, optional :: layout
      !dir$ ignore_tkr (rd) array, (k) stride
    end
  end interface
  interface assignment(=)
    attributes(device) subroutine fill_$K(tile, value)
      import
      type(subMatrixC$K), intent(out) :: tile
      real($K), value :: value
      !dir$ ignore_tkr (k) value
    end
  end interface
  private :: store_$K, fill_$K
  !done
  !each I=2|2|4|8 O=2|4|4|8
  interface wmmaMatMul
    attributes(device) subroutine multiply_$I_$O(d, a, b, c)
      import
      type(subMatrixC$O) :: d, c
      type(subMatrixA$I), intent(in) :: a
      type(subMatrixB$I), intent(in) :: b
    end
  end interface
  private :: multiply_$I_$O
  !done
end
