// RUN: %clang_cc1 %s -verify -cl-std=CL1.2 -triple spir -pedantic

// expected-note@+1 {{forward declaration of 'struct Later'}}
struct Later;
typedef int Function(void);
void sound(int rows[static 2][3], struct Later *later);
// expected-error@+1 {{'static' used in non-outermost array type derivation}}
void inner(int rows[2][static 3]);
// expected-error@+1 {{expected parameter declarator}}
void parameter(int, , int);
// expected-error@+2 {{blocks support disabled - compile with -fblocks or for OpenCL C 2.0 or OpenCL C 3.0 with __opencl_c_device_enqueue feature}}
// expected-error@+1 {{program scope variable must reside in constant address space}}
int (^block)(void);
// expected-error@+1 {{array has incomplete element type '__constant struct Later'}}
constant struct Later some[2];
// expected-error@+2 {{function type may not be qualified with an address space}}
// expected-error@+1 {{'several' declared as array of functions of type 'Function' (aka 'int (void)')}}
constant Function several[2];
// expected-error@+1 {{size of array has non-integer type 'float'}}
constant int real[1.0f] = {0};
// expected-error@+1 {{'negative' declared as an array with a negative size}}
constant int negative[-1] = {0};
// expected-error@+1 {{array size is negative}}
constant int unnamed = sizeof(int[-1]);
// expected-error@+1 {{array is too large (9'223'372'036'854'775'807 elements)}}
typedef int Huge[0x7fffffffffffffff];
// expected-warning@+1 {{zero size arrays are an extension}}
typedef int Empty[0];
// expected-error@+1 {{function cannot return array type 'int[2]'}}
int matrix(void)[2];
// expected-error@+1 {{function cannot return function type 'Function' (aka 'int (void)')}}
Function factory(void);
// expected-error@+1 {{type specifier missing, defaults to 'int'; ISO C99 and later do not support implicit int}}
constant untyped = 1;
// expected-error@+1 {{expected identifier or '('}}
int 5;
