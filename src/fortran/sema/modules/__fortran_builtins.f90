! The types and procedures that the checker itself knows. The standard modules rename them.
module __fortran_builtins
  implicit none
  intrinsic :: __builtin_c_loc, __builtin_c_devloc, __builtin_c_funloc, __builtin_c_f_pointer, sizeof
  intrinsic :: __builtin_compiler_options, __builtin_compiler_version

  type, bind(c) :: __builtin_c_ptr
    integer(8), private :: __address
  end type
  type, bind(c) :: __builtin_c_funptr
    integer(8), private :: __address
  end type
  type, bind(c) :: __builtin_c_devptr
    type(__builtin_c_ptr) :: cptr
  end type
  type(__builtin_c_ptr), parameter :: __builtin_c_null_ptr = __builtin_c_ptr(0)
  type(__builtin_c_funptr), parameter :: __builtin_c_null_funptr = __builtin_c_funptr(0)

  type :: __builtin_event_type
    integer(8), private :: __count = -1
  end type
  type :: __builtin_notify_type
    integer(8), private :: __count = -1
  end type
  type :: __builtin_lock_type
    integer(8), private :: __count = -1
  end type
  type :: __builtin_team_type
    integer(8), private :: __id = -1
  end type

  type :: __builtin_dim3
    integer(4) :: x = 1, y = 1, z = 1
  end type
  type(__builtin_dim3) :: __builtin_threadidx, __builtin_blockdim, __builtin_blockidx, __builtin_griddim
  integer(4), parameter :: __builtin_warpsize = 32

  interface operator(==)
    elemental logical function __builtin_c_ptr_eq(x, y)
      import
      type(__builtin_c_ptr), intent(in) :: x, y
    end
  end interface
  procedure(__builtin_c_ptr_eq) :: __builtin_c_ptr_ne
  generic :: operator(/=) => __builtin_c_ptr_ne

  interface __builtin_c_associated
    pure logical function c_associated_c_ptr(c_ptr_1, c_ptr_2)
      import
      type(__builtin_c_ptr), intent(in) :: c_ptr_1
      type(__builtin_c_ptr), intent(in), optional :: c_ptr_2
    end
    pure logical function c_associated_c_funptr(c_ptr_1, c_ptr_2)
      import
      type(__builtin_c_funptr), intent(in) :: c_ptr_1
      type(__builtin_c_funptr), intent(in), optional :: c_ptr_2
    end
  end interface
  private :: c_associated_c_ptr, c_associated_c_funptr, __builtin_c_ptr_eq, __builtin_c_ptr_ne
end
