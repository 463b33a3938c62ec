/*
 * The work on two masks, once for each instruction set. A kernel is called only when the boxes of
 * the masks meet, so its offsets are small.
 */
#pragma once

#include "base/simd.h"
#include "coinop/mask/bodies.h"
#include "reach.h"
#include "strips.h"

typedef bool overlaps_kernel(const struct mask *a, const struct mask *b, int dx, int dy);
typedef int area_kernel(const struct mask *a, const struct mask *b, int dx, int dy);

/* Keeps those of the `count` listed bodies that overlap the mask, and returns how many. */
typedef int keep_kernel(const struct mask *mask, struct point at, const struct bodies *bodies,
                        uint16_t *list, int count);

/* A power of two makes the index one instruction. */
#define KIND_PITCH 8

/* For the tables of scans: the same entry for each kind of value mask. */
#define FOR_VALUES(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__

struct mask_kernels {
	/* By the kinds of a and b. */
	overlaps_kernel *overlaps[KIND_COUNT][KIND_PITCH];
	area_kernel *shared_area[KIND_COUNT][KIND_PITCH];
	keep_kernel *keep_hits[KIND_COUNT][KIND_PITCH];

	/* Lists the bodies that are within reach, ascending, and returns how many. */
	int (*sieve)(const struct bodies *bodies, struct reach reach, uint16_t *list);

	/* Only for masks that overlap. */
	struct point (*first_contact)(const struct mask *a, const struct mask *b, int dx, int dy);

	/*
	 * These need no padding or kind, and leave the narrow copy to their caller. They work down
	 * each strip, from the left, so a mask may be drawn on itself at an offset that is leftward
	 * or upward.
	 */
	void (*erase)(struct mask *a, const struct mask *b, int dx, int dy);
	void (*draw)(struct mask *a, const struct mask *b, int dx, int dy);
};

extern const struct mask_kernels mask_kernels_scalar;
extern const struct mask_kernels mask_kernels_sse2;
extern const struct mask_kernels mask_kernels_avx2;
extern const struct mask_kernels mask_kernels_neon;

/* Those in use. Hidden, so that position-independent code loads it directly. */
extern const struct mask_kernels *mask_kernels __attribute__((visibility("hidden")));

void mask_use_simd(enum simd simd);
