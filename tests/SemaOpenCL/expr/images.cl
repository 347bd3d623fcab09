// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -cl-ext=-cl_khr_gl_msaa_sharing

// expected-no-diagnostics
void sound(image2d_t image);
constant int image2d_msaa_t = 0;
