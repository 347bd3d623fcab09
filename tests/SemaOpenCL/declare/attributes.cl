// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple amdgcn -pedantic

void quiet(void) __attribute__((convergent, cold, section("text")));
// expected-warning@+2 {{[[]] attributes are a C23 extension}}
// expected-note@+1 {{'old' has been explicitly marked deprecated here}}
[[deprecated]] void old(void);
// expected-warning@+1 {{'old' is deprecated}}
void calls(void) { old(); }
// expected-error@+1 {{'convergent' attribute takes no arguments}}
void a(void) __attribute__((convergent(1)));
// expected-error@+2 {{'cold' and 'hot' attributes are not compatible}}
// expected-note@+1 {{conflicting attribute is here}}
void b(void) __attribute__((hot, cold));
// expected-error@+1 {{expected string literal as argument of 'section' attribute}}
void c(void) __attribute__((section(1)));
// expected-warning@+1 {{'pure' attribute on function returning 'void'; attribute ignored}}
void d(void) __attribute__((pure));
// expected-warning@+1 {{'convergent' attribute only applies to functions}}
constant int e __attribute__((convergent)) = 0;
// expected-warning@+1 {{'packed' attribute ignored}}
constant int f __attribute__((packed)) = 0;
// expected-error@+1 {{attribute 'nosvm' is supported in the OpenCL version 2.0 onwards}}
constant int g __attribute__((nosvm)) = 0;
// expected-error@+1 {{'opencl_unroll_hint' attribute cannot be applied to a declaration}}
constant int h __attribute__((opencl_unroll_hint)) = 0;
struct Tight { char tag; int value __attribute__((packed)); };
// expected-error@+2 {{declaring function return value of type '__read_only image2d_t' is not allowed }}
// expected-error@+1 {{'read_only' attribute only applies to parameters and typedefs}}
read_only image2d_t i(void);
kernel void sound(void) __attribute__((amdgpu_waves_per_eu(2), amdgpu_num_vgpr(8), reqd_work_group_size(1, 1, 1)));
// expected-error@+1 {{'amdgpu_num_vgpr' attribute takes one argument}}
kernel void j(void) __attribute__((amdgpu_num_vgpr));
// expected-error@+1 {{'amdgpu_waves_per_eu' attribute takes at least 1 argument}}
kernel void k(void) __attribute__((amdgpu_waves_per_eu));
// expected-error@+1 {{'amdgpu_waves_per_eu' attribute takes no more than 2 arguments}}
kernel void l(void) __attribute__((amdgpu_waves_per_eu(1, 2, 3)));
// expected-error@+1 {{'amdgpu_waves_per_eu' attribute requires parameter 1 to be an integer constant}}
kernel void m(void) __attribute__((amdgpu_waves_per_eu(1, 2.0f)));
// expected-error@+1 {{'amdgpu_waves_per_eu' attribute argument is invalid: max must be 0 since min is 0}}
kernel void n(void) __attribute__((amdgpu_waves_per_eu(0, 2)));
// expected-error@+1 {{'amdgpu_num_vgpr' attribute requires an integer constant}}
kernel void o(void) __attribute__((amdgpu_num_vgpr(2.0f)));
// expected-error@+1 {{integer constant expression evaluates to value 4294967296 that cannot be represented in a 32-bit unsigned integer type}}
kernel void p(void) __attribute__((amdgpu_num_vgpr(4294967296)));
// expected-error@+1 {{'reqd_work_group_size' attribute requires a non-negative integral compile time constant expression}}
kernel void q(void) __attribute__((reqd_work_group_size(1, 1, -1)));
// expected-warning@+1 {{attribute 'intel_reqd_sub_group_size' is already applied with different arguments}}
kernel void r(void) __attribute__((intel_reqd_sub_group_size(8), intel_reqd_sub_group_size(16)));
// expected-error@+1 {{'amdgpu_num_vgpr' attribute only applies to kernel functions}}
void s(void) __attribute__((amdgpu_num_vgpr(8)));
void t(void) __attribute__((amdgpu_max_num_work_groups(8)));
void statements(int count) {
  __attribute__((opencl_unroll_hint)) while (count--) {}
  // expected-error@+1 {{'opencl_unroll_hint' attribute only applies to 'for', 'while', and 'do' statements}}
  __attribute__((opencl_unroll_hint)) if (count) {}
  // expected-error@+1 {{'cold' attribute cannot be applied to a statement}}
  __attribute__((cold)) if (count) {}
}
