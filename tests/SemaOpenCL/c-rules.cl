// RUN: %clang_cc1 %s -verify

enum Side { LEFT, RIGHT };
struct Point {
  int x, y;
};
// expected-note@+3 {{'area' declared here}}
// expected-note@+2 {{passing argument to parameter 'width' here}}
// expected-note@+1 {{previous declaration is here}}
int area(int width, int height);

int falls_off(enum Side side) {
  // expected-warning@+1 {{enumeration value 'RIGHT' not handled in switch}}
  switch (side) {
  case LEFT:
    return 1;
  }
// expected-warning@+1 {{non-void function does not return a value in all control paths}}
}

void expressions(struct Point point, global const int *in, global float *out) {
  // expected-note@+1 {{variable 'fixed' declared const here}}
  const int fixed = 2;
  // expected-error@+4 {{variable length arrays are not supported in OpenCL}}
  // expected-note@+3 {{'counter' declared here}}
  // expected-note@+2 {{previous definition is here}}
  // expected-note@+1 {{array 'row' declared here}}
  int row[fixed * 2], counter, sized[point.x];
  // expected-warning@+1 {{array index 4 is past the end of the array (that has type '__private int[4]')}}
  row[4] = 0;
  // expected-error@+1 {{too few arguments to function call, expected 2, have 1}}
  area(1);
  // expected-error@+2 {{no member named 'z' in 'struct Point'}}
  // expected-error@+1 {{use of undeclared identifier 'countr'; did you mean 'counter'?}}
  point.z = countr;
  // expected-error@+1 {{cannot assign to variable 'fixed' with const-qualified type 'const __private int'}}
  fixed = 3;
  // expected-error@+1 {{incompatible pointer types assigning to '__global float *__private' from 'const __global int *__private'}}
  out = in;
  // expected-warning@+1 {{implicit conversion from 'int' to 'char' changes value from 300 to 44}}
  char small = 300;
  // expected-warning@+3 {{using the result of an assignment as a condition without parentheses}}
  // expected-note@+2 {{place parentheses around the assignment to silence this warning}}
  // expected-note@+1 {{use '==' to turn this assignment into an equality comparison}}
  if (point.x = 1)
    // expected-warning@+2 {{equality comparison result unused}}
    // expected-note@+1 {{use '=' to turn this equality comparison into an assignment}}
    point.x == 2;
  // expected-error@+2 {{passing '__private struct Point' to parameter of incompatible type 'int'}}
  // expected-warning@+1 {{division by zero is undefined}}
  area(point, 1 / 0);
  // expected-warning@+2 {{excess elements in struct initializer}}
  // expected-error@+1 {{field designator 'w' does not refer to any field in type '__private struct Point'}}
  struct Point extra = {1, 2, 3}, named = {.y = 1, .w = 2};
  // expected-error@+1 {{redefinition of 'row' with a different type: '__private int' vs '__private int[4]'}}
  int row;
  // expected-error@+1 {{'break' statement not in loop or switch statement}}
  break;
  // expected-error@+1 {{use of undeclared label 'nowhere'}}
  goto nowhere;
}

// expected-error@+1 {{conflicting types for 'area'}}
float area(int width, int height);
void syntax(int value) {
  // expected-error@+2 {{expected ')'}}
  // expected-note@+1 {{to match this '('}}
  value = (1 + 2;
  // expected-error@+1 {{expected ';' after expression}}
  value = 1
}

void labels(int x) {
  enum { ONE = 1 };
  switch (x) {
  case 1 ... 3: // expected-error {{duplicate case value '2'}}
  case 2:; // expected-note {{previous case defined here}}
  }
  switch (x) {
  case ONE: // expected-note {{previous case defined here}}
  case 1:; // expected-error {{duplicate case value: 'ONE' and '1' both equal '1'}}
  }
  int fixed[static 2]; // expected-error {{'static' used in array declarator outside of function prototype}}
  x = '\x100'; // expected-error {{hex escape sequence out of range}}
  x = '\400'; // expected-error {{octal escape sequence out of range}}
  struct { int count, rest[]; } open = {1, {2}}; // expected-error {{initialization of flexible array member is not allowed}} // expected-note {{initialized flexible array member 'rest' is here}}
}
extern constant int shared; // expected-note {{previous declaration is here}}
static constant int shared = 1; // expected-error {{static declaration of 'shared' follows non-static declaration}}
void defaults(int x = 1); // expected-error {{C does not support default arguments}}
void qualified(const void); // expected-error {{'void' as parameter must not have type qualifiers}}
#define defined 1 // expected-error {{'defined' cannot be used as a macro name}}
