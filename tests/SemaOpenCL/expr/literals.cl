// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir

void f(int n, float x) {
  n = 017 + 0b11 + 0xfUL + '\x41';
  x = 1e3f + 0x1.8p1f + 1.0f16;
  // expected-error@+1 {{invalid digit '9' in octal constant}}
  n = 019;
  // expected-error@+1 {{invalid digit '2' in binary constant}}
  n = 0b12;
  // expected-error@+1 {{invalid digit 'a' in decimal constant}}
  n = 12a;
  // expected-error@+1 {{invalid suffix 'uu' on integer constant}}
  n = 1uu;
  // expected-error@+1 {{exponent has no digits}}
  x = 1e;
  // expected-error@+1 {{hexadecimal floating constant requires an exponent}}
  x = 0x1.8;
  // expected-error@+1 {{half precision constant requires cl_khr_fp16}}
  x = 1.0h;
  // expected-error@+1 {{invalid suffix 'z' on floating constant}}
  x = 1.0z;
  // expected-warning@+1 {{magnitude of floating-point constant too large for type 'float'; maximum is 3.40282347E+38}}
  x = 1e39f;
  // expected-warning@+1 {{magnitude of floating-point constant too small for type 'float'; minimum is 1.40129846E-45}}
  x = 1e-50f;
  // expected-error@+1 {{\x used with no following hex digits}}
  n = '\x';
  // expected-error@+1 {{incomplete universal character name}}
  n = '\u12';
  // expected-warning@+2 {{empty character constant}}
  // expected-error@+1 {{expected expression}}
  n = '';
  // expected-warning@+1 {{multi-character character constant}}
  n = 'ab';
  // expected-warning@+2 {{multi-character character constant}}
  // expected-warning@+1 {{character constant too long for its type}}
  n = 'abcde';
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
  x = 65504.0h;
  // expected-warning@+1 {{magnitude of floating-point constant too large for type 'half'; maximum is 65504}}
  x = 70000.0h;
}
