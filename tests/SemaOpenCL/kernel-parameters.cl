// RUN: %clang_cc1 %s -verify -triple spir64

// expected-note@+1 {{'size_t' (aka 'unsigned long') declared here}}
typedef unsigned long size_t;
// expected-note@+1 {{'__private length_t' (aka '__private unsigned long') declared here}}
typedef size_t length_t;

// expected-error@+1 {{kernel parameter cannot be declared as a pointer to a pointer}}
kernel void rows(global float *global *table) {}
// expected-error@+1 {{pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space}}
kernel void unplaced(float *values) {}
// expected-error@+1 {{'__private bool' cannot be used as the type of a kernel parameter}}
kernel void flagged(bool on) {}
// expected-error@+1 {{declaring function parameter of type '__private half' is not allowed; did you forget * ?}}
kernel void narrow(half scale) {}
// expected-error@+1 {{'__private length_t' (aka '__private unsigned long') cannot be used as the type of a kernel parameter}}
kernel void counted(length_t length) {}
// expected-error@+1 {{'__private event_t' cannot be used as the type of a kernel parameter}}
kernel void waiting(event_t copy) {}
kernel void fine(global bool *on, global length_t *lengths, constant half *scales, unsigned long length) {}
// expected-error@+1 {{kernel must have void return type}}
kernel float returning(void);
// expected-error@+1 {{kernel functions cannot be declared static}}
static kernel void hidden(void) {}

struct Leaf {
  float weight;
  // expected-note@+1 {{field of illegal type 'bool' declared here}}
  bool is_last;
};
struct Branch {
  // expected-note@+1 {{within field of type 'struct Leaf[2][3]' declared here}}
  struct Leaf leaves[2][3];
};
// expected-note@+1 {{within field of type 'Tree' declared here}}
union Tree {
  int size;
  // expected-note@+1 {{within field of type 'struct Branch' declared here}}
  struct Branch branch;
};
// expected-error@+1 {{'__private union Tree' cannot be used as the type of a kernel parameter}}
kernel void by_value(union Tree tree) {}

// expected-note@+1 {{within field of type 'View' declared here}}
struct View {
  // expected-note@+1 {{field of illegal pointer type '__global float *' declared here}}
  global float *data;
};
// expected-error@+1 {{struct kernel parameters may not contain pointers}}
kernel void with_pointer(struct View view) {}

// A parameter declared as an array is a pointer, so its elements are not searched.
kernel void leaves(global struct Leaf all[], constant struct View views[4], local union Tree trees[2][2]) {}
// expected-error@+1 {{pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space}}
kernel void private_leaves(struct Leaf all[4]) {}
// expected-error@+1 {{kernel parameter cannot be declared as a pointer to a pointer}}
kernel void pointers(global int *global all[]) {}
