// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -triple spir -Wunused

void f(int n) {
  // expected-warning@+1 {{unused variable 'idle'}}
  int used = n, idle;
  goto reached;
  reached: n += used;
  // expected-warning@+1 {{unused label 'never'}}
  never: n++;
}
// expected-error@+1 {{non-void block does not return a value}}
void silent(void) { (void)^int {}; }
