// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -finclude-default-header -Wsystem-headers -Wno-system-headers

// expected-no-diagnostics
typedef unsigned int uint;
