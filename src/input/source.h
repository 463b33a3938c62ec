/*
 * A source is anything on a device that opens and closes: a key, a button, one end of an axis, or
 * a GPIO line. Keys and buttons keep their evdev codes, and the others are numbered after them.
 */
#pragma once

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stdint.h>

#include "model/gpio_settings.h"

#define SOURCE_AXIS_COUNT (ABS_HAT3Y + 1)
#define SOURCE_FIRST_LINE (KEY_CNT + 2 * SOURCE_AXIS_COUNT)
#define SOURCE_COUNT (SOURCE_FIRST_LINE + GPIO_LINE_COUNT)
#define SOURCE_NAME_SIZE 32
#define NO_SOURCE (-1)

struct edge {
	int source;
	bool closed;
	bool bounce; /* it closed so soon after opening that this is no new press */
	int64_t time_ns;
};

static inline int source_of_axis(int axis, bool positive)
{
	return KEY_CNT + 2 * axis + positive;
}

static inline int source_of_line(int line)
{
	return SOURCE_FIRST_LINE + line;
}

static inline bool source_is_line(int source)
{
	return source >= SOURCE_FIRST_LINE;
}

static inline int source_line(int source)
{
	return source - SOURCE_FIRST_LINE;
}

/* Anything but an end of an axis. */
static inline bool source_is_button(int source)
{
	return source < KEY_CNT || source_is_line(source);
}

static inline bool edge_is_press(const struct edge *edge)
{
	return edge->closed && !edge->bounce;
}

/* The same direction on the hat for one on X or Y, and the reverse. NO_SOURCE for the rest. */
int source_twin(int source);

/* "KEY_UP", "ABS_X-", "GPIO17" or a key's number, in any letter case. NO_SOURCE otherwise. */
int source_parse(const char *word);
void source_name(int source, char out[SOURCE_NAME_SIZE]);

/* By the kernel's numbers: "304", "17-" or "GPIO17". */
void source_code(int source, char out[SOURCE_NAME_SIZE]);

/* The first source in the set that is `from` or above, or NO_SOURCE. */
int source_next(const bool set[SOURCE_COUNT], int from);
