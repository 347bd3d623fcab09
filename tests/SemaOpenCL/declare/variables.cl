// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir

// expected-note@+1 {{forward declaration of 'struct Later'}}
struct Later;
int seed(void);
constant int sound = 1 + 2;
// expected-error@+1 {{initializer element is not a compile-time constant}}
constant int computed = seed();
// expected-warning@+1 {{'extern' variable has an initializer}}
extern constant int defined = 1;
// expected-error@+1 {{illegal initializer (only variables can be initialized)}}
typedef int Alias = 1;
kernel void f(void) {
  // expected-error@+1 {{the event_t type can only be used with __private address space qualifier}}
  local event_t event;
  // expected-error@+1 {{sampler type cannot be used with the __local and __global address space qualifiers}}
  local sampler_t sampler;
  // expected-error@+1 {{declaring variable of type '__private half' is not allowed}}
  half small;
  // expected-error@+1 {{variable has incomplete type '__private struct Later'}}
  struct Later later;
  // expected-error@+1 {{declaration of block scope identifier with linkage cannot have an initializer}}
  extern constant int outside = 1;
  // expected-error@+1 {{definition of variable with array type needs an explicit size or an initializer}}
  int sizeless[];
  // expected-error@+1 {{automatic variable qualified with an invalid address space}}
  __attribute__((address_space(7))) int numbered;
}
