/* Shared pixels are either noticed or counted; the scans that find them are the same. */
#pragma once

#include "steps.h"

enum question {
	ANY,
	HOW_MANY
};

struct findings {
	lanes first, second; /* apart, so that neither vector of a step waits for the other */
	lanes tally;
};

static ALWAYS_INLINE void gather(enum question question, struct findings *found, lanes first,
                                 lanes second)
{
	if (question == ANY) {
		found->first |= first;
		found->second |= second;
	} else {
		found->tally = lanes_tally(found->tally, first, second);
	}
}

/* Each scan becomes two functions, with its question settled at compile time. */
#define DEFINE_QUESTIONS(name, scan, ...)                                                          \
	static bool name##_any(const struct mask *a, const struct mask *b, int dx, int dy)         \
	{                                                                                          \
		return scan(ANY, __VA_ARGS__);                                                     \
	}                                                                                          \
	static int name##_how_many(const struct mask *a, const struct mask *b, int dx, int dy)     \
	{                                                                                          \
		return scan(HOW_MANY, __VA_ARGS__);                                                \
	}

#define DEFINE_SCAN(scan) DEFINE_QUESTIONS(scan, scan, a, b, dx, dy)
#define DEFINE_SWAPPED(name, scan) DEFINE_QUESTIONS(name, scan, b, a, -dx, -dy)
