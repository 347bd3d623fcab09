// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir

typedef int Sound __attribute__((ext_vector_type(4)));
// expected-error@+1 {{zero vector size}}
typedef int Zero __attribute__((ext_vector_type(0)));
// expected-error@+1 {{ext_vector_type attribute requires an integer constant}}
typedef int Real __attribute__((ext_vector_type(2.0f)));
// expected-error@+1 {{vector size too large}}
typedef int Huge __attribute__((ext_vector_type(1L << 40)));
// expected-error@+1 {{vector size not an integral multiple of component size}}
typedef int Odd __attribute__((vector_size(6)));
// expected-error@+1 {{invalid vector element type '__private int *'}}
typedef int *Pointers __attribute__((ext_vector_type(2)));
typedef void Function(void);
// expected-error@+1 {{function type may not be qualified with an address space}}
global Function spaced;
// expected-note@+1 {{previously declared 'read_only' here}}
typedef read_only image2d_t Input;
// expected-error@+1 {{multiple access qualifiers}}
void access(write_only Input image);
void f(int *restrict sound, __attribute__((address_space(3))) int *numbered) {
  // expected-error@+1 {{restrict requires a pointer or reference ('int' is invalid)}}
  restrict int plain;
  // expected-error@+1 {{address space is negative}}
  __attribute__((address_space(-1))) int *negative;
  // expected-error@+1 {{address space is larger than the maximum supported (8388581)}}
  __attribute__((address_space(99999999))) int *large;
  // expected-warning@+1 {{multiple identical address spaces specified for type}}
  local local int *twice;
  // expected-warning@+1 {{duplicate 'const' declaration specifier}}
  const const int constant_twice = 0;
}
