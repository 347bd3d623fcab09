// RUN: %clang_cc1 %s -verify -triple spir64 -ffreestanding -finclude-default-header -fdeclare-opencl-builtins
// expected-no-diagnostics

#include <stddef.h>
#include <stdint.h>

typedef int Count;
int hides_a_type(int Count) { return (Count) + 1; }

struct Pair {
  uint8_t tag;
  struct {
    int64_t low, high;
  };
};
constant struct Pair pairs[] = {[1].high = INT64_MAX, {1, 2, 3}};
constant char offsets[offsetof(struct Pair, high) == 16 && sizeof pairs == 72 ? 1 : -1] = {0};
constant char *constant names[] = {"a" "b", "c"};

float rows(global float matrix[][4], const int steps[static 2]) {
  global float(*row)[4] = matrix;
  int digraphs<:2:> = <%1, 2%>;
  return (*row)[1[digraphs]] + ((struct Pair){.low = *steps}).low + 0x1.8p1f;
}

void lanes(float4 colour, uchar16 bytes) {
  bytes.lo.hi.even = bytes.sAb;
  colour = (float4)(colour.xy, colour.S23).wzyx;
  colour[0] = ((float2[]){1, 2})[1].y;
}

enum small : unsigned char { TINY };
_Static_assert(sizeof(enum small) == 1 && sizeof TINY == 1, "");
[[gnu::const]] int bracketed([[maybe_unused]] int unused);
constant int wide[] = L"ab";
static constant int internal = 1;
extern constant int internal;
void bounds(int row[static 2], int grid[const 2][2]);

#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
constant struct { int : 4, low : 4, : 0; constant char *name; } padded[] = {1, "a", {.name = "b"}};
_Static_assert(sizeof padded == 2 * sizeof padded[0], "");

struct counter { unsigned count; };
void through_a_constant_pointer(struct counter *const counter) {
  counter->count = __builtin_bswap32(counter->count);
  (*counter).count += __builtin_uadd_overflow(1, 2, &counter->count);
}
