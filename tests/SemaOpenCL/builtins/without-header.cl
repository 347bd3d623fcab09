// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -triple spir -fdeclare-opencl-builtins

void f(void) {
  (void)get_global_id(0);
  // expected-error@*:* {{typedef type cl_mem_fence_flags not found; include the base header with -finclude-default-header}}
  // expected-error@+1 0+ {{argument type 'void' is incomplete}}
  barrier(0);
}
