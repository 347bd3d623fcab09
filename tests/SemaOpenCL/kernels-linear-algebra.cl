// RUN: %clang_cc1 %s -verify -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -Wall
// RUN: %clang_cc1 %s -verify -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -Wall -cl-std=CL2.0
// RUN: %clang_cc1 %s -verify -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -Wall -cl-std=CL3.0
// expected-no-diagnostics

#define TILE 16

__kernel __attribute__((reqd_work_group_size(TILE, TILE, 1)))
void multiply(const int m, const int n, const int k, const __global float *restrict a,
              const __global float *restrict b, __global float *c) {
  __local float left[TILE][TILE + 1], right[TILE][TILE + 1];
  const int row = get_local_id(0), column = get_local_id(1);
  const size_t x = TILE * get_group_id(0) + row, y = TILE * get_group_id(1) + column;
  float sum = 0.0f;
  for (int tile = 0; tile < (k + TILE - 1) / TILE; ++tile) {
    left[column][row] = x < m ? a[(tile * TILE + column) * m + x] : 0.0f;
    right[column][row] = y < n ? b[y * k + tile * TILE + row] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int i = 0; i < TILE; i++)
      sum = mad(left[i][row], right[column][i], sum);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (x < m && y < n)
    c[y * m + x] = sum;
}

kernel void reduce(global const float *values, local float *scratch, uint count, global float *sums) {
  float4 partial = (float4)(0.0f);
  for (size_t i = get_global_id(0); i < count / 4; i += get_global_size(0))
    partial += vload4(i, values);
  uint self = (uint)get_local_id(0);
  scratch[self] = dot(partial, (float4)1.0f);
  for (uint stride = get_local_size(0) >> 1; stride > 0; stride >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (self < stride)
      scratch[self] += scratch[self + stride];
  }
  if (!self)
    sums[get_group_id(0)] = *scratch;
}

static inline uint scan_step(local uint *data, uint index, uint offset) {
  return index >= offset ? data[index - offset] : 0u;
}

kernel void scan(global uint *restrict out, global const uint *restrict in, volatile global uint *total) {
  local uint data[256];
  uint index = get_local_id(0), offset = 1;
  event_t copied = async_work_group_copy(data, in + get_group_id(0) * 256, 256, 0);
  wait_group_events(1, &copied);
  do {
    uint before = scan_step(data, index, offset);
    barrier(CLK_LOCAL_MEM_FENCE);
    data[index] = add_sat(data[index], before);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  } while ((offset <<= 1) < sizeof data / sizeof data[0]);
  out[get_global_id(0)] = data[index];
  if (index == 255)
    atomic_add(total, 1);
}

#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double2 complex_t;

complex_t times(complex_t a, complex_t b) { return (complex_t)(a.x * b.x - a.y * b.y, a.s0 * b.s1 + a.s1 * b.s0); }

kernel void butterfly(global complex_t *points, int half_size) {
  int i = get_global_id(0), k = i & (half_size - 1);
  double cosine, sine = sincos(-M_PI * k / half_size, &cosine);
  complex_t twiddled = times(points[i + half_size], (double2)(cosine, sine));
  points[i + half_size] = points[i] - twiddled;
  points[i].xy += twiddled.xy;
}
