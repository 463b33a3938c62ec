/* Classic Drift as the simulated player sees it, and as `make playtest` measures it. */
#include "collision.h"
#include "player.h"
#include "rules.h"

static void see_rock(struct drift_sight *sight, const struct drift_rock *rock, int clock)
{
	struct pose body = {rock->sprite, rock->frame, drift_rock_center(rock, clock)};

	if (!drift_rock_drifts(rock)) {
		sight->rocks[sight->rock_count++] = body;
		return;
	}

	int ticks = rock->ticks_per_pixel;
	struct point next = drift_rock_center(rock, clock + ticks);
	struct point end = rock->home;

	if (next.x + next.y > body.at.x + body.at.y)
		end = point_add(end, rock->track);

	sight->movers[sight->mover_count++] = (struct drift_seen_mover){
		.body = body,
		.radius = drift_size_of(rock->sprite) / 2,
		.velocity = {(next.x - body.at.x) * DRIFT_FINE / ticks,
	                     (next.y - body.at.y) * DRIFT_FINE / ticks},
		.run = drift_distance(body.at, end) * ticks,
		.returns = true,
	};
}

static void look(const void *state, void *seen)
{
	const struct drift *game = state;
	const struct drift_level *level = &game->level;
	struct drift_sight *sight = seen;

	sight->in_play = game->phase == DRIFT_COUNTDOWN || game->phase == DRIFT_FLYING;
	if (!sight->in_play)
		return;
	if (game->phase == DRIFT_COUNTDOWN)
		sight->launch_ticks = DRIFT_COUNTDOWN_TICKS - game->phase_ticks;
	sight->level = level->number;
	sight->width = DRIFT_WIDTH;
	sight->height = DRIFT_HEIGHT;
	sight->ticks_left = game->ticks_left;
	sight->orb = (struct pose){level->pace.orb, 0, game->orb.at};
	sight->heading = game->orb.heading;
	sight->brake = game->orb.brake;
	sight->speed = sight->cruise = level->pace.speed;
	sight->radius = sight->reach = drift_size_of(level->pace.orb) / 2;
	sight->graze_gap = DRIFT_GRAZE_GAP;
	for (int i = 0; i < level->rock_count; i++)
		see_rock(sight, &level->rocks[i], level->clock);
	for (int i = 0; i < level->star_count; i++)
		if (!level->stars[i].taken)
			sight->goals[sight->goal_count++] =
				(struct drift_seen_goal){DRIFT_GOAL_NEEDED, level->stars[i].at};
}

static struct game_probe probe(const void *state, int seat)
{
	const struct drift *game = state;

	(void)seat;
	return (struct game_probe){
		.x = game->orb.at.x,
		.in_control = game->phase == DRIFT_FLYING,
		.vulnerable = game->phase == DRIFT_FLYING,
		.dying = game->phase == DRIFT_CRASHED || game->phase == DRIFT_TIMED_OUT,
		.measures = {drift_multiplier(game) > 1},
	};
}

static const struct player_style styles[] = {{"A regular who seeks grazes", 150, STYLE_DARING}};

const struct game_player drift_classic_player = {
	.sight_size = sizeof(struct drift_sight),
	.look = look,
	.memory_size = sizeof(struct drift_player),
	.decide = drift_decide,
	.probe = probe,
	.measures = {"Multiplied"},
	.styles = styles,
	.style_count = ARRAY_LEN(styles),
};
