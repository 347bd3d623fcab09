// RUN: %clang_cc1 %s -verify -cl-std=CL1.1 -triple spir -pedantic

struct Point { int x; };
void f(void) {
  unsigned long int sound;
  // expected-error@+1 {{cannot combine with previous 'int' declaration specifier}}
  int float mixed;
  // expected-error@+1 {{'float' cannot be signed or unsigned}}
  unsigned float sign;
  // expected-error@+1 {{'short char' is invalid}}
  short char width;
  // expected-error@+1 {{must use 'struct' tag to refer to type 'Point'}}
  Point untagged;
  // expected-error@+1 {{use of undeclared identifier 'Unknown'}}
  Unknown unknown;
  // expected-error@+1 {{OpenCL C version 1.1 does not support the 'static' storage class specifier}}
  static int kept;
  // expected-warning@+1 {{Clang permits use of type 'double' regardless pragma if 'cl_khr_fp64' is supported}}
  double wide;
  // expected-error@+1 {{expected expression}}
  (void)sizeof(inline int);
  // expected-error@+1 {{expected expression}}
  (void)sizeof(typedef int);
  // expected-error@+1 {{type name requires a specifier or qualifier}}
  struct { *p; } nothing;
  // expected-error@+2 {{type name does not allow function specifier to be specified}}
  // expected-error@+1 {{OpenCL C version 1.1 does not support the 'static' storage class specifier}}
  struct { inline int a; static int b; } fields;
}
// expected-error@+1 {{type name does not allow storage class to be specified}}
struct Stored { typedef int a; };
// expected-error@+1 {{invalid storage class specifier in function declarator}}
void parameter(typedef int n);
// expected-error@+1 {{unknown type name 'Unknown'}}
Unknown returned(void);
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : enable
// expected-error@+2 {{cannot combine with previous 'static' declaration specifier}}
// expected-error@+1 {{variable in constant address space must be initialized}}
static extern constant int both;
