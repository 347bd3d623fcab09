// RUN: %clang_cc1 %s -verify -cl-std=CL2.0

int counter;
// expected-error@+1 {{program scope variable must reside in global or constant address space}}
local int shared;

void mix(global int *out, local int *scratch, constant int *table) {
  static int calls;
  int *any = out;
  any = scratch;
  // expected-error@+1 {{assigning '__constant int *__private' to '__generic int *__private' changes address space of pointer}}
  any = table;
  // expected-error@+1 {{assigning '__generic int *__private' to '__global int *__private' changes address space of pointer}}
  out = any;
  out = (global int *)any;
  out = to_global(any);
  // expected-error@+1 {{assigning '__local int *' to '__global int *__private' changes address space of pointer}}
  out = to_local(any);
  // expected-error@+1 {{invalid argument 'table' to function: 'to_global', expecting a generic pointer argument}}
  out = to_global(table);
}
