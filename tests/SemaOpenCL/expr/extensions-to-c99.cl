// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -pedantic -Wno-unused-value

typedef int int2 __attribute__((ext_vector_type(2)));
typedef int int4 __attribute__((ext_vector_type(4)));
struct pair { int a; };
void plain(void);
void needs(int n, int *p) __attribute__((nonnull(2)));
void __attribute__((overloadable)) pick(float x); // expected-note {{candidate function not viable: no known conversion from '__generic int *__private' to '__private float' for 1st argument; dereference the argument with *}}
void __attribute__((overloadable)) pick(char x); // expected-note {{candidate function not viable: no known conversion from '__generic int *__private' to '__private char' for 1st argument; dereference the argument with *}}

void use(void *any, int *p, struct pair s, clk_event_t event, int2 two, int4 four, bool b, float f) {
  any[1]; // expected-warning {{subscript of a pointer to void is a GNU extension}}
  *any; // expected-warning {{ISO C does not allow indirection on operand of type '__generic void *'}}
  (struct pair)s; // expected-warning {{C99 forbids casting nonscalar type 'struct pair' to the same type}}
  (clk_event_t)event; // expected-error {{used type 'clk_event_t' where arithmetic or pointer type is required}}
  queue_t queue = {0}; // expected-error {{illegal initializer type '__private queue_t'}}
  const sampler_t unset; // expected-warning {{default initialization of an object of type 'const sampler_t' leaves the object uninitialized}}
  _Alignas(8) int aligned = _Alignof(int); // expected-warning {{'_Alignas' is a C11 extension}} // expected-warning {{'_Alignof' is a C11 extension}}
  __thread int each; // expected-error {{'__thread' variables must have global storage}} // expected-error {{OpenCL C version 2.0 does not support the '__thread' storage class specifier}}
  f = __real__ f + __imag__ f;
  __real__ two; // expected-error {{invalid type '__private int2' (vector of 2 'int' values) to __real operator}}
  two <<= four; // expected-error {{vector operands do not have the same number of elements ('__private int2' (vector of 2 'int' values) and 'int4' (vector of 4 'int' values))}}
  aligned == (void *)0; // expected-warning {{comparison between pointer and integer ('int' and '__generic void *')}}
  b ? b : s; // expected-error {{incompatible operand types ('int' and 'struct pair')}}
  plain();
  two.xx[0] = 1; // expected-error {{vector is not assignable (contains duplicate components)}}
  int slip == 1; // expected-error {{invalid '==' at end of declaration; did you mean '='?}}
  (plain)(); // expected-error {{taking address of function is not allowed}}
  needs(0, p);
  needs(0, 0); // expected-warning {{null passed to a callee that requires a non-null argument}}
  pick(p); // expected-error {{no matching function for call to 'pick'}}
  four = __builtin_elementwise_max(four, four);
  aligned = __builtin_reduce_add(four);
  private void *stack = __builtin_alloca_with_align(4, 32);
}

void twice(a, // expected-warning {{a function definition without a prototype is deprecated in all versions of C and is not supported in C23}}
           a) // expected-error {{redefinition of parameter 'a'}}
    int a;
{}

#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
// expected-error@+1 {{incompatible function pointer types initializing}}
void point(void) { void (*other)(float) = plain; }
