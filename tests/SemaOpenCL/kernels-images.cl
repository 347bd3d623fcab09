// RUN: %clang_cc1 %s -verify -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -Wall
// RUN: %clang_cc1 %s -verify -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -Wall -cl-std=CL2.0
// expected-no-diagnostics

__constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
__constant float weights[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};
__constant float3 luma = (float3)(0.299f, 0.587f, 0.114f);

kernel void blur(read_only image2d_t source, write_only image2d_t target) {
  const int2 here = {get_global_id(0), get_global_id(1)};
  if (any(here >= get_image_dim(source)))
    return;
  float4 sum = 0;
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      sum += weights[dy + 1][dx + 1] * read_imagef(source, nearest, here + (int2)(dx, dy));
  sum.xyz = select(sum.xyz, (float3)dot(sum.xyz, luma), isless(sum.www, (float3)(0.5f)));
  write_imagef(target, here, clamp(sum / 16, 0.0f, 1.0f));
}

kernel void histogram(global const uchar4 *pixels, global int *bins, global half *packed) {
  uchar4 pixel = pixels[get_global_id(0)];
  float4 linear = native_powr(convert_float4(pixel.zyxw) / UCHAR_MAX, 2.2f);
  uchar4 rounded = convert_uchar4_sat_rte(linear * 255);
  uint bits = rotate(as_uint(rounded), 8u) ^ as_uint(linear.x);
  atomic_inc(&bins[min((int)(bits & 0xff), 254)]);
  vstore_half4_rtz(linear, get_global_id(0), packed);
  vstore_half(vload_half(0, packed) + length(linear.lo - linear.odd), 1, packed);
}

typedef enum { DIFFUSE, MIRROR = 4, GLASS } material_t;

typedef struct __attribute__((aligned(16))) sphere {
  float3 centre;
  float radius;
  material_t material;
  union {
    float index;
    uint flags;
  } extra;
} sphere_t;

typedef struct {
  float3 origin, direction;
} ray_t;

constant sphere_t scene[] = {
    {(float3)(0, -100, 0), 99.5f, DIFFUSE, {1.0f}},
    [1] = {.centre = {0, 1, 2}, .radius = 0.5f, .material = GLASS, .extra.flags = 1 << 3},
};

static bool hit(constant sphere_t *sphere, const ray_t *ray, float *distance_out) {
  float3 offset = sphere->centre - ray->origin;
  float b = dot(offset, ray->direction), discriminant = b * b - dot(offset, offset) + pown(sphere->radius, 2);
  if (discriminant < FLT_EPSILON || isnan(discriminant))
    return false;
  *distance_out = fmin(*distance_out, b - sqrt(discriminant));
  return true;
}

static float shine(material_t material) {
  switch (material) {
  case DIFFUSE:
    return 0;
  case MIRROR:
  case GLASS:
    return M_1_PI_F;
  }
}

kernel void trace(global float4 *colours, ray_t camera, ulong seed) {
  ray_t ray = (ray_t){camera.origin, normalize(cross(camera.direction, (float3)(0, 1, 0)))};
  float nearest_hit = INFINITY;
  constant sphere_t *found = NULL;
  for (constant sphere_t *sphere = scene; sphere != scene + sizeof(scene) / sizeof(*scene); sphere++)
    if (hit(sphere, &ray, &nearest_hit))
      found = sphere;
  if (found == 0)
    goto done;
  seed = seed * 6364136223846793005UL + mul_hi(seed, 0x9E3779B97F4A7C15ul);
  colours[get_global_id(0)] = (float4)(mix(ray.direction, found->centre, shine(found->material)), seed >> 40);
done:
  printf("%u: %v3hlf %f\n", (uint)get_global_id(0), ray.origin, nearest_hit);
}
