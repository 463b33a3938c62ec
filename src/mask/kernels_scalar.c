/* The mask kernels in plain C: a vector of one word. */
#include <string.h>

#include "window.h"

typedef uint64_t lanes;

#define SHIFTS_BOTH_WAYS false

static inline lanes lanes_load(const void *rows)
{
	lanes loaded;

	memcpy(&loaded, __builtin_assume_aligned(rows, sizeof(uint32_t)), sizeof(loaded));
	return loaded;
}

static inline void lanes_store(uint64_t *rows, lanes value)
{
	*rows = value;
}

static inline lanes lanes_repeat(uint64_t word)
{
	return word;
}

static inline lanes lanes_shift_down(lanes value, int count)
{
	return word_shift_down(value, count);
}

static inline lanes lanes_shift_up(lanes value, int count)
{
	return word_shift_up(value, count);
}

static inline lanes lanes_shift(lanes value, int count)
{
	return value << count;
}

static inline lanes lanes_shift_halves(lanes value, int count)
{
	uint64_t kept = UINT32_MAX << count;

	return value << count & (kept << 32 | kept);
}

static inline bool lanes_any(lanes value)
{
	return value != 0;
}

static inline lanes lanes_meet(lanes a, lanes b)
{
	return a & b;
}

static inline bool lanes_any_met(lanes first, lanes second)
{
	return first | second;
}

static inline lanes lanes_tally(lanes tally, lanes first, lanes second)
{
	return tally + __builtin_popcountll(first) + __builtin_popcountll(second);
}

static inline int lanes_total(lanes tally)
{
	return (int)tally;
}

#include "clipped_scans.h"
#include "kernel_template.h"

const struct mask_kernels mask_kernels_scalar = MASK_KERNELS(sieve_singly);
