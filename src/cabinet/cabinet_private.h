/* For cabinet.c and the tests. A page sees only the context and its own state. */
#pragma once

#include "page.h"

struct cabinet {
	struct context context;
	void *states[PAGE_COUNT];
	struct route interrupted; /* by the service menu */
	int wipe_ticks;           /* left of the transition to this page */
	int repeat_ticks;
};
