// RUN: %clang_cc1 %s -verify -cl-std=CL2.0
// RUN: %clang_cc1 %s -verify -cl-std=CL3.0

struct Node {
  global struct Node *next;
};
kernel void list(struct Node head, global struct Node *global *all) {}

// expected-note@+1 {{within field of type 'Cursor' declared here}}
struct Cursor {
  // expected-note@+1 {{field of illegal pointer type '__generic int *' declared here}}
  int *position;
};
// expected-error@+1 {{struct kernel parameters may not contain pointers}}
kernel void walk(struct Cursor cursor) {}
// expected-error@+1 {{pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space}}
kernel void indirect(int *global *all) {}
// expected-error@+1 {{'__private reserve_id_t' cannot be used as the type of a kernel parameter}}
kernel void reserved(reserve_id_t id) {}
