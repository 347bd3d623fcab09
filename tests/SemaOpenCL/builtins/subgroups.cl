// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -triple spir -cl-ext=-cl_khr_subgroups

void f(read_only pipe int in) {
  work_group_reserve_read_pipe(in, 1);
  // expected-error@+1 {{use of declaration 'sub_group_reserve_read_pipe' requires cl_khr_subgroups or __opencl_c_subgroups support}}
  sub_group_reserve_read_pipe(in, 1);
}
