#include "inputs.h"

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

static bool append(struct inputs *inputs, struct inputs_step step, struct error *error)
{
	if (inputs->count == inputs->capacity) {
		size_t capacity = 2 * inputs->capacity + 64;
		struct inputs_step *steps = reallocarray(inputs->steps, capacity, sizeof(*steps));

		if (!steps)
			return error_set(error, "out of memory");
		inputs->steps = steps;
		inputs->capacity = capacity;
	}
	inputs->steps[inputs->count++] = step;
	return true;
}

static bool parse_line(struct inputs *inputs, char *line, struct error *error)
{
	struct inputs_step step = {0};
	char *rest;
	int control;

	*strchrnul(line, '#') = '\0';
	const char *word = strtok_r(line, SEPARATORS, &rest);
	if (!word)
		return true;
	if (!text_to_int(word, 0, INT64_MAX, &step.tick))
		return error_set(error, "\"%.40s\" is not a tick; write lines like: 60 left fire",
		                 word);
	if (inputs->count && step.tick < inputs->steps[inputs->count - 1].tick)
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
	return append(inputs, step, error);
}

bool inputs_parse(struct inputs *inputs, const char *path, const char *bytes, size_t size,
                  struct error *error)
{
	struct text_lines lines = text_lines_over(bytes, size);
	char line[INPUTS_MAX_LINE + 1];

	*inputs = (struct inputs){0};
	while (text_lines_next(&lines, line, sizeof(line))) {
		if (lines.problem ? error_set(error, "%s", lines.problem)
		                  : parse_line(inputs, line, error))
			continue;
		error_prefix(error, "%s:%d", path, lines.number);
		return false;
	}
	return true;
}

void inputs_finish(struct inputs *inputs)
{
	free(inputs->steps);
	*inputs = (struct inputs){0};
}

struct tick_controls inputs_controls(struct inputs *inputs, int64_t tick)
{
	while (inputs->reached < inputs->count && inputs->steps[inputs->reached].tick <= tick)
		inputs->reached++;
	return inputs->reached ? inputs->steps[inputs->reached - 1].controls : CONTROLS(0);
}
