/* Drift Arcade as the simulated player sees it, and as `make playtest` measures it. */
#include <string.h>

#include "graze.h"
#include "rules.h"
#include "sight.h"

#define SHRUNK_RADIUS 4
#define TUNNEL_RADIUS 13
#define MAGNET_REACH 20
#define WHOLE_TURN (DRIFT_RADIAN * 44 / 7)

_Static_assert(MAX_ROCKS <= DRIFT_SIGHT_MAX_ROCKS && MAX_HAZARDS <= DRIFT_SIGHT_MAX_MOVERS,
               "a sight holds a whole level");

static struct point along(int heading, int pixels, int ticks)
{
	return drift_step_along((struct point){0}, heading, pixels * DRIFT_FINE / ticks);
}

/* A gate that is at rest shows nothing of what it will do, until it flashes. */
static void see_gate(struct drift_seen_mover *mover, const struct hazard *gate, int clock)
{
	int stroke = gate->period / GATE_PARTS;
	int time = wrap_int(clock - gate->epoch, gate->period);
	int closing = gate->period / 2;

	if (mover->wait > 0 || (time >= closing && time < closing + stroke)) {
		mover->velocity = along(gate->heading, GATE_TRAVEL, stroke);
		mover->run = min_int(closing + stroke - time, stroke);
	} else if (time > gate->period - stroke) {
		mover->velocity = along(gate->heading, -GATE_TRAVEL, stroke);
		mover->run = gate->period - time;
	}
}

static struct drift_seen_mover see_hazard(const struct hazard *hazard, int clock)
{
	struct pose pose = drift_hazard_pose(hazard, clock);
	struct drift_seen_mover mover = {
		.body = pose,
		.radius = sprite_radius(pose.sprite),
		.wait = drift_hazard_warning(hazard, clock),
	};

	if (hazard->kind == HAZARD_SPINNER) {
		mover.frames = drift_arcade_sprites[pose.sprite].frames;
		mover.spin = hazard->sense * mover.frames * DRIFT_FINE / hazard->period;
	} else if (hazard->kind == HAZARD_GATE) {
		see_gate(&mover, hazard, clock);
	} else if (hazard->kind == HAZARD_MOON) {
		struct point out = point_subtract(pose.at, hazard->home.at);

		mover.curve = hazard->sense * WHOLE_TURN / hazard->period;
		mover.velocity = (struct point){-out.y * mover.curve * DRIFT_FINE / DRIFT_RADIAN,
		                                out.x * mover.curve * DRIFT_FINE / DRIFT_RADIAN};
	} else {
		mover.velocity = along(hazard->heading, hazard->span, hazard->period);
	}
	return mover;
}

void drift_see_level(struct drift_sight *sight, const struct level *level)
{
	sight->level = level->number;
	sight->width = level->width;
	sight->height = level->height;
	for (int i = 0; i < level->rock_count; i++)
		if (!level->rocks[i].burst)
			sight->rocks[sight->rock_count++] = level->rocks[i].pose;
	for (int i = 0; i < level->hazard_count; i++)
		if (level->hazards[i].kind != HAZARD_NONE)
			sight->movers[sight->mover_count++] =
				see_hazard(&level->hazards[i], level->clock);
	for (int i = 0; i < level->prize_count; i++) {
		const struct prize *prize = &level->prizes[i];
		enum drift_goal_kind kind =
			prize->kind == PRIZE_GEM ? DRIFT_GOAL_DARE : DRIFT_GOAL_GIFT;

		if (prize_is_shown(level, prize) && sight->goal_count < DRIFT_SIGHT_MAX_GOALS)
			sight->goals[sight->goal_count++] = (struct drift_seen_goal){
				prize->needed ? DRIFT_GOAL_NEEDED : kind, prize->at};
	}
}

static void see_what_pays(struct arcade_sight *sight, const struct drift_arcade *game)
{
	const struct level *level = &game->level;

	sight->lives = game->lives;
	sight->lives_are_free = game->campaign.warm_up_ticks > 0;
	sight->stars_left = drift_prizes_needed(level);
	sight->starless_ticks = game->starless_ticks;
	memcpy(sight->stretches, level->stretches, sizeof(sight->stretches));
	for (int i = 0, mover = 0; i < level->hazard_count; i++)
		if (level->hazards[i].kind != HAZARD_NONE)
			sight->spent[mover++] = level->hazards[i].payouts == HAZARD_PAYOUTS;
}

static void look(const void *state, void *memory)
{
	const struct drift_arcade *game = state;
	struct arcade_sight *whole = memory;
	struct drift_sight *sight = &whole->field;

	whole->level = game->level.number;
	whole->at_fork = game->campaign.fork_ticks > 0;
	whole->way = game->campaign.way;
	sight->in_play = game->phase == PHASE_READY || game->phase == PHASE_FLYING;
	if (!sight->in_play)
		return;
	if (game->phase == PHASE_READY)
		sight->launch_ticks = READY_TICKS - game->phase_ticks;
	sight->ticks_left = game->ticks_left;
	sight->orb = orb_pose(game);
	sight->heading = game->orb.heading;
	sight->brake = game->orb.brake;
	sight->speed = orb_speed(game);
	sight->cruise = game->level.pace.speed;
	sight->radius = game->powers[POWER_SHRINK] > 0 ? SHRUNK_RADIUS : ORB_RADIUS;
	sight->reach = has_upgrade(game, UPGRADE_MAGNET) ? MAGNET_REACH : PRIZE_REACH;
	sight->graze_gap = ZONE_RADIUS - sight->radius;
	sight->drill_ticks = game->powers[POWER_DRILL];
	sight->drill_radius = TUNNEL_RADIUS;
	drift_see_level(sight, &game->level);
	see_what_pays(whole, game);
}

static struct game_probe probe(const void *state, int seat)
{
	const struct drift_arcade *game = state;

	(void)seat;
	return (struct game_probe){
		.x = game->orb.at.x,
		.in_control = game->phase == PHASE_FLYING,
		.vulnerable = game->phase == PHASE_FLYING && game->powers[POWER_DRILL] == 0,
		.dying = game->phase == PHASE_CRASHED || game->phase == PHASE_TIMED_OUT,
		.measures = {multiplier_of(game) > 1,
	                     drift_seconds(game->ticks_left) <= DRIFT_HURRY_SECONDS,
	                     game->campaign.fever_ticks > 0},
	};
}

static const struct player_fork forks[FORK_COUNT] = {
	{5, {"magnet", "hot ring"}},
	{9, {"air brake", "long fuse"}},
	{13, {"small orb", "slow motion"}},
};

const struct game_player drift_arcade_player = {
	.sight_size = sizeof(struct arcade_sight),
	.look = look,
	.memory_size = sizeof(struct arcade_player),
	.decide = drift_arcade_decide,
	.probe = probe,
	.measures = {"Multiplied", "In the last 5 s", "In a fever"},
	.styles = drift_arcade_styles,
	.style_count = ARRAY_LEN(drift_arcade_styles),
	.forks = forks,
	.fork_count = FORK_COUNT,
};
