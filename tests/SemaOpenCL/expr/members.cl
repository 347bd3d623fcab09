// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir

// expected-note@+2 {{forward declaration of 'struct Later'}}
// expected-note@+1 {{forward declaration of 'struct Later'}}
struct Later;
struct Point { int x; };
void f(int n, int *p, struct Point point, struct Point *at, struct Later *later) {
  // expected-note@+1 {{array 'pair' declared here}}
  int pair[2];
  n = pair[1] + 0[p] + point.x + at->x;
  // expected-error@+1 {{subscripted value is not an array, pointer, or vector}}
  n = n[0];
  // expected-error@+1 {{array subscript is not an integer}}
  n = p[1.0f];
  // expected-error@+1 {{subscript of pointer to incomplete type '__private struct Later'}}
  (void)later[0];
  // expected-warning@+1 {{array index -1 is before the beginning of the array}}
  n = pair[-1];
  // expected-error@+1 {{member reference base type '__private int' is not a structure or union}}
  n = n.x;
  // expected-error@+1 {{member reference type '__private struct Point *__private' is a pointer; did you mean to use '->'?}}
  n = at.x;
  // expected-error@+1 {{member reference type 'struct Point' is not a pointer; did you mean to use '.'?}}
  n = point->x;
  // expected-error@+1 {{member reference type 'int' is not a pointer}}
  n = n->x;
  // expected-error@+1 {{member reference base type '__private int' is not a structure or union}}
  n = p->x;
  // expected-error@+1 {{incomplete definition of type '__private struct Later'}}
  n = later->x;
}
