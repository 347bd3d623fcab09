// RUN: %clang_cc1 %s -verify -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -Wall -DWIDTH=4
// RUN: %clang_cc1 %s -verify -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -Wall -DWIDTH=1 -cl-std=CL3.0
// RUN: %clang_cc1 %s -verify -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -Wall -DWIDTH=16 -cl-std=CL2.0
// expected-no-diagnostics

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define QUOTE(...) #__VA_ARGS__

#if WIDTH == 1
#define VECTOR(type) type
#define LOAD(index, pointer) (pointer)[index]
#define STORE(value, index, pointer) ((pointer)[index] = (value))
#elif defined(WIDTH) && !(WIDTH & (WIDTH - 1))
#define VECTOR(type) JOIN(type, WIDTH)
#define LOAD JOIN(vload, WIDTH)
#define STORE JOIN(vstore, WIDTH)
#else
#error WIDTH must be a power of two
#endif

#define CONVERT(type, value) JOIN(convert_, VECTOR(type))(value)
#define REPEAT(count) _Pragma(QUOTE(unroll count)) for (int round = 0; round < (count); round++)
#define SWAP(type, a, b) do { type held = a; a = b; b = held; } while (0)
#define TRACE(format, ...) printf(format "\n", ##__VA_ARGS__)

#define ELEMENTWISE(name, type, expression)                                          \
  kernel void JOIN(name##_, type)(global const type *xs, global type *ys) {          \
    VECTOR(type) x = LOAD(get_global_id(0), xs), y = LOAD(get_global_id(0), ys);     \
    REPEAT(2) SWAP(VECTOR(type), x, y);                                              \
    STORE(expression, get_global_id(0), ys);                                         \
    TRACE(#name " at line %d", __LINE__);                                            \
  }

#define FOR_INTEGERS(X, ...) X(__VA_ARGS__, int) X(__VA_ARGS__, uint) X(__VA_ARGS__, long)
#define LARGER(name, type) ELEMENTWISE(name, type, max(x, y))
FOR_INTEGERS(LARGER, larger)
ELEMENTWISE(blend, float, x > y ? fma(x, y, CONVERT(float, CONVERT(int, x))) : -y)
ELEMENTWISE(mask, uchar, (x & y) | (uchar)1)

#define OVERLOAD __attribute__((overloadable))
float OVERLOAD total(float x) { return x; }
float OVERLOAD total(float2 x) { return x.x + x.y; }
#define HALVES(n) float OVERLOAD total(float##n x) { return total(x.lo) + total(x.hi); }
HALVES(4) HALVES(8) HALVES(16)

#if __OPENCL_C_VERSION__ >= CL_VERSION_2_0
global atomic_uint launches = ATOMIC_VAR_INIT(0);

kernel void launch(global float *values, read_only pipe int sizes) {
  int size;
  if (read_pipe(sizes, &size) != 0 || atomic_fetch_add_explicit(&launches, 1, memory_order_relaxed) > 9)
    return;
  float sum = work_group_reduce_add(total(LOAD(0, values)));
  clk_event_t done;
  void (^scale)(local void *) = ^(local void *scratch) { values[get_global_id(0)] /= sum; };
  enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(size), 0, NULL, &done, scale, 64u);
  release_event(done);
}
#endif

#define WHEN(condition) if (condition)
#define SAME(value) value
kernel void arguments(global int *out, int level) {
  WHEN((level == 1)) out[0] = SAME(level == level);
  if (SAME((level == 2))) out[1] = 1;
}

#define CALL(function, ...) function(0, ##__VA_ARGS__)
int second(int a, int b) { return a + b; }
kernel void rest(global int *out, int level) {
  out[0] = CALL(second, level == level);
}
