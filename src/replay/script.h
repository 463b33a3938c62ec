/* An inputs file: lines of TICK CONTROL..., the controls held from that tick until the next line.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "coinop/model/controls.h"

#define SCRIPT_MAX_BYTES ((size_t)16 << 20)
#define SCRIPT_MAX_LINE 1000

struct script_step {
	int64_t tick;
	uint8_t controls;
	uint8_t controls_2; /* of the second seat */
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
uint8_t script_controls(struct script *script, int64_t tick);
void script_seats(struct script *script, int64_t tick, uint8_t controls[SEAT_COUNT]);
