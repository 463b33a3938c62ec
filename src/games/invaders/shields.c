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
	for (int i = 0; i < SHIELD_COUNT; i++) {
		struct body shield = invaders_shield_body(game, i);

		if (bodies_touch(shield, body) &&
		    mask_first_contact(shield.mask, body.mask, body.corner.x - shield.corner.x,
		                       body.corner.y - shield.corner.y, contact))
			return i;
	}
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
	const struct mask *crater = &arena->masks->of[SPRITE_CRATER][frame];
	struct mask *shield = &game->shields[index];
	struct point corner = invaders_shield_body(game, index).corner;

	mask_erase(shield, crater, contact.x - crater->width / 2, contact.y - crater->height / 2);
	/* A theme's crater may be hollow, and no shield should last for ever. */
	mask_set(shield, contact.x, contact.y, false);
	game_emit(arena->events, EVENT_SHIELD_HIT, corner.x + contact.x, corner.y + contact.y, 0);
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
		game_emit(arena->events, EVENT_SHIELD_CRUSHED, corner.x + contact.x,
		          corner.y + contact.y, 0);
}
