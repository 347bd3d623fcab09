// RUN: %clang_cc1 %s -verify=expected,old -I %S/Inputs
// RUN: %clang_cc1 %s -verify=expected,new -I %S/Inputs -cl-std=CL2.0

constant int a = first; // expected-error {{'first'}}
constant int b = one + two; // expected-error 2 {{undeclared}} expected-warning 0+ {{never said}}
constant int c = three + four; // expected-error 1-3 {{undeclared}}
constant int d = fifth;
// expected-error@-1 {{'fifth'}} expected-error@9 {{'sixth'}}
constant int e = sixth;
constant int f = seventh; // #marked
/* expected-error@#marked {{'seventh'}}
   expected-error-re@* {{identifier '{{eigh+th|ninth}}'}} */
constant int g = eighth;

// expected-error@broken.h:1 {{'missing_there'}}
#include "broken.h"

global int variable; // old-error {{must reside in constant address space}}
#if 0
// expected-error {{a skipped directive does not count}}
#endif
