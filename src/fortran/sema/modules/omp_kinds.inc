! The kinds, constants and types of the OpenMP API.
  integer, parameter :: omp_integer_kind=4, omp_logical_kind=4, omp_sched_kind=4, omp_proc_bind_kind=4, &
    omp_pause_resource_kind=4, omp_sync_hint_kind=4, omp_lock_hint_kind=4, omp_alloctrait_key_kind=4, &
    omp_control_tool_kind=4, omp_control_tool_result_kind=4, omp_interop_fr_kind=4, omp_interop_property_kind=4, &
    omp_interop_rc_kind=4, omp_real_kind=4
  integer, parameter :: omp_lock_kind=8, omp_nest_lock_kind=8, omp_depend_kind=8, omp_allocator_handle_kind=8, &
    omp_memspace_handle_kind=8, omp_alloctrait_val_kind=8, omp_event_handle_kind=8, omp_interop_kind=8
  integer, parameter :: openmp_version=201611, omp_initial_device=-1, omp_invalid_device=-2
  integer(omp_sched_kind), parameter :: omp_sched_static=1, omp_sched_dynamic=2, omp_sched_guided=3, &
    omp_sched_auto=4, omp_sched_monotonic=-huge(0)-1
  integer(omp_proc_bind_kind), parameter :: omp_proc_bind_false=0, omp_proc_bind_true=1, omp_proc_bind_master=2, &
    omp_proc_bind_close=3, omp_proc_bind_spread=4, omp_proc_bind_primary=2
  integer(omp_pause_resource_kind), parameter :: omp_pause_resume=0, omp_pause_soft=1, omp_pause_hard=2, &
    omp_pause_stop_tool=3
  integer(omp_sync_hint_kind), parameter :: omp_sync_hint_none=0, omp_sync_hint_uncontended=1, &
    omp_sync_hint_contended=2, omp_sync_hint_nonspeculative=4, omp_sync_hint_speculative=8
  integer(omp_lock_hint_kind), parameter :: omp_lock_hint_none=0, omp_lock_hint_uncontended=1, &
    omp_lock_hint_contended=2, omp_lock_hint_nonspeculative=4, omp_lock_hint_speculative=8
  integer(omp_control_tool_kind), parameter :: omp_control_tool_start=1, omp_control_tool_pause=2, &
    omp_control_tool_flush=3, omp_control_tool_end=4
  integer(omp_control_tool_result_kind), parameter :: omp_control_tool_notool=-2, omp_control_tool_nocallback=-1, &
    omp_control_tool_success=0, omp_control_tool_ignored=1
  integer(omp_alloctrait_key_kind), parameter :: omp_atk_sync_hint=1, omp_atk_alignment=2, omp_atk_access=3, &
    omp_atk_pool_size=4, omp_atk_fallback=5, omp_atk_fb_data=6, omp_atk_pinned=7, omp_atk_partition=8
  integer(omp_alloctrait_val_kind), parameter :: omp_atv_default=-1, omp_atv_false=0, omp_atv_true=1, &
    omp_atv_contended=3, omp_atv_uncontended=4, omp_atv_serialized=5, omp_atv_private=6, omp_atv_all=7, &
    omp_atv_thread=8, omp_atv_pteam=9, omp_atv_cgroup=10, omp_atv_default_mem_fb=11, omp_atv_null_fb=12, &
    omp_atv_abort_fb=13, omp_atv_allocator_fb=14, omp_atv_environment=15, omp_atv_nearest=16, omp_atv_blocked=17, &
    omp_atv_interleaved=18, omp_atv_sequential=5
  integer(omp_allocator_handle_kind), parameter :: omp_null_allocator=0, omp_default_mem_alloc=1, &
    omp_large_cap_mem_alloc=2, omp_const_mem_alloc=3, omp_high_bw_mem_alloc=4, omp_low_lat_mem_alloc=5, &
    omp_cgroup_mem_alloc=6, omp_pteam_mem_alloc=7, omp_thread_mem_alloc=8
  integer(omp_memspace_handle_kind), parameter :: omp_default_mem_space=0, omp_large_cap_mem_space=1, &
    omp_const_mem_space=2, omp_high_bw_mem_space=3, omp_low_lat_mem_space=4
  integer(omp_interop_kind), parameter :: omp_interop_none=0
  integer(omp_interop_fr_kind), parameter :: omp_ifr_cuda=1, omp_ifr_cuda_driver=2, omp_ifr_opencl=3, &
    omp_ifr_sycl=4, omp_ifr_hip=5, omp_ifr_level_zero=6, omp_ifr_hsa=7
  type omp_alloctrait
    integer(omp_alloctrait_key_kind) :: key
    integer(omp_alloctrait_val_kind) :: value
  end type
  integer, parameter :: omp_mempartition_kind=8, omp_mempartitioner_kind=8, omp_mempartitioner_lifetime_kind=4, &
    omp_impex_kind=4, omp_unassigned_thread=-42
  !list integer(omp_interop_property_kind), parameter :: omp_ipr_$N = -1 - $#
  !  fr_id fr_name vendor vendor_name device_num platform device device_context targetsync first
  !list integer(omp_interop_rc_kind), parameter :: omp_irc_$N = 1 - $#
  !  no_value success empty out_of_range type_{int,ptr,str} other
  !list integer(omp_alloctrait_key_kind), parameter :: omp_atk_$N = 9 + $#
  !  pin_device preferred_device device_access target_access atomic_scope part_size partitioner partitioner_arg
  !list integer(omp_alloctrait_val_kind), parameter :: omp_atv_$N = 19 + $#
  !  device single multiple memspace partitioner
  !list integer(omp_mempartitioner_lifetime_kind), parameter :: omp_$N_mempartition = 1 + $#
  !  static allocator dynamic
  !list integer(omp_impex_kind), parameter :: omp_$N = $#
  !  not_impex import export impex
  integer(omp_memspace_handle_kind), parameter :: omp_null_mem_space=99
  integer(omp_interop_fr_kind), parameter :: omp_ifr_last=8
