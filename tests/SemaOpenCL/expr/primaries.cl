// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -pedantic

typedef int Count;
// expected-warning@+2 {{use of GNU statement expression extension}}
// expected-error@+1 {{statement expression not allowed at file scope}}
constant int outside = ({ 1; });
void f(int n) {
  // expected-error@+1 {{unexpected type name 'Count': expected expression}}
  n = Count + 1;
  // expected-warning@+1 {{'_Generic' is a C11 extension}}
  n = _Generic(n, int: 1, default: 2);
  // expected-warning@+2 {{'_Generic' is a C11 extension}}
  // expected-error@+1 {{controlling expression type 'int' not compatible with any generic association type}}
  n = _Generic(n, float: 1);
  // expected-warning@+1 {{use of GNU statement expression extension}}
  n = ({ 1; });
  // expected-error@+2 {{integer constant expression must have integer type, not 'float'}}
  // expected-error@+1 {{expression is not an integer constant expression}}
  enum { Sound = 1 + 1, Real = 1.5f, Unknown = n };
  // expected-error@+1 {{unexpected ';' before ')'}}
  n = (n;);
  // expected-error@+1 {{extraneous ')' before ';'}}
  n = 1);
  // expected-error@+3 {{expected ':'}}
  // expected-note@+2 {{to match this '?'}}
  // expected-error@+1 {{expected expression}}
  n = n ? 1;
}
