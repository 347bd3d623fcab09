// RUN: %clang_cc1 %s -verify -cl-std=CL2.0 -finclude-default-header -fdeclare-opencl-builtins

// expected-note@+2 {{candidate function}}
// expected-note@+1 {{candidate function not viable: no known conversion from '__private float4' (vector of 4 'float' values) to '__private int' for 1st argument}}
__attribute__((overloadable)) void put(int value);
// expected-note@+2 {{candidate function}}
// expected-note@+1 {{candidate function not viable: no known conversion from '__private float4' (vector of 4 'float' values) to '__private float' for 1st argument}}
__attribute__((overloadable)) void put(float value);

kernel void calls(global int *total, float4 colour, ulong size, char small, global atomic_int *order) {
  put(small);
  // expected-error@+1 {{call to 'put' is ambiguous}}
  put(size);
  // expected-error@+1 {{no matching function for call to 'put'}}
  put(colour);
  // expected-error@+1 {{call to 'min' is ambiguous}}
  *total = min(size, 4);
  colour = max(colour, 0);
  // expected-error@+2 {{too few arguments to function call, expected 1, have 0}}
  // expected-note@+1 {{'get_global_id' declared here}}
  *total = get_global_id();
  // expected-error@+1 {{invalid reinterpretation: sizes of 'int' and '__private float4' (vector of 4 'float' values) must match}}
  *total = as_int(colour);
  // expected-error@+1 {{use of undeclared identifier 'convert_float_sat'}}
  *total = convert_int_sat_rte(colour.x) + convert_float_sat(1);
  // expected-warning@+2 {{format specifies type 'int' but the argument has type 'float'}}
  // expected-warning@+1 {{format specifies type 'double __attribute__((ext_vector_type(2)))' but the argument has type 'float4' (vector of 4 'float' values)}}
  printf("%d %v2f", colour.x, colour);
  // expected-warning@+1 {{more '%' conversions than data arguments}}
  printf("%s");
  // A pointer of the wrong sign loses to any conversion of a number.
  atomic_add(total, 1u);
  // An atomic argument is converted as its value.
  atomic_load_explicit(order, *order);
}

enum colour { RED };
enum shape { ROUND };
struct point { int x; };
struct line { int x; };
__attribute__((overloadable)) char pick(enum colour);
__attribute__((overloadable)) short pick(enum shape);
__attribute__((overloadable)) int pick(unsigned);
__attribute__((overloadable)) char draw(struct point *, float);
__attribute__((overloadable)) short draw(struct line *, float);
__attribute__((overloadable)) short draw(struct line *at, float size) { return 0; }
// expected-note@+1 {{candidate function}}
__attribute__((overloadable)) void move(struct point *, float);
// expected-note@+1 {{candidate function}}
__attribute__((overloadable)) void move(void *, int);

void choices(enum colour colour, enum shape shape, struct point *point, struct line *line) {
  _Static_assert(sizeof pick(colour) == 1 && sizeof pick(shape) == 2 && sizeof pick(1u) == 4, "");
  _Static_assert(sizeof draw(point, 1) == 1 && sizeof draw(line, 1) == 2, "");
  // expected-error@+1 {{call to 'move' is ambiguous}}
  move(point, 1);
}

// With no rival, it is called as any function is.
__attribute__((overloadable)) void alone(local int *cell); // expected-note {{passing argument to parameter 'cell' here}}
void lonely(global int *cell) {
  alone(cell); // expected-error {{passing '__global int *__private' to parameter of type '__local int *' changes address space of pointer}}
}
