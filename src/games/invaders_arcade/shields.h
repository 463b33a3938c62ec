/* The shields, which are masks in the state that wear away. A portrait field has one fewer. */
#pragma once

#include "state.h"

static inline int shield_count(const struct invaders_arcade *game)
{
	return game->layout == LAYOUT_PORTRAIT ? MAX_SHIELDS - 1 : MAX_SHIELDS;
}

static inline int shields_top(const struct invaders_arcade *game)
{
	return game->ground - 36 * PIXEL;
}

struct body invaders_arcade_shield_body(const struct invaders_arcade *game, int index);

/* Whether a shot or bomb touches a shield, which then loses a crater at the point of contact. */
bool invaders_arcade_hit_shields(struct arena *arena, struct body missile);

/* Erases what a body touches. */
void invaders_arcade_crush_shields(struct arena *arena, struct body body);
