/*
 * Which instruction set the kernels use. A module with kernels keeps a table of functions that
 * starts out scalar, and offers a *_use_simd() that the program calls once, before any thread.
 */
#pragma once

enum simd {
	SIMD_SCALAR,
	SIMD_SSE2,
	SIMD_AVX2, /* with BMI1, BMI2 and POPCNT */
	SIMD_NEON,
	SIMD_COUNT,
};
