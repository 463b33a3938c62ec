/* The constants of the recording format, which docs/recordings.md lays out. */
#pragma once

#include "base/time_units.h"
#include "coinop/base/hash.h"

#define FORMAT_MAGIC "coinop"
#define FORMAT_MAGIC_SIZE 6
#define FORMAT_VERSION 2

#define FORMAT_CHECKSUM_SIZE 4
#define FORMAT_TRAILER_SIZE (4 + 8 + 8 + FORMAT_CHECKSUM_SIZE)

/* A run: a byte of controls and a short length, then any longer length, then any second seat's. */
#define RUN_LENGTH_SHIFT 5
#define RUN_LONGEST_SHORT 7
#define RUN_LENGTH_MAX_SIZE 4
#define RUN_MAX_SIZE (SEAT_COUNT + RUN_LENGTH_MAX_SIZE)

#define FORMAT_MAX_TICKS (24 * 60 * 60 * TICKS_PER_SECOND)

static inline uint32_t format_checksum(const uint8_t *bytes, size_t size)
{
	uint64_t hash = HASH_START;

	hash_bytes(&hash, bytes, size);
	return (uint32_t)(hash ^ hash >> 32);
}
