/*
 * One tick of flight. Every step of the orb is tested against the masks, and so is every move of
 * the rocks, so nothing passes through anything.
 */
#include "collision.h"
#include "rules.h"

#define MAX_GRAZES ((DRIFT_MAX_MULTIPLIER - 1) * DRIFT_GRAZES_PER_MULTIPLE)

static void update_brake(struct drift *game, bool held, struct game_events *events)
{
	struct drift_orb *orb = &game->orb;
	bool was_braking = orb->braking;

	drift_brake(orb, held);
	if (held && orb->braking != was_braking)
		drift_emit_at_orb(game, events,
		                  orb->braking ? DRIFT_EVENT_BRAKE : DRIFT_EVENT_BRAKE_SPENT, 0);
}

static void cool_multiplier(struct drift *game, struct game_events *events)
{
	if (game->grazes == 0 || --game->cooling > 0)
		return;
	if (drift_multiplier(game) > 1)
		drift_emit_at_orb(game, events, DRIFT_EVENT_MULTIPLIER_DOWN, 0);
	game->grazes = max_int(game->grazes - DRIFT_GRAZES_PER_MULTIPLE, 0);
	game->cooling = DRIFT_COOLING_TICKS;
}

static void pay_graze(struct drift *game, struct point spot, struct game_events *events)
{
	int multiplier = drift_multiplier(game);
	int points = DRIFT_GRAZE_POINTS * multiplier;

	game->score += points;
	game->grazes = min_int(game->grazes + 1, MAX_GRAZES);
	game->cooling = DRIFT_COOLING_TICKS;
	game_emit(events, DRIFT_EVENT_GRAZE, spot.x, spot.y, points);
	if (drift_multiplier(game) > multiplier)
		drift_emit_at_orb(game, events, DRIFT_EVENT_MULTIPLIER_UP, multiplier + 1);
}

static void graze_rocks(struct drift *game, const struct game_masks *masks,
                        struct game_events *events)
{
	for (int i = 0; i < game->level.rock_count; i++) {
		struct drift_rock *rock = &game->level.rocks[i];
		struct point spot = {0};
		uint64_t near = drift_stretches_near(&game->level, masks, game->orb.at, i, &spot);

		for (uint64_t unpaid = near & ~rock->grazed; unpaid; unpaid &= unpaid - 1)
			pay_graze(game, spot, events);
		rock->grazed |= near;
	}
}

static void take_stars(struct drift *game, const struct game_masks *masks,
                       struct game_events *events)
{
	for (int i = 0; i < game->level.star_count; i++) {
		struct drift_star *star = &game->level.stars[i];

		if (star->taken || !drift_touches_star(&game->level, masks, game->orb.at, i))
			continue;

		int points = (star->sheltered ? DRIFT_SHELTERED_STAR_POINTS : DRIFT_STAR_POINTS) *
		             drift_multiplier(game);

		star->taken = true;
		game->score += points;
		game_emit(events, star->sheltered ? DRIFT_EVENT_SHELTERED_STAR : DRIFT_EVENT_STAR,
		          star->at.x, star->at.y, points);
	}
}

/* Applies all that the orb meets where it is now. A touch comes before any reward. */
static enum drift_phase collide(struct drift *game, const struct game_masks *masks,
                                struct game_events *events)
{
	struct point contact;

	if (drift_touches_obstacle(&game->level, masks, game->orb.at, &contact)) {
		game->contact = contact;
		game_emit(events, DRIFT_EVENT_TOUCH, contact.x, contact.y, 0);
		return DRIFT_CRASHED;
	}
	graze_rocks(game, masks, events);
	take_stars(game, masks, events);
	if (drift_stars_left(&game->level) > 0)
		return DRIFT_FLYING;
	drift_emit_at_orb(game, events, DRIFT_EVENT_ALL_STARS, 0);
	return DRIFT_TALLY;
}

static enum drift_phase run_timer(struct drift *game, struct game_events *events)
{
	if (--game->ticks_left == 0) {
		drift_emit_at_orb(game, events, DRIFT_EVENT_TIME_UP, 0);
		return DRIFT_TIMED_OUT;
	}
	if (game->ticks_left % DRIFT_TICKS_PER_SECOND == 0 &&
	    drift_seconds(game->ticks_left) <= DRIFT_HURRY_SECONDS)
		drift_emit_at_orb(game, events, DRIFT_EVENT_HURRY, 0);
	return DRIFT_FLYING;
}

enum drift_phase drift_fly(struct drift *game, const struct game_masks *masks, uint8_t controls,
                           struct game_events *events)
{
	struct drift_orb *orb = &game->orb;

	drift_steer(orb, controls);
	update_brake(game, controls & CONTROL_FIRE, events);
	cool_multiplier(game, events);
	game->level.clock++;

	enum drift_phase phase = collide(game, masks, events);

	drift_thrust(orb, game->level.pace.speed);
	while (phase == DRIFT_FLYING && drift_spend_step(orb)) {
		orb->at = drift_step_along(orb->at, orb->heading, 1);
		phase = collide(game, masks, events);
	}
	return phase == DRIFT_FLYING ? run_timer(game, events) : phase;
}
