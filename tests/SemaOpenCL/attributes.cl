// RUN: %clang_cc1 %s -verify -cl-std=CL2.0

// expected-error@+1 {{attribute 'reqd_work_group_size' can only be applied to an OpenCL kernel function}}
__attribute__((reqd_work_group_size(8, 8, 1))) void helper(void);
// expected-error@+1 {{'reqd_work_group_size' attribute requires exactly 3 arguments}}
kernel __attribute__((reqd_work_group_size(8, 8))) void flat(void);
// expected-error@+1 {{'work_group_size_hint' attribute must be greater than 0}}
kernel __attribute__((work_group_size_hint(8, 0, 1))) void empty(void);
// expected-error@+1 {{a non-vector or non-vectorizable scalar type is an invalid argument to attribute 'vec_type_hint'}}
kernel __attribute__((vec_type_hint(bool))) void hinted(void);
// expected-error@+1 {{'amdgpu_waves_per_eu' attribute argument is invalid: min must not be greater than max}}
kernel __attribute__((amdgpu_waves_per_eu(4, 2))) void waves(void);
// expected-warning@+1 {{unknown attribute 'fastest' ignored}}
kernel __attribute__((fastest)) void unknown(int count) {
  // expected-error@+1 {{'opencl_unroll_hint' attribute requires a positive integral compile time constant expression}}
  __attribute__((opencl_unroll_hint(0))) while (count--) {}
#pragma unroll
  // expected-error@+1 {{expected a for, while, or do-while loop to follow '#pragma unroll'}}
  count++;
}

struct __attribute__((packed)) Tight {
  char tag;
  int value __attribute__((aligned(2)));
};
constant char sizes[sizeof(struct Tight) == 6 ? 1 : -1] = {0};
// expected-error@+1 {{requested alignment is not a power of 2}}
constant int odd __attribute__((aligned(3))) = 0;
