/* Comets: each is aimed ahead of the orb, and shows its lane for a second before it flies. */
#include "rules.h"

#define FIRST_COMET_TICKS 70 /* into a flight */
#define LEAD 48              /* pixels ahead of the orb */
#define WALL_GAP 24

/* The steps from a point until a comet is wholly out of the field. */
static int steps_to_leave(const struct level *level, struct point at, int heading)
{
	int radius = sprite_radius(SPRITE_COMET);
	int steps = 0;

	for (; at.x > -radius && at.x < level->width + radius && at.y > -radius &&
	       at.y < level->height + radius;
	     steps++)
		at = drift_step_along(at, heading, 1);
	return steps;
}

static struct hazard *free_slot(struct level *level)
{
	for (int i = 0; i < level->hazard_count; i++)
		if (level->hazards[i].kind == HAZARD_NONE)
			return &level->hazards[i];
	return level->hazard_count < MAX_HAZARDS ? &level->hazards[level->hazard_count++] : NULL;
}

/* Where there is a sun, they are its flares. */
static void aim_comet(const struct arena *arena)
{
	struct drift_arcade *game = arena->game;
	struct level *level = &game->level;
	struct hazard *comet = free_slot(level);
	const struct rock *sun = sun_of(level);
	struct point aim = drift_step_along(game->orb.at, game->orb.heading, LEAD);
	int heading = rng_range(&game->comet_rng, 0, DRIFT_HEADINGS - 1);

	if (!comet)
		return;
	aim.x = clamp_int(aim.x, WALL_GAP, level->width - WALL_GAP);
	aim.y = clamp_int(aim.y, WALL_GAP, level->height - WALL_GAP);
	if (sun) {
		heading = drift_heading_toward(point_subtract(aim, sun->pose.at), heading);
		aim = sun->pose.at;
	}

	int behind = sun ? 0 : steps_to_leave(level, aim, drift_reversed(heading));
	int span = behind + steps_to_leave(level, aim, heading);

	*comet = (struct hazard){
		.kind = HAZARD_COMET,
		.home = {SPRITE_COMET, 0, drift_step_along(aim, heading, -behind)},
		.heading = heading,
		.span = span,
		.period = span * (heading % 2 ? 14 : 10) / (10 * COMET_SPEED),
		.epoch = level->clock + COMET_WARNING_TICKS,
		.payouts = comet->payouts, /* or waiting for more comets would pay */
	};
	emit(arena, EVENT_COMET_WARNING, comet->home.at, 0);
}

void drift_run_comets(const struct arena *arena)
{
	struct level *level = &arena->game->level;
	int ticks = arena->game->phase_ticks - FIRST_COMET_TICKS;

	for (int i = 0; i < level->hazard_count; i++) {
		struct hazard *comet = &level->hazards[i];

		if (comet->kind != HAZARD_COMET)
			continue;
		if (level->clock == comet->epoch)
			emit(arena, EVENT_COMET, comet->home.at, 0);
		if (level->clock > comet->epoch + comet->period)
			comet->kind = HAZARD_NONE;
	}
	if (level->pace.comet_ticks > 0 && ticks >= 0 && ticks % level->pace.comet_ticks == 0)
		aim_comet(arena);
}

void drift_remove_comets(struct level *level)
{
	for (int i = 0; i < level->hazard_count; i++)
		if (level->hazards[i].kind == HAZARD_COMET)
			level->hazards[i].kind = HAZARD_NONE;
}
