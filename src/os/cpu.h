/* Which instruction sets this CPU has. */
#pragma once

#include "base/error.h"
#include "base/simd.h"

const char *simd_name(enum simd simd);
bool simd_is_supported(enum simd simd);

/* The set that COINOP_SIMD names, else the best that this CPU has. */
bool simd_choose(enum simd *simd, struct error *error);
