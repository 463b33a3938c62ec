#include "shields.h"

_Static_assert(SHIELD_WIDTH <= MASK_VALUE_SIZE && SHIELD_HEIGHT <= MASK_VALUE_SIZE,
               "a shield's mask must be a plain value");

void invaders_shields_renew(struct invaders *game, const struct game_masks *masks)
{
	if (!game->with_shields)
		return;
	for (int i = 0; i < SHIELD_COUNT; i++)
		game->shields[i] = masks->of[SPRITE_SHIELD][0];
}

struct body invaders_shield_body(const struct invaders *game, int index)
{
	struct point centre = {(index + 1) * SHIELD_SPACING * PIXEL, SHIELD_Y * PIXEL};

	return body_at(&game->shields[index], centre);
}

/* The shield that `body` touches, or -1. They stand too far apart for it to touch two. */
static int find_contact(const struct invaders *game, struct body body, struct point *contact)
{
	if (!bodies_share_rows(invaders_shield_body(game, 0), body))
		return -1;
	for (int i = 0; i < SHIELD_COUNT; i++)
		if (bodies_contact(invaders_shield_body(game, i), body, contact))
			return i;
	return -1;
}

bool invaders_shields_take_hit(struct arena *arena, struct body missile)
{
	struct invaders *game = arena->game;
	struct point contact;
	int index = find_contact(game, missile, &contact);

	if (index < 0)
		return false;

	int frame = rng_range(&game->rng, 0, CRATER_FRAMES - 1);
	struct point at = point_subtract(contact, invaders_shield_body(game, index).corner);

	dig_crater(&game->shields[index], &arena->masks->of[SPRITE_CRATER][frame], at);
	game_emit(arena->events, EVENT_SHIELD_HIT, contact.x, contact.y, 0);
	return true;
}

void invaders_shields_crush(struct arena *arena, struct body invader)
{
	struct invaders *game = arena->game;
	struct point contact;
	int index = find_contact(game, invader, &contact);

	if (index < 0)
		return;

	struct point corner = invaders_shield_body(game, index).corner;

	mask_erase(&game->shields[index], invader.mask, invader.corner.x - corner.x,
	           invader.corner.y - corner.y);
	/* Mere dust, and plenty of it from a fast swarm: leave room for the events that matter. */
	if (arena->events->count < GAME_MAX_EVENTS / 4)
		game_emit(arena->events, EVENT_SHIELD_CRUSHED, contact.x, contact.y, 0);
}
