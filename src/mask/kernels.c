/* Which instruction set's kernels are in use. */
#include "kernels.h"

static const struct mask_kernels *const kernels_for[SIMD_COUNT] = {
	[SIMD_SCALAR] = &mask_kernels_scalar,
#if defined(__x86_64__)
	[SIMD_SSE2] = &mask_kernels_sse2,
	[SIMD_AVX2] = &mask_kernels_avx2,
#elif defined(__aarch64__) || defined(__arm__)
	[SIMD_NEON] = &mask_kernels_neon,
#endif
};

const struct mask_kernels *mask_kernels = &mask_kernels_scalar;

void mask_use_simd(enum simd simd)
{
	mask_kernels = kernels_for[simd] ? kernels_for[simd] : &mask_kernels_scalar;
}
