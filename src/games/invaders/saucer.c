#include "saucer.h"

#include "ship.h"
#include "swarm.h"

enum {
	LEAST_WAIT_TICKS = 24 * SECOND,
	MOST_WAIT_TICKS = 26 * SECOND,
	LEAST_ESCORT = 8,
	VISITS_A_WAVE = 2,
	LANE_BOTTOM = (SAUCER_Y + SAUCER_HEIGHT / 2) * PIXEL,
	LEFT_END = -SAUCER_WIDTH / 2 * PIXEL,
	RIGHT_END = (FIELD_WIDTH + SAUCER_WIDTH / 2) * PIXEL,
	PIXELS_A_FRAME = 4,
};

_Static_assert(SAUCER_SPEED <= PIXEL, "a faster saucer would have to be swept");

/* By the count of shots fired in the game, so every eighth pays the most. */
static const int worth[] = {SAUCER_MOST_WORTH, SAUCER_LEAST_WORTH, 20, 10, 30, 20, 10, 40};

int invaders_saucer_frame(const struct saucer *saucer)
{
	return wrap_int(floor_div(saucer->x, PIXELS_A_FRAME * PIXEL), SAUCER_FRAMES);
}

void invaders_saucer_schedule(struct invaders *game)
{
	game->saucer.due_ticks = rng_range(&game->rng, LEAST_WAIT_TICKS, MOST_WAIT_TICKS);
}

static bool may_visit(const struct invaders *game)
{
	const struct swarm *swarm = &game->swarm;

	return game->with_saucer && game->saucer.visits < VISITS_A_WAVE &&
	       swarm->alive >= LEAST_ESCORT && swarm->course.leg != LEG_FLYING_IN &&
	       swarm->course.at.y + invaders_swarm_extent(swarm).y >= LANE_BOTTOM;
}

static void launch(struct invaders *game)
{
	struct saucer *saucer = &game->saucer;

	saucer->heading = game->shots_fired % 2 == 0 ? 1 : -1;
	saucer->x = saucer->heading > 0 ? LEFT_END : RIGHT_END;
	saucer->visits++;
	invaders_saucer_schedule(game);
}

void invaders_saucer_tick(struct arena *arena)
{
	struct saucer *saucer = &arena->game->saucer;

	tick_down(&saucer->due_ticks);
	if (saucer->heading != 0) {
		saucer->x += saucer->heading * SAUCER_SPEED;
		if (saucer->x <= LEFT_END || saucer->x >= RIGHT_END)
			saucer->heading = 0;
		invaders_shot_strike(arena);
	} else if (saucer->due_ticks == 0 && may_visit(arena->game)) {
		launch(arena->game);
	}
}

bool invaders_saucer_take_hit(struct arena *arena, struct body shot)
{
	struct saucer *saucer = &arena->game->saucer;
	const struct mask *mask = &arena->masks->of[SPRITE_SAUCER][invaders_saucer_frame(saucer)];

	if (saucer->heading == 0 || !bodies_touch(body_at(mask, saucer_centre(saucer)), shot))
		return false;
	saucer->heading = 0;
	invaders_award(arena, EVENT_SAUCER_KILLED, saucer_centre(saucer),
	               worth[arena->game->shots_fired % ARRAY_LEN(worth)]);
	return true;
}
