// RUN: %clang_cc1 %s -verify

typedef int int4 __attribute__((ext_vector_type(4)));
typedef float float4 __attribute__((ext_vector_type(4)));
typedef float float2 __attribute__((ext_vector_type(2)));
void f(int4 i, float4 x, int n) {
  x = __builtin_convertvector(i, float4);
  // expected-error@+1 {{first argument to __builtin_convertvector must be a vector}}
  x = __builtin_convertvector(n, float4);
  // expected-error@+1 {{second argument to __builtin_convertvector must be of vector type}}
  x = __builtin_convertvector(i, float);
  // expected-error@+1 {{first two arguments to __builtin_convertvector must have the same number of elements}}
  x.lo = __builtin_convertvector(i, float2);
  i.lo = __builtin_shufflevector(i, i, 0, 7);
  // expected-error@+1 {{index for __builtin_shufflevector must be less than the total number of vector elements}}
  i.lo = __builtin_shufflevector(i, i, 0, 8);
  // expected-error@+1 {{first two arguments to '__builtin_shufflevector' must have the same type}}
  i.lo = __builtin_shufflevector(i, x, 0, 1);
  // expected-error@+1 {{index for __builtin_shufflevector must be a constant integer}}
  i.lo = __builtin_shufflevector(i, i, 0, n);
}
