! F'2023 16.10.2.
module iso_fortran_env
  use, intrinsic :: __fortran_builtins, only: event_type => __builtin_event_type, lock_type => __builtin_lock_type, &
    notify_type => __builtin_notify_type, team_type => __builtin_team_type, &
    compiler_options => __builtin_compiler_options, compiler_version => __builtin_compiler_version
  implicit none

  integer, parameter :: int8 = 1, int16 = 2, int32 = 4, int64 = 8, int128 = 16, &
    uint8 = 1, uint16 = 2, uint32 = 4, uint64 = 8, uint128 = 16, &
    logical8 = 1, logical16 = 2, logical32 = 4, logical64 = 8, &
    real16 = 2, bfloat16 = 3, real32 = 4, real64 = 8, real80 = 10, real64x2 = -1, real128 = -1, &
    atomic_int_kind = 8, atomic_logical_kind = 8
  integer, parameter :: character_kinds(3) = [1, 2, 4], integer_kinds(5) = [1, 2, 4, 8, 16], &
    logical_kinds(4) = [1, 2, 4, 8], real_kinds(5) = [2, 3, 4, 8, 10]
  integer, parameter :: character_storage_size = 8, file_storage_size = 8, numeric_storage_size = 32
  integer, parameter :: error_unit = 0, input_unit = 5, output_unit = 6, &
    iostat_end = -1, iostat_eor = -2, iostat_inquire_internal_unit = 256
  integer, parameter :: current_team = -1, initial_team = -2, parent_team = -3
  integer, parameter :: stat_failed_image = 101, stat_locked = 102, stat_locked_other_image = 103, &
    stat_stopped_image = 104, stat_unlocked = 105, stat_unlocked_failed_image = 106
end
