/* An inputs file: lines of TICK CONTROL..., each of which holds until the next. */
#pragma once

#include "base/error.h"
#include "game/players.h"

#define INPUTS_MAX_BYTES ((size_t)16 << 20)
#define INPUTS_MAX_LINE 1000

struct inputs_step {
	int64_t tick;
	struct tick_controls controls;
};

struct inputs {
	struct inputs_step *steps;
	size_t count, capacity;
	size_t reached;
};

/* `path` is only for messages. Finish the inputs even if this fails. */
bool inputs_parse(struct inputs *inputs, const char *path, const char *bytes, size_t size,
                  struct error *error);
void inputs_finish(struct inputs *inputs);

/* Ask for ticks in rising order. */
struct tick_controls inputs_controls(struct inputs *inputs, int64_t tick);
