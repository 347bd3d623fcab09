! The rest of the module omp_lib, up to OpenMP 6.0. Of those in lists, the arguments are not checked.
  !list integer(4), external :: omp_$N
  !  target_memcpy_rect_async get_{device_from_uid,device_num_teams,device_teams_thread_limit,max_progress_width}
  !  get_{num_interop_properties,memspace_num_resources} mempartition_set_part
  !list integer(8), external :: omp_$N
  !  get_{device,devices,device_and_host,devices_and_host,devices_all}_{allocator,memspace}
  !  get_{submemspace,memspace_pagesize,interop_int} init_mempartitioner
  !list logical(4), external :: omp_$N
  !  is_free_agent ancestor_is_free_agent
  !list external :: omp_$N
  !  set_device_{num_teams,teams_thread_limit} {init,destroy}_mempartition destroy_mempartitioner
  interface
    function omp_get_uid_from_device(device_num) result(text)
      integer(4), value :: device_num
      character(:), pointer :: text
    end
    function omp_get_interop_str(interop, property_id, ret_code) result(text)
      integer(8) :: interop
      integer(4), value :: property_id
      integer(4), intent(out), optional :: ret_code
      character(:), pointer :: text
    end
    function omp_get_interop_name(interop, property_id) result(text)
      integer(8) :: interop
      integer(4), value :: property_id
      character(:), pointer :: text
    end
    function omp_get_interop_type_desc(interop, property_id) result(text)
      integer(8) :: interop
      integer(4), value :: property_id
      character(:), pointer :: text
    end
    function omp_get_interop_rc_desc(interop, ret_code) result(text)
      integer(8) :: interop
      integer(4), value :: ret_code
      character(:), pointer :: text
    end
    !each F=omp_target_memset|omp_target_memset_async|omp_get_interop_ptr|omp_mempartition_get_user_data
    function $F(a, b, c, d, e, f)
      use iso_c_binding
      type(c_ptr) :: $F
      integer, optional :: a, b, c, d, e, f
      !dir$ ignore_tkr a, b, c, d, e, f
    end
    !done
  end interface
