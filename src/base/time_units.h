/* Durations are in nanoseconds, or in ticks of the rules. */
#pragma once

#include <stdint.h>

#define NS_PER_US INT64_C(1000)
#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

#define TICKS_PER_SECOND 60
#define SECONDS_PER_DAY 86400
