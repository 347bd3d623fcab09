// RUN: %clang_cc1 %s -verify -cl-std=CL3.0 -cl-ext=-all,+cl_khr_fp16

// expected-warning@+1 {{unsupported OpenCL extension 'cl_khr_fp64' - ignoring}}
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
// expected-warning@+1 {{OpenCL extension 'cl_no_such_thing' unknown or does not require pragma - ignoring}}
#pragma OPENCL EXTENSION cl_no_such_thing : enable
// expected-warning@+1 {{expected 'enable', 'disable', 'begin' or 'end' - ignoring}}
#pragma OPENCL EXTENSION cl_khr_fp16 : on

// expected-error@+1 {{use of type 'double' requires cl_khr_fp64 and __opencl_c_fp64 support}}
double precise(void);
// expected-warning@+1 {{double precision constant requires cl_khr_fp64 and __opencl_c_fp64, casting to single precision}}
constant float third = 1.0 / 3;
// expected-error@+1 {{use of type '__read_only image2d_t' requires __opencl_c_images support}}
void draw(image2d_t picture);
// expected-error@+1 {{invalid prototype, variadic arguments are not allowed in OpenCL}}
void log_all(int first, ...);
// expected-error@+1 {{pointers to functions are not allowed}}
void call(void (*action)(void));
struct Flags {
  // expected-error@+1 {{bit-fields are not supported in OpenCL}}
  int on : 1;
};

// expected-error@+1 {{loading directly from pointer to type '__global half' requires cl_khr_fp16. Use vector data load builtin functions instead}}
float load(global half *values) { return *values; }
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half load_directly(global half *values) { return *values * 2.0h; }
#pragma OPENCL EXTENSION all : disable
// expected-error@+1 {{declaring function return value of type 'half' is not allowed ; did you forget * ?}}
half again(void);
