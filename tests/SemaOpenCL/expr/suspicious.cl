// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir

void f(int n, int m, constant char *text) {
  int a[2], b[2];
  n = (n < m) && (!n) == m && (n & 4);
  // expected-warning@+1 {{left operand of comma operator has no effect}}
  n = (m, n);
  // expected-warning@+2 {{equality comparison result unused}}
  // expected-note@+1 {{use '=' to turn this equality comparison into an assignment}}
  n == 1;
  // expected-warning@+2 {{inequality comparison result unused}}
  // expected-note@+1 {{use '|=' to turn this inequality comparison into an or-assignment}}
  n != 1;
  // expected-warning@+1 {{address of array 'a' will always evaluate to 'true'}}
  if (a) {}
  // expected-warning@+3 {{equality comparison with extraneous parentheses}}
  // expected-note@+2 {{remove extraneous parentheses around the comparison to silence this warning}}
  // expected-note@+1 {{use '=' to turn this equality comparison into an assignment}}
  if ((n == 1)) {}
  // expected-error@+2 {{chained comparison 'X < Y < Z' does not behave the same as a mathematical expression}}
  // expected-warning@+1 {{result of comparison of constant 2 with boolean expression is always true}}
  n = 0 < n < 2;
  // expected-warning@+3 {{logical not is only applied to the left hand side of this comparison}}
  // expected-note@+2 {{add parentheses after the '!' to evaluate the comparison first}}
  // expected-note@+1 {{add parentheses around left hand side expression to silence this warning}}
  n = !n == m;
  // expected-warning@+3 {{use of logical '&&' with constant operand}}
  // expected-note@+2 {{use '&' for a bitwise operation}}
  // expected-note@+1 {{remove constant to silence this warning}}
  n = n && 4;
  // expected-warning@+1 {{array comparison always evaluates to false}}
  n = a == b;
  // expected-warning@+1 {{result of comparison against a string literal is unspecified (use an explicit string comparison function instead)}}
  n = text == "word";
  // expected-warning@+1 {{comparison of address of 'm' equal to a null pointer is always false}}
  n = &m == 0;
}
