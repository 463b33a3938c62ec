#include "script.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text_lines.h"
#include "base/words.h"

#define SEPARATORS " \t,;\""

/* In the order of enum control's bits, for each seat. */
static const char *const control_names[] = {"left",   "right", "up",    "down",  "fire", "left2",
                                            "right2", "up2",   "down2", "fire2", "-",    NULL};
#define SEAT_CONTROLS 5

static bool append(struct script *script, struct script_step step, struct error *error)
{
	if (script->count == script->capacity) {
		size_t capacity = 2 * script->capacity + 64;
		struct script_step *steps = reallocarray(script->steps, capacity, sizeof(*steps));

		if (!steps)
			return error_set(error, "out of memory");
		script->steps = steps;
		script->capacity = capacity;
	}
	script->steps[script->count++] = step;
	return true;
}

static bool parse_line(struct script *script, char *line, struct error *error)
{
	struct script_step step = {0};
	char *rest;
	int control;

	*strchrnul(line, '#') = '\0';
	const char *word = strtok_r(line, SEPARATORS, &rest);
	if (!word)
		return true;
	if (!text_to_int(word, 0, INT64_MAX, &step.tick))
		return error_set(error, "\"%.40s\" is not a tick; write lines like: 60 left fire",
		                 word);
	if (script->count && step.tick < script->steps[script->count - 1].tick)
		return error_set(error, "tick %" PRId64 " comes after a later one; sort the lines",
		                 step.tick);

	word = strtok_r(NULL, SEPARATORS, &rest);
	if (!word)
		return error_set(error, "no control follows the tick; write - for none");
	for (; word; word = strtok_r(NULL, SEPARATORS, &rest)) {
		if (!text_choose(word, control_names, &control, error))
			return false;
		step.controls.seats[0] |= (uint8_t)(1 << control & CONTROL_ALL);
		step.controls.seats[1] |= (uint8_t)(1 << control >> SEAT_CONTROLS & CONTROL_ALL);
	}
	return append(script, step, error);
}

bool script_parse(struct script *script, const char *path, const char *bytes, size_t size,
                  struct error *error)
{
	struct text_lines lines = text_lines_over(bytes, size);
	char line[SCRIPT_MAX_LINE + 1];

	*script = (struct script){0};
	while (text_lines_next(&lines, line, sizeof(line))) {
		if (lines.problem ? error_set(error, "%s", lines.problem)
		                  : parse_line(script, line, error))
			continue;
		error_prefix(error, "%s:%d", path, lines.number);
		return false;
	}
	return true;
}

void script_finish(struct script *script)
{
	free(script->steps);
	*script = (struct script){0};
}

struct tick_controls script_controls(struct script *script, int64_t tick)
{
	while (script->reached < script->count && script->steps[script->reached].tick <= tick)
		script->reached++;
	return script->reached ? script->steps[script->reached - 1].controls : CONTROLS(0);
}
