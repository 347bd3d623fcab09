// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir

// expected-note@+2 {{'one' declared here}}
// expected-note@+1 {{'one' declared here}}
void one(int a);
// expected-note@+1 {{'printf' declared here}}
int printf(constant char *format, ...);
// expected-note@+2 {{candidate function not viable: requires single argument 'a', but no arguments were provided}}
// expected-note@+1 {{candidate function not viable: requires single argument 'a', but 2 arguments were provided}}
void over(int a) __attribute__((overloadable));
// expected-note@+2 {{candidate function not viable: requires 2 arguments, but 0 were provided}}
// expected-note@+1 {{candidate function not viable: cannot pass pointer to address space '__local' as a pointer to address space '__global' in 1st argument}}
void over(global int *a, int b) __attribute__((overloadable));
int checked(void) __attribute__((warn_unused_result));
int steady(void) __attribute__((const));
void f(int n, local int *l, global int *g) {
  one(n);
  // expected-error@+1 {{called object type 'int' is not a function or function pointer}}
  n();
  // expected-error@+1 {{too few arguments to function call, single argument 'a' was not specified}}
  one();
  // expected-error@+1 {{too many arguments to function call, expected single argument 'a', have 2 arguments}}
  one(n, n);
  // expected-error@+1 {{too few arguments to function call, at least argument 'format' must be specified}}
  printf();
  over(g, n);
  // expected-error@+1 {{no matching function for call to 'over'}}
  over();
  // expected-error@+1 {{no matching function for call to 'over'}}
  over(l, n);
  n = checked() + steady();
  // expected-warning@+1 {{ignoring return value of function declared with 'warn_unused_result' attribute}}
  checked();
  // expected-warning@+1 {{ignoring return value of function declared with const attribute}}
  steady();
  // expected-error@+1 {{too many arguments to function call, expected 1, have 2}}
  n = __builtin_clz(n, n);
  // expected-error@+1 {{taking address of function is not allowed}}
  (void)&one;
}
