#include "bindings.h"

#include <string.h>

int switch_on_seat(int target, int seat)
{
	if (seat != 1)
		return target;
	if (target >= SWITCH_P1_UP && target <= SWITCH_P1_FIRE)
		return target + SWITCHES_PER_PLAYER;
	if (target == SWITCH_START1)
		return SWITCH_START2;
	return target == SWITCH_COIN1 ? SWITCH_COIN2 : target;
}

int bindings_switch(const struct bindings *bindings, int source)
{
	return bindings->targets[source] - 1;
}

int bindings_next_source(const struct bindings *bindings, int target, int from)
{
	const uint8_t *found = memchr(bindings->targets + from, target + 1, SOURCE_COUNT - from);

	return found ? (int)(found - bindings->targets) : NO_SOURCE;
}

int bindings_count(const struct bindings *bindings)
{
	int size = 0;

	for (int source = 0; source < SOURCE_COUNT; source++)
		size += bindings->targets[source] != 0;
	return size;
}

bool bindings_mention(const struct bindings *bindings, int target)
{
	return bindings->named >> target & 1;
}

void bindings_add(struct bindings *bindings, int source, int target)
{
	bindings->named |= 1U << target;
	bindings->targets[source] = (uint8_t)(target + 1);
}

void bindings_clear(struct bindings *bindings, int target)
{
	bindings->named |= 1U << target;
	for (int source = 0; source < SOURCE_COUNT; source++) {
		if (bindings_switch(bindings, source) == target)
			bindings->targets[source] = 0;
	}
}

void bindings_overlay(struct bindings *bindings, const struct bindings *top)
{
	for (int source = 0; source < SOURCE_COUNT; source++) {
		int below = bindings_switch(bindings, source);

		if (top->targets[source] || (below != NO_SWITCH && bindings_mention(top, below)))
			bindings->targets[source] = top->targets[source];
	}
	bindings->named |= top->named;
}
