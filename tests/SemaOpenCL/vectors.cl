// RUN: %clang_cc1 %s -verify -finclude-default-header -fdeclare-opencl-builtins

void components(float4 colour, int3 cell) {
  colour.zx = colour.hi;
  // expected-error@+1 {{vector is not assignable (contains duplicate components)}}
  colour.xx = colour.lo;
  // expected-error@+1 {{vector component access exceeds type '__private int3' (vector of 3 'int' values)}}
  cell.w = 1;
  // expected-error@+1 {{illegal vector component name 'q'}}
  cell.xq = 1;
  // expected-warning@+1 {{vector component name 'r' is a feature from OpenCL version 3.0 onwards}}
  colour.rg = colour.s01;
  // expected-error@+1 {{address of vector element requested}}
  float *lane = &colour.x;
  // expected-error@+1 {{vector component access has invalid length 5; supported lengths are: 1,2,3,4,8,16}}
  colour.xyzxy;
}

void literals(float2 pair) {
  float4 full = (float4)(pair, 1, 2), splat = (float4)(1);
  // expected-error@+1 {{too few elements in vector initialization (expected 4 elements, have 3)}}
  float4 few = (float4)(pair, 1);
  // expected-error@+1 {{too many elements in vector initialization (expected 4 elements, have 5)}}
  float4 many = (float4)(pair, pair, 1);
  // expected-error@+1 {{initializing 'int' with an expression of incompatible type '__private float2' (vector of 2 'float' values)}}
  int4 mixed = (int4)(pair, 1, 2);
}

void operators(float4 colour, int4 mask, char2 bytes) {
  mask = colour < 0.5f && mask.x;
  colour = mask ? colour : 0;
  // expected-error@+1 {{implicit conversions between vector types ('float4' (vector of 4 'float' values) and 'int4' (vector of 4 'int' values)) are not permitted}}
  colour = colour + mask;
  // expected-error@+1 {{invalid conversion between ext-vector type 'float4' (vector of 4 'float' values) and 'int4' (vector of 4 'int' values)}}
  colour = (float4)mask;
  // expected-error@+1 {{scalar operand type has greater rank than the type of the vector element. ('int4' (vector of 4 'int' values) and 'float')}}
  mask = mask * 0.5f;
  // expected-error@+1 {{scalar operand type has greater rank than the type of the vector element. ('char2' (vector of 2 'char' values) and 'int')}}
  bytes = bytes + 1;
  // expected-error@+1 {{cannot increment value of type '__private float4' (vector of 4 'float' values)}}
  colour++;
  // expected-error@+1 {{requested shift is a vector of type '__private int4' (vector of 4 'int' values) but the first operand is not a vector ('int')}}
  mask = 1 << mask;
  // expected-error@+1 {{vector operands do not have the same number of elements ('int4' (vector of 4 'int' values) and 'char2' (vector of 2 'char' values))}}
  mask = mask << bytes;
  // expected-error@+1 {{vector condition type '__private char4' (vector of 4 'char' values) and result type 'float4' (vector of 4 'float' values) do not have elements of the same size}}
  colour = bytes.xxyy ? colour : colour;
  // expected-error@+1 {{statement requires expression of scalar type ('int4' (vector of 4 'int' values) invalid)}}
  if (mask)
    return;
}
