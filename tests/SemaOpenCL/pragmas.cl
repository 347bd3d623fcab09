// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -Wunknown-pragmas -Wpedantic-core-features

#pragma OPENCL FP_CONTRACT ON
// expected-warning@+1 {{expected 'ON' or 'OFF' or 'DEFAULT' in pragma}}
#pragma OPENCL FP_CONTRACT SOMETIMES
#pragma clang diagnostic push
#pragma clang diagnostic pop
// expected-warning@+1 {{pragma diagnostic pop could not pop, no matching push}}
#pragma clang diagnostic pop
// expected-warning@+1 {{unknown pragma ignored}}
#pragma nothing
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
// expected-warning@+1 {{expected identifier in '#pragma OPENCL' - ignored}}
#pragma OPENCL EXTENSION : enable
// expected-warning@+1 {{extra tokens at end of '#pragma OPENCL EXTENSION' - ignored}}
#pragma OPENCL EXTENSION cl_khr_fp16 : enable now
// expected-warning@+1 {{missing ':' after 'cl_khr_fp16' - ignoring}}
#pragma OPENCL EXTENSION cl_khr_fp16 enable
// expected-warning@+1 {{expected 'disable' - ignoring}}
#pragma OPENCL EXTENSION all : enable
// expected-warning@+1 {{OpenCL extension 'cl_khr_fp64' is core feature or supported optional core feature - ignoring}}
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
void f(int n) {
#pragma unroll 4
  while (n--) {}
// expected-error@+1 {{invalid argument of type 'float'; expected an integer type}}
#pragma unroll 1.0f
  while (n--) {}
// expected-error@+1 {{invalid value '-1'; must be positive}}
#pragma unroll -1
  while (n--) {}
// expected-warning@+1 {{extra tokens at end of '#pragma nounroll' - ignored}}
#pragma nounroll 1
  while (n--) {}
}
