/*
 * Which switch of the panel each source works. Bindings are written for the first seat, and may
 * mention only some switches: laid over others, they leave the rest as they were.
 */
#pragma once

#include "model/panel.h"
#include "source.h"

#define NO_SWITCH (-1)
#define SWITCHES_PER_PLAYER (SWITCH_P2_UP - SWITCH_P1_UP)

/* All zero mentions no switch. */
struct bindings {
	uint32_t named;                /* a bit for each switch that is mentioned */
	uint8_t targets[SOURCE_COUNT]; /* the switch plus one, or 0 */
};

static inline bool switch_is_coin(int target)
{
	return target == SWITCH_COIN1 || target == SWITCH_COIN2;
}

static inline bool switch_gives_credit(int target)
{
	return switch_is_coin(target) || target == SWITCH_SERVICE_CREDIT;
}

/* What a switch of a one-player device becomes on that seat. */
int switch_on_seat(int target, int seat);

/* The switch that the source works, or NO_SWITCH. */
int bindings_switch(const struct bindings *bindings, int source);

/* The first source of the switch that is `from` or above, or NO_SOURCE. */
int bindings_next_source(const struct bindings *bindings, int target, int from);

/* How many sources are bound. */
int bindings_count(const struct bindings *bindings);

bool bindings_mention(const struct bindings *bindings, int target);

void bindings_add(struct bindings *bindings, int source, int target);

/* Says that the switch is not fitted. */
void bindings_clear(struct bindings *bindings, int target);

void bindings_overlay(struct bindings *bindings, const struct bindings *top);
