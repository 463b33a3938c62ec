#include "cpu.h"

#include <stdlib.h>
#include <sys/auxv.h>

#include "base/words.h"

const char *const simd_names[SIMD_COUNT + 1] = {"scalar", "sse2", "avx2", "neon"};

bool simd_is_supported(enum simd simd)
{
	switch (simd) {
#if defined(__x86_64__)
	case SIMD_AVX2:
		return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
		       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
	case SIMD_SSE2:
#elif defined(__aarch64__)
	case SIMD_NEON:
#elif defined(__arm__)
	case SIMD_NEON:
		return getauxval(AT_HWCAP) & HWCAP_ARM_NEON;
#endif
	case SIMD_SCALAR:
		return true;
	default:
		return false;
	}
}

bool simd_choose(enum simd *simd, struct error *error)
{
	const char *forced = getenv("COINOP_SIMD");
	char supported[64] = "";

	for (enum simd each = 0; each < SIMD_COUNT; each++) {
		if (simd_is_supported(each)) {
			text_append(supported, sizeof(supported), " %s", simd_names[each]);
			*simd = each;
		}
	}
	if (!forced || !*forced)
		return true;

	int named = text_find(forced, simd_names);
	if (named < 0 || !simd_is_supported((enum simd)named))
		return error_set(error, "COINOP_SIMD=%s: %s; unset it or use one of:%s", forced,
		                 named < 0 ? "no such instruction set" : "this CPU lacks it",
		                 supported);
	*simd = (enum simd)named;
	return true;
}
