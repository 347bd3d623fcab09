// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -pedantic

enum Day { Mon, Tue, Wed, Thu, Fri };
void nothing(void);
void f(int n, float x, enum Day day) {
  for (n = 0; n < 2; n++) continue;
  // expected-warning@+2 {{expression result unused}}
  // expected-warning@+1 {{expression result unused}}
  for (n; n < 2; n + 1) {}
  // expected-error@+1 {{'continue' statement not in loop statement}}
  continue;
  // expected-error@+1 {{'case' statement not in switch statement}}
  case 1:;
  // expected-error@+1 {{statement requires expression of integer type ('float' invalid)}}
  switch (x) {}
  // expected-warning@+1 {{case ranges are a C2y extension}}
  switch (n) { case 1 ... 2: break; }
  // expected-error@+2 {{multiple default labels in one switch}}
  // expected-note@+1 {{previous case defined here}}
  switch (n) { default: break; default: break; }
  // expected-warning@+1 {{no case matching constant switch condition '3'}}
  switch (3) { case 1: break; }
  // expected-warning@+1 {{4 enumeration values not handled in switch: 'Tue', 'Wed', 'Thu'...}}
  switch (day) { case Mon: break; }
  goto twice;
  // expected-note@+1 {{previous definition is here}}
  twice: n++;
  // expected-error@+1 {{redefinition of label 'twice'}}
  twice: n++;
  // expected-warning@+1 {{label followed by a declaration is a C23 extension}}
  declares: int late;
  // expected-warning@+1 {{label at end of compound statement is a C23 extension}}
  { last: }
}
// expected-error@+1 {{expected '(' after 'while'}}
void unopened(int n) { while n; }
// expected-error@+1 {{extraneous ')' after condition, expected a statement}}
void overclosed(int n) { if (n)) {} }
// expected-error@+1 {{expected '(' after 'for'}}
void unopened_for(int n) { for n; }
// expected-error@+1 {{expected ';' in 'for' statement specifier}}
void unparted(int n) { for (n = 0; n < 2) {} }
// expected-error@+2 {{expected 'while' in do/while loop}}
// expected-note@+1 {{to match this 'do'}}
void unended(int n) { do {} until (n); }
// expected-warning@+1 {{function 'stops' declared 'noreturn' should not return}}
__attribute__((noreturn)) void stops(void) { return; }
// expected-error@+1 {{non-void function 'valued' should return a value}}
int valued(void) { return; }
// expected-warning@+1 {{void function 'passes' should not return void expression}}
void passes(void) { return nothing(); }
// expected-error@+1 {{void function 'gives' should not return a value}}
void gives(void) { return 1; }
// expected-warning@+1 {{address of stack memory associated with local variable 'n' returned}}
int *leaks(void) { int n; return &n; }
