// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -pedantic

typedef int int4 __attribute__((ext_vector_type(4)));
typedef float float4 __attribute__((ext_vector_type(4)));
typedef int Narrow __attribute__((vector_size(8)));
typedef int Wide __attribute__((vector_size(16)));
// expected-note@+2 {{forward declaration of 'struct Later'}}
// expected-note@+1 {{forward declaration of 'struct Later'}}
struct Later;
// expected-note@+2 {{non-static data member 'id' declared const here}}
// expected-note@+1 {{data member 'id' declared const here}}
struct Fixed { const int id; };
void f(int n, int *p, float *q, global int *g, global half *h, int4 i, float4 x, void *any, struct Later *later, struct Fixed fixed, Narrow narrow, Wide wide, image2d_t image) {
  // expected-warning@+1 {{self-comparison always evaluates to false}}
  n = (p - p) + (p == 0) + (p < p);
  // expected-error@+3 {{^^ is a reserved operator in OpenCL}}
  // expected-error@+2 {{type name requires a specifier or qualifier}}
  // expected-error@+1 {{expected expression}}
  n = n ^^ n;
  // expected-error@+1 {{assigning directly to pointer to type 'half' requires cl_khr_fp16. Use vector data store builtin functions instead}}
  *h = 1;
  // expected-warning@+1 {{overflow in expression; result is -2'147'483'648 with type 'int'}}
  n = 2147483647 + 1;
  // expected-error@+1 {{'__private int *' and '__private float *' are not pointers to compatible types}}
  n = p - q;
  // expected-error@+1 {{arithmetic operation with operands of type  ('__private int *' and '__global int *') which are pointers to non-overlapping address spaces}}
  n = p - g;
  // expected-warning@+1 {{comparison of distinct pointer types ('__private int *' and '__private float *')}}
  n = p == q;
  // expected-warning@+1 {{comparison between pointer and integer ('__private int *' and 'int')}}
  n = p == 1;
  // expected-warning@+1 {{ordered comparison between pointer and zero ('__private int *' and 'int') is an extension}}
  n = p < 0;
  // expected-warning@+1 {{ordered comparison between pointer and integer ('__private int *' and 'int')}}
  n = p < n;
  i = i << i;
  // expected-error@+1 {{used type 'float4' (vector of 4 'float' values) where integer is required}}
  i = i << x;
  // expected-error@+1 {{cannot convert between vector type 'Narrow' (vector of 2 'int' values) and vector type 'Wide' (vector of 4 'int' values) as implicit conversion would cause truncation}}
  wide = wide + narrow;
  // expected-error@+1 {{cannot convert between vector type 'Narrow' (vector of 2 'int' values) and vector type 'int4' (vector of 4 'int' values) as implicit conversion would cause truncation}}
  i = i + narrow;
  // expected-error@+1 {{cannot convert between vector and non-scalar values ('int4' (vector of 4 'int' values) and '__private int *')}}
  i = i + p;
  // expected-error@+1 {{invalid operands to binary expression ('__private __read_only image2d_t' and '__private __read_only image2d_t')}}
  n = image + image;
  // expected-error@+1 {{indirection requires pointer operand ('int' invalid)}}
  n = *n;
  // expected-error@+1 {{cannot take the address of an rvalue of type 'int'}}
  p = &(n + 1);
  // expected-warning@+1 {{arithmetic on a pointer to void is a GNU extension}}
  any++;
  // expected-error@+1 {{arithmetic on a pointer to an incomplete type '__private struct Later'}}
  later++;
  // expected-error@+1 {{assignment to cast is illegal, lvalue casts are not supported}}
  (long)n = 1;
  // expected-error@+1 {{expression is not assignable}}
  n + 1 = 2;
  // expected-error@+1 {{cannot assign to non-static data member 'id' with const-qualified type 'const int'}}
  fixed.id = 1;
  // expected-error@+1 {{cannot assign to variable 'fixed' with const-qualified data member 'id'}}
  fixed = fixed;
  n = sizeof(int) + vec_step(i);
  // expected-error@+1 {{expected parentheses around type name in sizeof expression}}
  n = sizeof int;
  // expected-error@+1 {{invalid application of 'sizeof' to a void type}}
  n = sizeof(void);
  // expected-error@+1 {{invalid application of 'sizeof' to an incomplete type '__private struct Later'}}
  n = sizeof(*later);
  // expected-error@+1 {{taking address of function is not allowed}}
  n = sizeof(f);
  // expected-error@+1 {{'vec_step' requires built-in scalar or vector type, '__private int *__private' invalid}}
  n = vec_step(p);
}
