! The routines of the OpenMP API.
  interface
    function omp_get_num_threads(); integer(4) :: omp_get_num_threads; end
    function omp_get_max_threads(); integer(4) :: omp_get_max_threads; end
    function omp_get_thread_num(); integer(4) :: omp_get_thread_num; end
    function omp_get_num_procs(); integer(4) :: omp_get_num_procs; end
    function omp_get_thread_limit(); integer(4) :: omp_get_thread_limit; end
    function omp_get_max_active_levels(); integer(4) :: omp_get_max_active_levels; end
    function omp_get_supported_active_levels(); integer(4) :: omp_get_supported_active_levels; end
    function omp_get_level(); integer(4) :: omp_get_level; end
    function omp_get_active_level(); integer(4) :: omp_get_active_level; end
    function omp_get_proc_bind(); integer(4) :: omp_get_proc_bind; end
    function omp_get_num_places(); integer(4) :: omp_get_num_places; end
    function omp_get_place_num(); integer(4) :: omp_get_place_num; end
    function omp_get_partition_num_places(); integer(4) :: omp_get_partition_num_places; end
    function omp_get_default_device(); integer(4) :: omp_get_default_device; end
    function omp_get_num_devices(); integer(4) :: omp_get_num_devices; end
    function omp_get_device_num(); integer(4) :: omp_get_device_num; end
    function omp_get_initial_device(); integer(4) :: omp_get_initial_device; end
    function omp_get_num_teams(); integer(4) :: omp_get_num_teams; end
    function omp_get_team_num(); integer(4) :: omp_get_team_num; end
    function omp_get_max_teams(); integer(4) :: omp_get_max_teams; end
    function omp_get_teams_thread_limit(); integer(4) :: omp_get_teams_thread_limit; end
    function omp_get_max_task_priority(); integer(4) :: omp_get_max_task_priority; end
    function omp_in_parallel(); logical(4) :: omp_in_parallel; end
    function omp_in_final(); logical(4) :: omp_in_final; end
    function omp_in_explicit_task(); logical(4) :: omp_in_explicit_task; end
    function omp_get_dynamic(); logical(4) :: omp_get_dynamic; end
    function omp_get_nested(); logical(4) :: omp_get_nested; end
    function omp_get_cancellation(); logical(4) :: omp_get_cancellation; end
    function omp_is_initial_device(); logical(4) :: omp_is_initial_device; end
    function omp_get_wtime(); real(8) :: omp_get_wtime; end
    function omp_get_wtick(); real(8) :: omp_get_wtick; end
    subroutine omp_set_num_threads(num_threads); integer(4), value :: num_threads; end
    subroutine omp_set_dynamic(dynamic_threads); logical(4), value :: dynamic_threads; end
    subroutine omp_set_nested(nested); logical(4), value :: nested; end
    subroutine omp_set_max_active_levels(max_levels); integer(4), value :: max_levels; end
    subroutine omp_set_default_device(device_num); integer(4), value :: device_num; end
    subroutine omp_set_num_teams(num_teams); integer(4), value :: num_teams; end
    subroutine omp_set_teams_thread_limit(thread_limit); integer(4), value :: thread_limit; end
    subroutine omp_set_schedule(kind, chunk_size); integer(4), value :: kind; integer(4), value :: chunk_size; end
    subroutine omp_get_schedule(kind, chunk_size)
      integer(4), intent(out) :: kind
      integer(4), intent(out) :: chunk_size
    end
    function omp_get_ancestor_thread_num(level)
      integer(4), value :: level
      integer(4) :: omp_get_ancestor_thread_num
    end
    function omp_get_team_size(level); integer(4), value :: level; integer(4) :: omp_get_team_size; end
    function omp_get_place_num_procs(place_num)
      integer(4), value :: place_num
      integer(4) :: omp_get_place_num_procs
    end
    subroutine omp_get_place_proc_ids(place_num, ids)
      integer(4), value :: place_num
      integer(4), intent(out) :: ids(*)
    end
    subroutine omp_get_partition_place_nums(place_nums); integer(4), intent(out) :: place_nums(*); end
    subroutine omp_set_affinity_format(format); character(*), intent(in) :: format; end
    subroutine omp_display_affinity(format); character(*), intent(in) :: format; end
    function omp_get_affinity_format(buffer)
      use iso_c_binding
      character(*), intent(out) :: buffer
      integer(c_size_t) :: omp_get_affinity_format
    end
    function omp_capture_affinity(buffer, format)
      use iso_c_binding
      character(*), intent(out) :: buffer
      character(*), intent(in) :: format
      integer(c_size_t) :: omp_capture_affinity
    end
    subroutine omp_display_env(verbose); logical(4), value :: verbose; end
    function omp_pause_resource(kind, device_num)
      integer(4), value :: kind
      integer(4), value :: device_num
      integer(4) :: omp_pause_resource
    end
    function omp_pause_resource_all(kind); integer(4), value :: kind; integer(4) :: omp_pause_resource_all; end
    function omp_control_tool(command, modifier)
      integer(4), value :: command
      integer(4), value :: modifier
      integer(4) :: omp_control_tool
    end
    subroutine omp_fulfill_event(event); integer(8), value :: event; end
    subroutine omp_init_lock(svar); integer(8) :: svar; end
    subroutine omp_destroy_lock(svar); integer(8) :: svar; end
    subroutine omp_set_lock(svar); integer(8) :: svar; end
    subroutine omp_unset_lock(svar); integer(8) :: svar; end
    subroutine omp_init_nest_lock(nvar); integer(8) :: nvar; end
    subroutine omp_destroy_nest_lock(nvar); integer(8) :: nvar; end
    subroutine omp_set_nest_lock(nvar); integer(8) :: nvar; end
    subroutine omp_unset_nest_lock(nvar); integer(8) :: nvar; end
    subroutine omp_init_lock_with_hint(svar, hint); integer(8) :: svar; integer(4), value :: hint; end
    subroutine omp_init_nest_lock_with_hint(nvar, hint); integer(8) :: nvar; integer(4), value :: hint; end
    function omp_test_lock(svar); integer(8) :: svar; logical(4) :: omp_test_lock; end
    function omp_test_nest_lock(nvar); integer(8) :: nvar; integer(4) :: omp_test_nest_lock; end
    function omp_init_allocator(memspace, ntraits, traits)
      import
      integer(8), value :: memspace
      integer(4), value :: ntraits
      type(omp_alloctrait), intent(in) :: traits(*)
      integer(8) :: omp_init_allocator
    end
    subroutine omp_destroy_allocator(allocator); integer(8), value :: allocator; end
    subroutine omp_set_default_allocator(allocator); integer(8), value :: allocator; end
    function omp_get_default_allocator(); integer(8) :: omp_get_default_allocator; end
    function omp_alloc(size, allocator)
      use iso_c_binding
      integer(c_size_t), value :: size
      integer(8), value :: allocator
      type(c_ptr) :: omp_alloc
    end
    function omp_aligned_alloc(alignment, size, allocator)
      use iso_c_binding
      integer(c_size_t), value :: alignment
      integer(c_size_t), value :: size
      integer(8), value :: allocator
      type(c_ptr) :: omp_aligned_alloc
    end
    function omp_calloc(nmemb, size, allocator)
      use iso_c_binding
      integer(c_size_t), value :: nmemb
      integer(c_size_t), value :: size
      integer(8), value :: allocator
      type(c_ptr) :: omp_calloc
    end
    function omp_aligned_calloc(alignment, nmemb, size, allocator)
      use iso_c_binding
      integer(c_size_t), value :: alignment
      integer(c_size_t), value :: nmemb
      integer(c_size_t), value :: size
      integer(8), value :: allocator
      type(c_ptr) :: omp_aligned_calloc
    end
    function omp_realloc(ptr, size, allocator, free_allocator)
      use iso_c_binding
      type(c_ptr), value :: ptr
      integer(c_size_t), value :: size
      integer(8), value :: allocator
      integer(8), value :: free_allocator
      type(c_ptr) :: omp_realloc
    end
    subroutine omp_free(ptr, allocator)
      use iso_c_binding
      type(c_ptr), value :: ptr
      integer(8), value :: allocator
    end
    function omp_target_alloc(size, device_num)
      use iso_c_binding
      integer(c_size_t), value :: size
      integer(4), value :: device_num
      type(c_ptr) :: omp_target_alloc
    end
    subroutine omp_target_free(device_ptr, device_num)
      use iso_c_binding
      type(c_ptr), value :: device_ptr
      integer(4), value :: device_num
    end
    function omp_target_is_present(ptr, device_num)
      use iso_c_binding
      type(c_ptr), value :: ptr
      integer(4), value :: device_num
      integer(4) :: omp_target_is_present
    end
    function omp_target_disassociate_ptr(ptr, device_num)
      use iso_c_binding
      type(c_ptr), value :: ptr
      integer(4), value :: device_num
      integer(4) :: omp_target_disassociate_ptr
    end
    function omp_target_is_accessible(ptr, size, device_num)
      use iso_c_binding
      type(c_ptr), value :: ptr
      integer(c_size_t), value :: size
      integer(4), value :: device_num
      integer(4) :: omp_target_is_accessible
    end
    function omp_get_mapped_ptr(ptr, device_num)
      use iso_c_binding
      type(c_ptr), value :: ptr
      integer(4), value :: device_num
      type(c_ptr) :: omp_get_mapped_ptr
    end
    function omp_target_associate_ptr(host_ptr, device_ptr, size, device_offset, device_num)
      use iso_c_binding
      type(c_ptr), value :: host_ptr
      type(c_ptr), value :: device_ptr
      integer(c_size_t), value :: size
      integer(c_size_t), value :: device_offset
      integer(4), value :: device_num
      integer(4) :: omp_target_associate_ptr
    end
    function omp_target_memcpy(dst, src, length, dst_offset, src_offset, dst_device_num, src_device_num)
      use iso_c_binding
      type(c_ptr), value :: dst
      type(c_ptr), value :: src
      integer(c_size_t), value :: length
      integer(c_size_t), value :: dst_offset
      integer(c_size_t), value :: src_offset
      integer(4), value :: dst_device_num
      integer(4), value :: src_device_num
      integer(4) :: omp_target_memcpy
    end
    function omp_target_memcpy_async(dst, src, length, dst_offset, src_offset, dst_device_num, src_device_num, &
      depobj_count, depobj_list)
      use iso_c_binding
      type(c_ptr), value :: dst
      type(c_ptr), value :: src
      integer(c_size_t), value :: length
      integer(c_size_t), value :: dst_offset
      integer(c_size_t), value :: src_offset
      integer(4), value :: dst_device_num
      integer(4), value :: src_device_num
      integer(4), value :: depobj_count
      integer(8), optional :: depobj_list(*)
      integer(4) :: omp_target_memcpy_async
    end
    function omp_target_memcpy_rect(dst, src, element_size, num_dims, volume, dst_offsets, src_offsets, &
      dst_dimensions, src_dimensions, dst_device_num, src_device_num)
      use iso_c_binding
      type(c_ptr), value :: dst
      type(c_ptr), value :: src
      integer(c_size_t), value :: element_size
      integer(4), value :: num_dims
      integer(c_size_t), intent(in) :: volume(*)
      integer(c_size_t), intent(in) :: dst_offsets(*)
      integer(c_size_t), intent(in) :: src_offsets(*)
      integer(c_size_t), intent(in) :: dst_dimensions(*)
      integer(c_size_t), intent(in) :: src_dimensions(*)
      integer(4), value :: dst_device_num
      integer(4), value :: src_device_num
      integer(4) :: omp_target_memcpy_rect
    end
  end interface
