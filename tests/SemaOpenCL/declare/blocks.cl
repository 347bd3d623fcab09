// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -triple spir

typedef void (^Task)(void);
// expected-warning@+1 {{'nosvm' attribute is deprecated and ignored in OpenCL C version 2.0}}
constant int hint __attribute__((nosvm)) = 0;
// expected-error@+1 {{block pointer to non-function type is invalid}}
int (^number);
// expected-error@+1 {{invalid block variable declaration - using 'extern' storage class is disallowed}}
extern Task elsewhere;
// expected-error@+1 {{invalid block variable declaration - must be initialized}}
Task unset;
// expected-error@+1 {{missing actual type specifier for pipe}}
void typeless(read_only pipe p);
// expected-error@+1 {{pipes packet types cannot be of reference type}}
void nested(read_only pipe int p, pipe void *q);
// expected-error@+1 {{the '__global event_t' type cannot be used to declare a program scope variable}}
event_t event;
void f(int n) {
  Task first = ^{ return; }, second = ^{ (void)n; };
  // expected-error@+1 {{the __block storage type is not permitted}}
  __block int shared;
  // expected-error@+2 {{block type cannot be used as expression in ternary expression in OpenCL}}
  // expected-error@+1 {{block type cannot be used as expression in ternary expression in OpenCL}}
  (void)(n ? first : second);
  // expected-error@+1 {{taking address of a capture is not allowed}}
  Task address = ^{ (void)&n; };
  // expected-error@+1 {{incompatible block pointer types initializing '__private Task' (aka 'void (__generic ^const __private)(void)') with an expression of type 'void (^)(__private int)'}}
  Task wrong = ^(int x) {};
  int (^sound)(void) = ^{ if (n) return 1; return 2; };
  // expected-error@+1 {{return type 'float' must match previous return type 'int' when block literal has unspecified explicit return type}}
  int (^mixed)(void) = ^{ if (n) return 1; return 2.0f; };
  // expected-error@+1 {{non-void block should return a value}}
  int (^bare)(void) = ^int { return; };
  // expected-error@+1 {{void block should not return a value}}
  Task valued = ^void { return 1; };
  }
