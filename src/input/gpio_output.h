/*
 * A lamp or a meter on a GPIO line. A job of its own drives the line and times the pulses, so a
 * slow frame never stretches one and a burst of them never holds up a frame.
 */
#pragma once

#include "os/job.h"

/* Each pulse is this long, and so is the gap after it: ten counts a second. */
#define GPIO_PULSE_MS 50

struct gpio_output {
	bool wanted; /* the level between pulses */
	int owed;    /* pulses, which wait for as long as the line is not open */
	struct job job;

	/* The rest is the job's. */
	int fd; /* -1 until it is attached, and once the chip has gone */
	bool level, next_level;
	int pulses;
};

/* The struct starts zeroed. A second call does nothing. */
bool gpio_output_init(struct gpio_output *output, struct error *error);

/* Gives what is owed, within a limit, and leaves the line inactive. Accepts a zeroed struct. */
void gpio_output_finish(struct gpio_output *output);

/* Leaves the line inactive, and keeps what is owed for the next. Accepts a zeroed struct. */
void gpio_output_detach(struct gpio_output *output);

/* Takes over a request. The output must not be open. */
void gpio_output_attach(struct gpio_output *output, int fd);
bool gpio_output_is_open(const struct gpio_output *output);

/* For every tick. False when the line has just been lost. */
bool gpio_output_update(struct gpio_output *output);
