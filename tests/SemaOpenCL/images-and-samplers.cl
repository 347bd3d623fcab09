// RUN: %clang_cc1 %s -verify

// expected-note@+1 {{passing argument to parameter 'target' here}}
void store(write_only image2d_t target);
// expected-error@+1 {{access qualifier 'read_write' cannot be used for '__read_write image2d_t' prior to OpenCL C version 2.0 or in version 3.0 and without __opencl_c_read_write_images feature}}
void both(read_write image2d_t picture);
// expected-error@+1 {{multiple access qualifiers}}
void twice(read_only write_only image2d_t picture);
// expected-error@+1 {{access qualifier can only be used for pipe and image type}}
void number(read_only int size);
// expected-error@+1 {{declaring function return value of type '__read_only image2d_t' is not allowed}}
image2d_t make(void);
struct Texture {
  // expected-error@+1 {{the '__read_only image2d_t' type cannot be used to declare a structure or union field}}
  image2d_t picture;
};

// expected-error@+1 {{global sampler requires a const or constant address space qualifier}}
sampler_t changeable = 1;
// expected-error@+1 {{sampler_t initialization requires 32-bit integer, not 'long'}}
constant sampler_t wide = 1L;

kernel void use(image2d_t picture, sampler_t sampler) {
  // expected-error@+1 {{passing '__private __read_only image2d_t' to parameter of incompatible type '__write_only image2d_t'}}
  store(picture);
  // expected-error@+1 {{type '__private __read_only image2d_t' can only be used as a function parameter in OpenCL}}
  image2d_t copy;
  // expected-error@+1 {{array of 'sampler_t' type is invalid in OpenCL}}
  sampler_t several[2];
  // expected-error@+1 {{invalid operands to binary expression ('sampler_t' and 'int')}}
  sampler = 1;
  // expected-error@+1 {{invalid argument type '__private __read_only image2d_t' to unary expression}}
  store(*picture);
}
