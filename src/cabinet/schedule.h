/* What the opening hours, the hours of free play and a tournament come to at this moment. */
#pragma once

#include "venue/house_rules.h"

struct context;

struct schedule {
	struct house_rules rules; /* the operator's, with free play switched on in its hours */
	int free_minutes;         /* left of those hours, or 0 */
	const struct game *tournament_game; /* of any that is running; it is then on offer */
	const char *tournament_obstacle;    /* why nobody can play that game just now, or NULL */
	bool closed;                        /* no game may start, and the attract loop goes dark */
	int awake_ticks; /* left of the time that a coin keeps a closed cabinet going */
};

/* Before anything else in a tick reads the rules: it points the senses at its own. */
void schedule_tick(struct context *context);

/* Adds " UNTIL 19:00" to a text, while the end of free play is within a day. */
void schedule_append_end(const struct context *context, char *out, size_t size);
