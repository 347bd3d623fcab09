// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -pedantic

typedef int int4 __attribute__((ext_vector_type(4)));
struct Point { int x; };
void f(int n, float x, int *p, float *q, struct Point point, int4 i) {
  (void)(n ? p : 0);
  (void)(i ? 1 : 2);
  // expected-warning@+1 {{use of GNU ?: conditional expression extension, omitting middle operand}}
  (void)(n ?: 1);
  // expected-error@+1 {{used type 'float' where floating point type is not allowed}}
  (void)(x ? 1 : 2);
  // expected-error@+1 {{used type 'struct Point' where arithmetic or pointer type is required}}
  (void)(point ? 1 : 2);
  // expected-warning@+1 {{pointer/integer type mismatch in conditional expression ('__private int *' and 'int')}}
  (void)(n ? p : n);
  // expected-warning@+1 {{pointer type mismatch ('__private int *' and '__private float *')}}
  (void)(n ? p : q);
  // expected-error@+1 {{incompatible operand types ('struct Point' and 'int')}}
  (void)(n ? point : n);
  // expected-error@+1 {{used type '__private int *' where integer or floating point type is required}}
  (void)(i ? p : p);
}
