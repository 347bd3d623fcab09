// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -triple spir64

typedef int int2 __attribute__((ext_vector_type(2)));
typedef int Narrow __attribute__((vector_size(8)));
typedef int Wide __attribute__((vector_size(16)));
// expected-note@+2 {{forward declaration of 'struct Later'}}
// expected-note@+1 {{forward declaration of 'struct Later'}}
struct Later;
struct Point { int x; };
union Either { int i; float x; };
void f(int n, float x, int *p, struct Point point, int2 i, Narrow narrow, global int **nested) {
  (void)(struct Point){1};
  // expected-error@+1 {{variable has incomplete type 'struct Later'}}
  (void)(struct Later){1};
  // expected-error@+1 {{compound literal in function scope may not be qualified with an address space}}
  (void)(global struct Point){1};
  // expected-error@+1 {{cast to incomplete type 'struct Later'}}
  (void)(struct Later)n;
  (void)(event_t)0;
  // expected-error@+1 {{cannot cast non-zero value '1' to 'event_t'}}
  (void)(event_t)1;
  (void)(union Either)n;
  // expected-error@+1 {{cast to union type from type '__generic int *' not present in union}}
  (void)(union Either)p;
  // expected-error@+1 {{used type 'struct Point' where arithmetic or pointer type is required}}
  (void)(struct Point)n;
  // expected-error@+1 {{operand of type 'struct Point' where arithmetic or pointer type is required}}
  (void)(int)point;
  (void)(long)narrow;
  // expected-error@+1 {{invalid conversion between vector type 'int2' (vector of 2 'int' values) and scalar type '__generic int *'}}
  (void)(int2)p;
  // expected-error@+1 {{invalid conversion between vector type 'Wide' (vector of 4 'int' values) and 'Narrow' (vector of 2 'int' values) of different size}}
  (void)(Wide)narrow;
  // expected-error@+1 {{invalid conversion between vector type 'Narrow' (vector of 2 'int' values) and integer type 'int' of different size}}
  (void)(int)narrow;
  // expected-error@+1 {{operand of type 'float' cannot be cast to a pointer type}}
  (void)(int *)x;
  // expected-error@+1 {{pointer cannot be cast to type 'float'}}
  (void)(float)p;
  // expected-error@+1 {{casting to type 'half' is not allowed}}
  (void)(half)x;
  // expected-warning@+1 {{casting '__global int *__generic *' to type '__local int *__generic *' discards qualifiers in nested pointer types}}
  (void)(local int **)nested;
  (void)(int *)(long)p;
  // expected-warning@+1 {{cast to smaller integer type 'int' from '__generic int *'}}
  (void)(int)p;
  // expected-warning@+1 {{cast to '__generic int *' from smaller integer type 'int'}}
  (void)(int *)n;
}
