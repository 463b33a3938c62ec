/* The four shields. Each is a mask in the state that wears away; switched off, it is empty. */
#pragma once

#include "rules.h"

void invaders_shields_renew(struct invaders *game, const struct game_masks *masks);
struct body invaders_shield_body(const struct invaders *game, int index);

/* Whether a shot or bomb touches a shield, which then loses a crater at the point of contact. */
bool invaders_shields_take_hit(struct arena *arena, struct body missile);

/* Erases what an invader touches. */
void invaders_shields_crush(struct arena *arena, struct body invader);
