// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir

int printf(constant char *format, ...) __attribute__((format(printf, 1, 2)));
void f(int n) {
  printf("%d %%", n);
  // expected-warning@+1 {{incomplete format specifier}}
  printf("%d %", n);
  // expected-warning@+1 {{invalid conversion specifier 'y'}}
  printf("%y", n);
  // expected-warning@+1 {{more '%' conversions than data arguments}}
  printf("%d %d", n);
  // expected-warning@+1 {{data argument not used by format string}}
  printf("%d", n, n);
  // expected-warning@+1 {{length modifier 'h' results in undefined behavior or no effect with 's' conversion specifier}}
  printf("%hs", "text");
  // expected-warning@+1 {{length modifier 'hl' results in undefined behavior or no effect with 'f' conversion specifier}}
  printf("%hlf", 1.0f);
}
