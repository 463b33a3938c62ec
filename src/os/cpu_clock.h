/* The calling thread's CPU time. It has an object file to itself, so that a test can replace it. */
#pragma once

#include "base/time_units.h"

int64_t cpu_clock_ns(void);
