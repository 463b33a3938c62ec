/* An inputs file: lines of TICK CONTROL..., each of which holds until the next. */
#pragma once

#include "base/error.h"
#include "game/players.h"

#define SCRIPT_MAX_BYTES ((size_t)16 << 20)
#define SCRIPT_MAX_LINE 1000

struct script_step {
	int64_t tick;
	struct tick_controls controls;
};

struct script {
	struct script_step *steps;
	size_t count, capacity;
	size_t reached;
};

/* `path` is only for messages. Finish the script even if this fails. */
bool script_parse(struct script *script, const char *path, const char *bytes, size_t size,
                  struct error *error);
void script_finish(struct script *script);

/* Ask for ticks in rising order. */
struct tick_controls script_controls(struct script *script, int64_t tick);
