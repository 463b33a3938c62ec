/* Which instruction sets this CPU has. */
#pragma once

#include "base/error.h"
#include "base/simd.h"

extern const char *const simd_names[SIMD_COUNT + 1];

bool simd_is_supported(enum simd simd);

/* The set that COINOP_SIMD names, else the best that this CPU has. */
bool simd_choose(enum simd *simd, struct error *error);
