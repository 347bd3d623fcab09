// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -triple spir -Wconversion

typedef struct { int size; } ndrange_t;
void f(queue_t queue, ndrange_t range, clk_event_t event, int n) {
  enqueue_kernel(queue, 0, range, ^{});
  // expected-error@+1 {{too few arguments to function call, expected at least 4, have 3}}
  enqueue_kernel(queue, 0, range);
  // expected-error@+1 {{illegal call to 'enqueue_kernel', expected 'kernel_enqueue_flags_t' (i.e. uint) argument type}}
  enqueue_kernel(queue, queue, range, ^{});
  enqueue_kernel(queue, 0, range, ^(local void *p){}, 4);
  // expected-error@+1 {{blocks with parameters are not accepted in this prototype of enqueue_kernel call}}
  enqueue_kernel(queue, 0, range, ^(local void *p){});
  // expected-error@+1 {{illegal call to enqueue_kernel, parameter needs to be specified as integer type}}
  enqueue_kernel(queue, 0, range, ^(local void *p){}, 4.0f);
  enqueue_kernel(queue, 0, range, 1, &event, &event, ^{});
  // expected-error@+1 {{illegal call to enqueue_kernel, incorrect argument types}}
  enqueue_kernel(queue, 0, range, 1, &event, &event);
}
void pipes(read_only pipe int in, int n, global int *g, int *any) {
  read_pipe(in, &n);
  // expected-error@+1 {{invalid number of arguments to function: 'read_pipe'}}
  read_pipe(in);
  // expected-error@+1 {{first argument to 'read_pipe' must be a pipe type}}
  read_pipe(n, &n);
  g = to_global(any);
  // expected-warning@+1 {{passing non-generic address space pointer to to_global may cause dynamic conversion affecting performance}}
  g = to_global(g);
}
