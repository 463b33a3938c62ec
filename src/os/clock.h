/*
 * The monotonic clock, which evdev and DRM stamp their events with. It has an object file to
 * itself, so a test that defines clock_now_ns() runs everything on simulated time.
 */
#pragma once

#include "base/time_units.h"

int64_t clock_now_ns(void);
