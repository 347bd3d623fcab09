// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -Wunused-parameter

// expected-note@+2 {{forward declaration of 'struct Later'}}
// expected-note@+1 {{forward declaration of 'struct Later'}}
struct Later;
void sound(int a, int b);
// expected-error@+2 {{redefinition of parameter 'a'}}
// expected-note@+1 {{previous declaration is here}}
void twice(int a, int a);
// expected-error@+1 {{'void' must be the first and only parameter if specified}}
void late(int a, void);
// expected-error@+1 {{argument may not have 'void' type}}
void named(void a);
// expected-error@+1 {{a parameter list without types is only allowed in a function definition}}
void bare(a, b);
// expected-error@+1 {{function declared in block scope cannot have 'static' storage class}}
void outer(void) { static void inner(void); }
// expected-error@+1 {{return type cannot be qualified with address space}}
global int spaced(void);
// expected-error@+1 {{function cannot be called 'main'}}
int main(void);
void marked(int) __attribute__((overloadable));
// expected-note@+1 {{previous unmarked overload of function is here}}
void marked(float);
// expected-error@+1 {{at most one overload for a given name may lack the 'overloadable' attribute}}
void marked(char);
// expected-note@+1 {{previous unmarked overload of function is here}}
void plain(int);
// expected-error@+1 {{redeclaration of 'plain' must not have the 'overloadable' attribute}}
void plain(int) __attribute__((overloadable));
// expected-note@+1 {{previous overload of function is here}}
void over(int) __attribute__((overloadable));
// expected-error@+1 {{redeclaration of 'over' must have the 'overloadable' attribute}}
void over(int);
// expected-error@+1 {{function definition declared 'typedef'}}
typedef void named_type(void) {}
// expected-error@+1 {{incomplete result type 'struct Later' in function definition}}
struct Later result(void) {}
// expected-error@+2 {{variable has incomplete type '__private struct Later'}}
// expected-warning@+1 {{unused parameter 'later'}}
void incomplete(struct Later later) {}
// expected-warning@+1 {{omitting the parameter name in a function definition is a C23 extension}}
void anonymous(int) {}
// expected-warning@+1 {{a function definition without a prototype is deprecated in all versions of C and is not supported in C23}}
int old(a, b) int a; int b; { return a + b; }
// expected-warning@+1 {{too few arguments in call to 'old'}}
int few(void) { return old(1); }
// expected-error@+3 {{redefinition of parameter 'a'}}
// expected-note@+2 {{previous declaration is here}}
// expected-warning@+1 {{a function definition without a prototype is deprecated in all versions of C and is not supported in C23}}
int again(a) int a; int a; { return a; }
// expected-error@+2 {{parameter named 'b' is missing}}
// expected-warning@+1 {{a function definition without a prototype is deprecated in all versions of C and is not supported in C23}}
int stranger(a) int a; int b; { return a; }
// expected-error@+2 {{parameter 'a' was not declared, defaults to 'int'; ISO C99 and later do not support implicit int}}
// expected-warning@+1 {{a function definition without a prototype is deprecated in all versions of C and is not supported in C23}}
int untyped(a) { return a; }
// expected-error@+1 {{function definition is not allowed here}}
void nests(void) { void inner(void) {} }
// expected-warning@+1 {{unused parameter 'a'}}
void ignores(int a) {}
