// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -finclude-default-header -fdeclare-opencl-builtins

kernel void relay(read_only pipe float in, write_only pipe float out, global int *count) {
  float value;
  reserve_id_t slot = reserve_write_pipe(out, 1);
  read_pipe(in, &value);
  write_pipe(out, slot, 0, &value);
  // expected-error@+1 {{invalid pipe access modifier (expecting write_only)}}
  write_pipe(in, &value);
  // expected-error@+1 {{invalid argument type to function 'read_pipe' (expecting 'float *' having '__global int *__private')}}
  read_pipe(in, count);
  // expected-error@+1 {{invalid argument type to function 'commit_write_pipe' (expecting 'reserve_id_t' having 'int')}}
  commit_write_pipe(out, 1);
  // expected-error@+1 {{type '__private read_only pipe float' can only be used as a function parameter in OpenCL}}
  pipe float third;
}

kernel void spawn(queue_t queue, int size) {
  void (^work)(local void *) = ^(local void *scratch) {};
  // expected-warning@+2 {{default initialization of an object of type 'int (__generic ^const __private)(void)' leaves the object uninitialized}}
  // expected-error@+1 {{invalid block variable declaration - must be initialized}}
  int (^unset)(void);
  ndrange_t range = ndrange_1D(size);
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, work, 16);
  // expected-error@+1 {{mismatch in number of block parameters and local size arguments passed}}
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, work, 16, 16);
  // expected-error@+1 {{illegal call to 'enqueue_kernel', expected 'ndrange_t' argument type}}
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, size, ^{});
  // expected-error@+1 {{blocks used in enqueue_kernel call are expected to have parameters of type 'local void*'}}
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, ^(global void *data) {}, 16);
  // expected-error@+1 {{variable is not assignable (missing __block type specifier)}}
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, ^{ size = 0; });
  // expected-error@+1 {{cannot refer to a block inside block}}
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, ^{ work(0); });
}

kernel void count(global atomic_int *total, int plain) {
  // expected-error@+1 {{atomic variable can be initialized to a variable only in global address space}}
  atomic_int own = 1;
  // expected-error@+1 {{atomic variable can be assigned to a variable only in global address space}}
  *total = 1;
  // expected-error@+1 {{invalid operands to binary expression ('__global atomic_int' (aka '__global _Atomic(int)') and 'int')}}
  plain = *total + 1;
  // expected-error@+1 {{address argument to atomic operation must be a pointer to _Atomic type ('__private int *' invalid)}}
  __opencl_atomic_load(&plain, memory_order_relaxed, memory_scope_device);
  // expected-warning@+1 {{memory order argument to atomic operation is invalid}}
  __opencl_atomic_load(total, memory_order_release, memory_scope_device);
}
