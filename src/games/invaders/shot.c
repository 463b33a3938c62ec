/* The ship's one shot: its flight, and what it strikes. */
#include "saucer.h"
#include "shields.h"
#include "ship.h"
#include "swarm.h"

void invaders_shot_fire(struct arena *arena)
{
	struct invaders *game = arena->game;

	game->shot = (struct shot){.flying = true, .at = ship_centre(&game->ship)};
	game->shots_fired++;
	arena_emit(arena, EVENT_SHOT_FIRED, game->shot.at, 0);
	invaders_shot_strike(arena);
}

void invaders_shot_fly(struct arena *arena)
{
	struct shot *shot = &arena->game->shot;

	for (int left = SHOT_SPEED; left > 0 && shot->flying; left -= PIXEL) {
		shot->at.y -= min_int(left, PIXEL);
		invaders_shot_strike(arena);
	}
}

void invaders_shot_strike(struct arena *arena)
{
	struct shot *shot = &arena->game->shot;
	struct body body = body_at(arena->masks->of[SPRITE_SHOT], shot->at);

	if (!shot->flying)
		return;
	if (!body_in_field(body)) {
		shot->flying = false;
		arena_emit(arena, EVENT_SHOT_MISSED, (struct point){shot->at.x, 0}, 0);
	} else if (invaders_shields_take_hit(arena, body) || invaders_swarm_take_hit(arena, body) ||
	           invaders_saucer_take_hit(arena, body)) {
		shot->flying = false;
	}
}
