// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -triple spir64

void f(atomic_int *i, const atomic_int *fixed, constant atomic_int *rom, atomic_float *x, int *plain) {
  __opencl_atomic_store(i, 1, 0, 1);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to non-const _Atomic type ('const __generic atomic_int *' (aka 'const __generic _Atomic(int) *') invalid)}}
  __opencl_atomic_store(fixed, 1, 0, 1);
  // expected-error@+1 {{address argument to atomic builtin must be a pointer ('int' invalid)}}
  __opencl_atomic_store(1, 1, 0, 1);
  __opencl_atomic_load(fixed, 0, 1);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to non-constant _Atomic type ('__constant atomic_int *' (aka '__constant _Atomic(int) *') invalid)}}
  __opencl_atomic_load(rom, 0, 1);
  // expected-error@+1 {{synchronization scope argument to atomic operation is invalid}}
  __opencl_atomic_load(i, 0, 10);
  __opencl_atomic_fetch_add(x, 1, 0, 1);
  // expected-error@+1 {{address argument to atomic operation must be a pointer to atomic integer ('__generic atomic_float *' (aka '__generic _Atomic(float) *') invalid)}}
  __opencl_atomic_fetch_and(x, 1, 0, 1);
  __opencl_atomic_compare_exchange_weak(i, plain, 1, 5, 0, 1);
  // expected-warning@+1 {{null passed to a callee that requires a non-null argument}}
  __opencl_atomic_compare_exchange_weak(i, 0, 1, 5, 0, 1);
  // expected-error@+1 {{use of undeclared identifier '__opencl_atomic_do_nothing_at_all'}}
  __opencl_atomic_do_nothing_at_all(i, 1, 0, 1);
}
