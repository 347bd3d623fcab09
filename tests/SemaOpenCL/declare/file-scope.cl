// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -pedantic

// expected-note@+1 {{previous definition is here}}
typedef int Count;
// expected-warning@+3 {{redefinition of typedef 'Count' is a C11 feature}}
// expected-note@+2 {{previous definition is here}}
// expected-note@+1 {{previous definition is here}}
typedef int Count;
// expected-error@+1 {{typedef redefinition with different types ('float' vs 'int')}}
typedef float Count;
// expected-error@+1 {{redefinition of 'Count' as different kind of symbol}}
void Count(void);
// expected-warning@+1 {{typedef requires a name}}
typedef int;
// expected-warning@+1 {{declaration does not declare anything}}
int;
// expected-warning@+1 {{extra ';' outside of a function}}
;
// expected-error@+1 {{extraneous closing brace ('}')}}
}
// expected-error@+1 {{'inline' can only appear on functions}}
inline constant int variable = 0;
// expected-warning@+1 {{'_Static_assert' is a C11 extension}}
_Static_assert(sizeof(int) == 4, "sound");
// expected-warning@+2 {{'_Static_assert' is a C11 extension}}
// expected-error@+1 {{static assertion failed due to requirement '!sizeof(int)': empty}}
_Static_assert(!sizeof(int), "empty");
// expected-warning@+2 {{'_Static_assert' is a C11 extension}}
// expected-error@+1 {{static assertion failed: never}}
_Static_assert(0, "never");
int seed(void);
// expected-warning@+2 {{'_Static_assert' is a C11 extension}}
// expected-error@+1 {{static assertion expression is not an integral constant expression}}
_Static_assert(seed(), "unknown");
// expected-error@+1 {{expected function body after function declarator}}
void body(void) 5;
// expected-error@+1 {{expected ';' after top level declarator}}
constant int first = 1
constant int second = 2;
void f(void) {
  // expected-error@+1 {{expected ';' at end of declaration}}
  int third = 3
  int fourth = 4;
}
