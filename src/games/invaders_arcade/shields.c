#include "shields.h"

struct body invaders_arcade_shield_body(const struct invaders_arcade *game, int index)
{
	int x = game->width * (2 * index + 1) / (2 * shield_count(game));

	return (struct body){&game->shields[index],
	                     {x / PIXEL - SHIELD_WIDTH / 2, shields_top(game) / PIXEL}};
}

bool invaders_arcade_hit_shields(struct arena *arena, struct body missile)
{
	struct invaders_arcade *game = arena->game;
	struct point contact;

	if (!bodies_share_rows(invaders_arcade_shield_body(game, 0), missile))
		return false;
	for (int i = 0; i < shield_count(game); i++) {
		struct body shield = invaders_arcade_shield_body(game, i);

		if (!bodies_contact(shield, missile, &contact))
			continue;

		int frame = rng_range(&game->rng, 0, CRATER_FRAMES - 1);

		dig_crater(&game->shields[i], &arena->masks->of[SPRITE_CRATER][frame],
		           point_subtract(contact, shield.corner));
		arena_emit(arena, EVENT_SHIELD_HIT, units_of(contact), 0);
		return true;
	}
	return false;
}

void invaders_arcade_crush_shields(struct arena *arena, struct body body)
{
	struct invaders_arcade *game = arena->game;

	for (int i = 0; i < shield_count(game); i++) {
		struct point offset =
			point_subtract(body.corner, invaders_arcade_shield_body(game, i).corner);

		mask_erase(&game->shields[i], body.mask, offset.x, offset.y);
	}
}
