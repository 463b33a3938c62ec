/*
 * One tick of flight. The hazards move first and then the orb, each a pixel at a time, and every
 * step is tested against the masks, so nothing passes through anything.
 */
#include "graze.h"
#include "rules.h"
#include "score.h"

/* The drill lasts this long after its last cut, so that it never stops inside a rock. */
#define DRILL_GRACE_TICKS 36
#define DRILL_LOOKAHEAD (2 * ZONE_RADIUS)
#define WORN_TICKS 100 /* for which it leaves the orb shrunk, since rules 2 */

/* The clock waits here for the warm-up to end, so that no free life is needed to wind it up. */
#define WARM_UP_CLOCK_TICKS (12 * DRIFT_TICKS_PER_SECOND)

static void work_brake(const struct arena *arena, bool held)
{
	struct drift_orb *orb = &arena->game->orb;
	bool was_braking = orb->braking;

	drift_brake(orb, held);
	if (has_upgrade(arena->game, UPGRADE_AIR_BRAKE))
		orb->brake = DRIFT_BRAKE_FULL;
	if (orb->braking && !was_braking)
		emit(arena, EVENT_BRAKE, orb->at, 0);
}

/* Not while anything is in the graze zone, nor for the drill just ahead: that could be fatal. */
static bool may_end(const struct arena *arena, enum power power)
{
	const struct drift_orb *orb = &arena->game->orb;
	struct pose zone = zone_pose(arena->game, ZONE_GRAZE);
	struct point contact;

	for (int ahead = 0; ahead <= (power == POWER_DRILL ? DRILL_LOOKAHEAD : 0);
	     ahead += ZONE_RADIUS) {
		zone.at = drift_step_along(orb->at, orb->heading, ahead);
		if (drift_level_touches(&arena->game->level, zone, arena->masks, &contact))
			return false;
	}
	return true;
}

static void wear_powers(const struct arena *arena)
{
	struct drift_arcade *game = arena->game;

	for (enum power power = 0; power < POWER_COUNT; power++) {
		int *left = &game->powers[power];

		if (power == POWER_SHRINK && has_upgrade(game, UPGRADE_SMALL_ORB))
			continue;
		if (*left == 0 || (*left == 1 && !may_end(arena, power)))
			continue;
		if (--*left == POWER_WARNING_TICKS)
			emit(arena, EVENT_POWER_FADING, game->orb.at, 0);
		if (*left == 0 && power == POWER_DRILL && game->campaign.on)
			game->powers[POWER_SHRINK] =
				max_int(game->powers[POWER_SHRINK], WORN_TICKS);
	}
}

static int star_points(const struct drift_arcade *game)
{
	return game->campaign.on && game->level.number > LAST_LEVEL / 2 ? 2 * STAR_POINTS
	                                                                : STAR_POINTS;
}

static void take_prize(const struct arena *arena, struct prize *prize)
{
	struct drift_arcade *game = arena->game;

	prize->taken = true;
	switch (prize->kind) {
	case PRIZE_STAR:
		game->level.stars_taken++;
		game->starless_ticks = 0;
		drift_score(arena, EVENT_STAR, prize->at, star_points(game));
		break;
	case PRIZE_GEM:
		game->totals.gems++;
		game->ticks_left += BONUS_SECONDS * DRIFT_TICKS_PER_SECOND;
		drift_score(arena, EVENT_GEM, prize->at, GEM_POINTS);
		break;
	case PRIZE_PICKUP:
		game->powers[prize->power] =
			prize->power == POWER_DRILL ? DRILL_TICKS : SHRINK_TICKS;
		emit(arena, prize->power == POWER_DRILL ? EVENT_DRILL : EVENT_SHRINK, prize->at, 0);
		break;
	}
}

/* The close zone of the whole orb takes prizes, so that a shrunk one is no worse at it. */
static void take_prizes(const struct arena *arena)
{
	struct level *level = &arena->game->level;
	struct pose reach = {SPRITE_ZONE,
	                     has_upgrade(arena->game, UPGRADE_MAGNET) ? ZONE_GRAZE : ZONE_CLOSE,
	                     arena->game->orb.at};

	for (int i = 0; i < level->prize_count; i++)
		if (drift_reaches_prize(level, i, reach, arena->masks))
			take_prize(arena, &level->prizes[i]);
}

static enum phase crash(const struct arena *arena, struct point contact)
{
	arena->game->contact = contact;
	emit(arena, EVENT_TOUCH, contact, 0);
	return PHASE_CRASHED;
}

/* Applies all that the orb meets where it is now. A touch comes before any reward. */
static enum phase meet(const struct arena *arena)
{
	struct drift_arcade *game = arena->game;
	int *drill = &game->powers[POWER_DRILL];
	struct point contact;

	if (*drill > 0) {
		if (drift_drill(arena))
			*drill = max_int(*drill, DRILL_GRACE_TICKS);
	} else if (drift_level_touches(&game->level, orb_pose(game), arena->masks, &contact)) {
		return crash(arena, contact);
	} else {
		drift_graze(arena);
	}
	take_prizes(arena);
	return drift_prizes_needed(&game->level) > 0 ? PHASE_FLYING : PHASE_CLEARED;
}

static enum phase move_hazards(const struct arena *arena)
{
	struct drift_arcade *game = arena->game;
	struct level *level = &game->level;
	struct point contact;

	level->clock++;
	drift_run_comets(arena);
	for (int i = 0; i < level->hazard_count; i++) {
		const struct hazard *hazard = &level->hazards[i];

		if (hazard->kind == HAZARD_GATE &&
		    drift_hazard_warning(hazard, level->clock) == GATE_WARNING_TICKS)
			emit(arena, EVENT_GATE_WARNING, hazard->home.at, 0);
		if (game->powers[POWER_DRILL] == 0 &&
		    drift_hazard_hits(hazard, level->clock, orb_pose(game), arena->masks, &contact))
			return crash(arena, contact);
	}
	return PHASE_FLYING;
}

static enum phase run_timer(const struct arena *arena)
{
	struct drift_arcade *game = arena->game;

	if (game->campaign.warm_up_ticks > 0 && game->ticks_left <= WARM_UP_CLOCK_TICKS)
		return PHASE_FLYING;
	if (--game->ticks_left == 0) {
		emit(arena, EVENT_TIME_UP, game->orb.at, 0);
		return PHASE_TIMED_OUT;
	}
	if (game->ticks_left % DRIFT_TICKS_PER_SECOND == 0 &&
	    drift_seconds(game->ticks_left) <= DRIFT_HURRY_SECONDS)
		emit(arena, EVENT_HURRY, game->orb.at, drift_seconds(game->ticks_left));
	return PHASE_FLYING;
}

enum phase drift_arcade_fly(const struct arena *arena, uint8_t controls)
{
	struct drift_arcade *game = arena->game;
	struct drift_orb *orb = &game->orb;

	drift_steer_after(&game->bounce, orb, controls);
	work_brake(arena, controls & CONTROL_FIRE);
	game->starless_ticks++;
	drift_chain_cool(arena);
	wear_powers(arena);

	enum phase phase = move_hazards(arena);

	drift_thrust(orb, orb_speed(game));
	while (phase == PHASE_FLYING && drift_spend_step(orb)) {
		struct point spot;

		if (drift_bounce(&game->bounce, orb, &game->level, &spot))
			emit(arena, EVENT_BOUNCE, spot, 0);
		orb->at = drift_step_along(orb->at, orb->heading, 1);
		phase = meet(arena);
	}
	return phase == PHASE_FLYING ? run_timer(arena) : phase;
}
