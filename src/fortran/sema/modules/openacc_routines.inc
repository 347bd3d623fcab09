! The routines of the module openacc.
  interface
    function acc_get_num_devices(dev_type); integer(4), value :: dev_type; integer(4) :: acc_get_num_devices; end
    function acc_get_device_num(dev_type); integer(4), value :: dev_type; integer(4) :: acc_get_device_num; end
    function acc_get_device_type(); integer(4) :: acc_get_device_type; end
    function acc_get_default_async(); integer(4) :: acc_get_default_async; end
    subroutine acc_set_device_type(dev_type); integer(4), value :: dev_type; end
    subroutine acc_init(dev_type); integer(4), value :: dev_type; end
    subroutine acc_shutdown(dev_type); integer(4), value :: dev_type; end
    subroutine acc_set_device_num(dev_num, dev_type); integer(4), value :: dev_num; integer(4), value :: dev_type; end
    subroutine acc_init_device(dev_num, dev_type); integer(4), value :: dev_num; integer(4), value :: dev_type; end
    subroutine acc_shutdown_device(dev_num, dev_type); integer(4), value :: dev_num; integer(4), value :: dev_type; end
    function acc_get_property(dev_num, dev_type, property)
      use iso_c_binding
      integer(4), value :: dev_num
      integer(4), value :: dev_type
      integer(4), value :: property
      integer(c_size_t) :: acc_get_property
    end
    subroutine acc_get_property_string(dev_num, dev_type, property, string)
      integer(4), value :: dev_num
      integer(4), value :: dev_type
      integer(4), value :: property
      character(*), intent(out) :: string
    end
    function acc_on_device(dev_type); integer(4), value :: dev_type; logical(4) :: acc_on_device; end
    function acc_async_test(wait_arg); integer(4), value :: wait_arg; logical(4) :: acc_async_test; end
    function acc_async_test_device(wait_arg, dev_num)
      integer(4), value :: wait_arg
      integer(4), value :: dev_num
      logical(4) :: acc_async_test_device
    end
    function acc_async_test_all(); logical(4) :: acc_async_test_all; end
    function acc_async_test_all_device(dev_num)
      integer(4), value :: dev_num
      logical(4) :: acc_async_test_all_device
    end
    subroutine acc_wait(wait_arg); integer(4), value :: wait_arg; end
    subroutine acc_wait_device(wait_arg, dev_num); integer(4), value :: wait_arg; integer(4), value :: dev_num; end
    subroutine acc_wait_async(wait_arg, async_arg); integer(4), value :: wait_arg; integer(4), value :: async_arg; end
    subroutine acc_wait_device_async(wait_arg, async_arg, dev_num)
      integer(4), value :: wait_arg
      integer(4), value :: async_arg
      integer(4), value :: dev_num
    end
    subroutine acc_wait_all(); end
    subroutine acc_wait_all_device(dev_num); integer(4), value :: dev_num; end
    subroutine acc_wait_all_async(async_arg); integer(4), value :: async_arg; end
    subroutine acc_set_default_async(async_arg); integer(4), value :: async_arg; end
    subroutine acc_wait_all_device_async(async_arg, dev_num)
      integer(4), value :: async_arg
      integer(4), value :: dev_num
    end
    function acc_wait_any(count, wait_arg)
      integer(4), value :: count
      integer(4), intent(in) :: wait_arg(*)
      integer(4) :: acc_wait_any
    end
    function acc_malloc(bytes); use iso_c_binding; integer(c_size_t), value :: bytes; type(c_ptr) :: acc_malloc; end
    subroutine acc_free(data_dev)
      type(*) :: data_dev(..)
      !dir$ ignore_tkr(d) data_dev
    end
    function acc_deviceptr(data_arg); use iso_c_binding; type(*) :: data_arg(..); type(c_ptr) :: acc_deviceptr; end
    function acc_hostptr(data_arg); use iso_c_binding; type(*) :: data_arg(..); type(c_ptr) :: acc_hostptr; end
    subroutine acc_map_data(data_arg, data_dev, bytes)
      use iso_c_binding
      type(*) :: data_arg(..)
      type(*) :: data_dev(..)
      !dir$ ignore_tkr(d) data_arg, data_dev
      integer(c_size_t), value :: bytes
    end
    subroutine acc_unmap_data(data_arg); type(*) :: data_arg(..); end
    subroutine acc_attach(data_arg); type(*) :: data_arg(..); end
    subroutine acc_detach(data_arg); type(*) :: data_arg(..); end
    subroutine acc_detach_finalize(data_arg); type(*) :: data_arg(..); end
    subroutine acc_attach_async(data_arg, async_arg); type(*) :: data_arg(..); integer(4), value :: async_arg; end
    subroutine acc_detach_async(data_arg, async_arg); type(*) :: data_arg(..); integer(4), value :: async_arg; end
    subroutine acc_detach_finalize_async(data_arg, async_arg)
      type(*) :: data_arg(..)
      integer(4), value :: async_arg
    end
    subroutine acc_memcpy_to_device(data_dest, data_src, bytes)
      use iso_c_binding
      type(*) :: data_dest(..)
      type(*) :: data_src(..)
      integer(c_size_t), value :: bytes
    end
    subroutine acc_memcpy_from_device(data_dest, data_src, bytes)
      use iso_c_binding
      type(*) :: data_dest(..)
      type(*) :: data_src(..)
      integer(c_size_t), value :: bytes
    end
    subroutine acc_memcpy_device(data_dest, data_src, bytes)
      use iso_c_binding
      type(*) :: data_dest(..)
      type(*) :: data_src(..)
      integer(c_size_t), value :: bytes
    end
  end interface
!each N=copyin|pcopyin|present_or_copyin|create|pcreate|present_or_create|copyout|copyout_finalize|delete|delete_finalize|update_device|update_self
  interface acc_$N
    subroutine acc_$N_whole(data_arg); type(*) :: data_arg(..); end
    subroutine acc_$N_4(data_arg, bytes); type(*) :: data_arg(..); integer(4), value :: bytes; end
    subroutine acc_$N_8(data_arg, bytes); type(*) :: data_arg(..); integer(8), value :: bytes; end
  end interface
  interface acc_$N_async
    subroutine acc_$N_async_whole(data_arg, async_arg); type(*) :: data_arg(..); integer, value :: async_arg; end
    subroutine acc_$N_async_4(data_arg, bytes, async_arg)
      type(*) :: data_arg(..); integer(4), value :: bytes, async_arg
    end
    subroutine acc_$N_async_8(data_arg, bytes, async_arg)
      type(*) :: data_arg(..); integer(8), value :: bytes; integer(4), value :: async_arg
    end
  end interface
!done
  interface acc_is_present
    logical function acc_is_present_whole(data_arg); type(*) :: data_arg(..); end
    logical function acc_is_present_4(data_arg, bytes); type(*) :: data_arg(..); integer(4), value :: bytes; end
    logical function acc_is_present_8(data_arg, bytes); type(*) :: data_arg(..); integer(8), value :: bytes; end
  end interface
