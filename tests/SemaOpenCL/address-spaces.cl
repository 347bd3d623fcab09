// RUN: %clang_cc1 %s -verify

// expected-error@+1 {{program scope variable must reside in constant address space}}
int counter;
// expected-error@+1 {{variable in constant address space must be initialized}}
constant int limit;
constant int table[] = {1, 2};

// expected-note@+1 {{passing argument to parameter 'out' here}}
void fill(global int *out);
// expected-error@+1 {{parameter may not be qualified with an address space}}
void helper(local int size) {
  // expected-error@+1 {{non-kernel function variable cannot be declared in local address space}}
  local int shared;
  // expected-error@+1 {{variables in function scope cannot be declared static}}
  static int calls;
}

// expected-error@+1 {{pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space}}
kernel void spaces(global int *out, local int *scratch, global int *private *nested) {
  // expected-error@+1 {{'__local' variable cannot have an initializer}}
  local int zeroed = 0;
  // expected-error@+1 {{function scope variable cannot be declared in global address space}}
  global int stray;
  {
    // expected-error@+1 {{variables in the local address space can only be declared in the outermost scope of a kernel function}}
    local int inner;
  }
  // expected-error@+1 {{assigning '__local int *__private' to '__global int *__private' changes address space of pointer}}
  out = scratch;
  // expected-error@+1 {{passing '__local int *__private' to parameter of type '__global int *' changes address space of pointer}}
  fill(scratch);
  // expected-error@+1 {{casting '__constant int *' to type '__global int *' changes address space of pointer}}
  out = (global int *)table;
  // expected-error@+2 {{comparison between  ('__global int *' and '__local int *') which are pointers to non-overlapping address spaces}}
  // expected-error@+1 {{read-only variable is not assignable}}
  table[0] = out == scratch;
  // expected-error@+1 {{conditional operator with the second and third operands of type  ('__global int *' and '__local int *') which are pointers to non-overlapping address spaces}}
  out = *out ? out : scratch;
  // expected-error@+1 {{initializing '__local int *__private *__private' with an expression of type '__global int *__private *__private' changes address space of nested pointer}}
  local int **other = nested;
  // expected-error@+1 {{multiple address spaces specified for type}}
  global local int *both;
  // expected-error@+1 {{initializing '__private char *__private' with an expression of type '__constant char *' changes address space of pointer}}
  char *text = "constant";
  // expected-error@+1 {{OpenCL C version 1.2 does not support the 'generic' type qualifier}}
  generic int *any;
}
