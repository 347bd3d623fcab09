// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -Wconversion

typedef float float4 __attribute__((ext_vector_type(4)));
enum level { LOW };

void convert(int i, unsigned u, short s, float f, float4 v, enum level e) {
  bool b = f; // expected-warning {{implicit conversion turns floating-point number into integer: 'float' to 'bool'}}
  f = s;
  f = i; // expected-warning {{implicit conversion from 'int' to 'float' may lose precision}}
  v = v * i; // expected-warning {{implicit conversion from 'int' to 'float4' (vector of 4 'float' values) may lose precision}}
  v = v * s;
  u = u + i; // expected-warning {{implicit conversion changes signedness: 'int' to 'unsigned int'}}
  e = f;
}
