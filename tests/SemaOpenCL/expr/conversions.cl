// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -pedantic -Wconversion -Wspir-compat

#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
struct Point { int x; };
// expected-note@+2 {{passing argument to parameter 'a' here}}
// expected-note@+1 {{passing argument to parameter 'b' here}}
void takes(int *a, int *b);
constant sampler_t sound = 0x10 | 0x2;
// expected-warning@+1 {{sampler initializer has invalid Filter Mode bits}}
constant sampler_t unfiltered = 0x2;
// expected-warning@+1 {{sampler initializer has invalid Addressing Mode bits}}
constant sampler_t unaddressed = 0x10 | 0xe;
int f(int n, long wide, float x, double exact, int *p, unsigned *u, char *c, signed char *s, int **pp, const int **cpp, void *any, struct Point point) {
  wide = n;
  any = p;
  // expected-error@+1 {{assigning to '__private int' from incompatible type '__private struct Point'}}
  n = point;
  // expected-error@+1 {{incompatible pointer to integer conversion assigning to '__private int' from '__private int *'; remove &}}
  n = &n;
  takes(p, p);
  // expected-error@+2 {{incompatible integer to pointer conversion passing '__private int' to parameter of type '__private int *'; remove *}}
  // expected-error@+1 {{incompatible integer to pointer conversion passing '__private int' to parameter of type '__private int *'; take the address with &}}
  takes(*p, n);
  // expected-error@+1 {{incompatible integer to pointer conversion assigning to '__private int *__private' from '__private int'}}
  p = *p;
  // expected-error@+1 {{incompatible integer to pointer conversion assigning to '__private int *__private' from '__private int'}}
  p = n;
  // expected-error@+1 {{incompatible pointer to integer conversion assigning to '__private int' from '__private int *__private'; dereference with *}}
  n = p;
  // expected-warning@+1 {{assigning to 'const __private int *__private *__private' from '__private int *__private *__private' discards qualifiers in nested pointer types}}
  cpp = pp;
  // expected-warning@+1 {{assigning to '__private int *__private' from '__private unsigned int *__private' converts between pointers to integer types with different sign}}
  p = u;
  // expected-warning@+1 {{assigning to '__private char *__private' from '__private signed char *__private' converts between pointers to integer types where one is of the unique plain 'char' type and the other is not}}
  c = s;
  // expected-warning@+1 {{implicit conversion turns floating-point number into integer: 'float' to 'int'}}
  n = x;
  // expected-warning@+1 {{implicit conversion loses floating-point precision: 'double' to 'float'}}
  x = exact;
  // expected-warning@+1 {{implicit conversion loses integer precision: 'long' to 'int'}}
  n = wide;
  // expected-error@+1 {{returning '__private struct Point' from a function with incompatible result type 'int'}}
  return point;
}
