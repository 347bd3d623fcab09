! The functions of openacc_lib.h. Its subroutines are called through implicit interfaces.
  integer, external :: acc_get_num_devices, acc_get_device_num, acc_get_device_type, acc_get_default_async
  integer(8), external :: acc_get_property
  logical, external :: acc_on_device, acc_is_present, acc_async_test, acc_async_test_all
