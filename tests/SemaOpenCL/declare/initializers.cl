// RUN: %clang_cc1 %s -verify -triple spir -pedantic

struct Point { int x, y; };
void f(int n) {
  struct Point sound = {.x = 1, .y = 2};
  int list[3] = {[2] = 1};
  char text[3] = "abc";
  // expected-warning@+1 {{use of an empty initializer is a C23 extension}}
  struct Point empty = {};
  // expected-warning@+1 {{use of GNU old-style field designator extension}}
  struct Point gnu = {x: 1};
  // expected-error@+1 {{array designator cannot initialize non-array type '__private struct Point'}}
  struct Point indexed = {[0] = 1};
  // expected-error@+1 {{array designator value '-1' is negative}}
  int before[3] = {[-1] = 1};
  // expected-error@+1 {{array designator index (3) exceeds array bounds (3)}}
  int after[3] = {[3] = 1};
  // expected-error@+1 {{field designator cannot initialize a non-struct, non-union type '__private int[3]'}}
  int named[3] = {.x = 1};
  // expected-error@+1 {{expected '=' or another designator}}
  struct Point bare = {.x 1};
  // expected-warning@+1 {{too many braces around scalar initializer}}
  int deep = {{1}};
  // expected-warning@+1 {{braces around scalar initializer}}
  int inner[2] = {{1}, 2};
  // expected-error@+1 {{array initializer must be an initializer list}}
  int scalar[2] = 1;
  // expected-error@+1 {{array initializer must be an initializer list or string literal}}
  char letters[2] = n;
  // expected-warning@+1 {{initializer-string for char array is too long}}
  char tight[2] = "abc";
}
