// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -pedantic

#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
// expected-note@+1 {{previous use is here}}
enum Sound { Red, Green };
// expected-warning@+1 {{enumeration types with a fixed underlying type are a C23 extension}}
enum Fixed : int { Blue };
// expected-warning@+2 {{enumeration types with a fixed underlying type are a C23 extension}}
// expected-error@+1 {{non-integral type 'float' is an invalid underlying type}}
enum Real : float { Grey };
// expected-error@+1 {{use of empty enum}}
enum Empty {};
// expected-error@+1 {{missing ',' between enumerators}}
enum Close { Left Right };
// expected-error@+2 {{declaration of anonymous struct must be a definition}}
// expected-warning@+1 {{declaration does not declare anything}}
struct;
// expected-error@+1 {{use of 'Sound' with tag type that does not match previous declaration}}
union Sound wrong(void);
// expected-warning@+1 {{empty struct is a GNU extension}}
struct Nothing {};
// expected-warning@+1 {{extra ';' inside a struct}}
struct Extra { int a;; };
// expected-error@+2 {{flexible array member 'rest' with type 'int[]' is not at the end of struct}}
// expected-note@+1 {{next field declaration is here}}
struct Flexible { int rest[]; int last; };
// expected-warning@+1 {{anonymous structs are a C11 extension}}
struct Anonymous { struct { int a; }; };
// expected-warning@+1 {{declaration does not declare anything}}
struct Nameless { int; int a; };
// expected-error@+1 {{expected member name or ';' after declaration specifiers}}
struct Number { int , a; };
// expected-warning@+1 {{expected ';' at end of declaration list}}
struct Open { int a };
// expected-error@+1 {{expected ';' at end of declaration list}}
struct Unended { int a int b; };
// expected-error@+1 {{field 'f' declared as a function}}
struct Method { void f(void); };
// expected-error@+2 {{field has incomplete type 'struct Inside'}}
// expected-note@+1 {{definition of 'struct Inside' is not complete until the closing '}'}}
struct Inside { struct Inside self; };
// expected-error@+1 {{field may not be qualified with an address space}}
struct Spaced { global int a; };
// expected-error@+2 {{duplicate member 'a'}}
// expected-note@+1 {{previous declaration is here}}
struct Twice { int a; int a; };
struct Bits {
  int sound : 3, : 0;
  // expected-error@+1 {{bit-field 'real' has non-integral type 'float'}}
  float real : 1;
  // expected-error@+1 {{bit-field 'negative' has negative width (-1)}}
  int negative : -1;
  // expected-error@+1 {{named bit-field 'zero' has zero width}}
  int zero : 0;
  // expected-error@+1 {{width of bit-field 'wide' (33 bits) exceeds the width of its type (32 bits)}}
  int wide : 33;
};
struct Flags { int on : 1; };
void f(struct Flags flags) {
  // expected-error@+1 {{invalid application of 'sizeof' to bit-field}}
  (void)sizeof(flags.on);
  // expected-error@+1 {{address of bit-field requested}}
  (void)&flags.on;
}
