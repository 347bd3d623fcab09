// RUN: %clang_cc1 %s -verify -Wmissing-prototypes

void declared(void);
void declared(void) {}
kernel void entry(void) {}
// expected-warning@+2 {{no previous prototype for function 'sudden'}}
// expected-note@+1 {{declare 'static' if the function is not intended to be used outside of this translation unit}}
void sudden(void) {}
