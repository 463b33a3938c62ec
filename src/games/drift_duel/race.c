/*
 * One tick of a round. The hazards move first, and then both orbs a pixel at a time, side by side,
 * so that neither comes to anything first by its seat.
 */
#include "state.h"

#define BOOST_TICKS 45
#define SAFE_TICKS 75     /* after a launch, in which an orb cannot be rammed */
#define REELING_TICKS 60  /* in which a crash is the rival's knockout */
#define HELPLESS_TICKS 22 /* the first of those, in which the stick does nothing */

struct race {
	struct drift_duel *duel;
	const struct game_masks *masks;
	struct game_events *events;
};

static void tell(const struct race *race, enum event kind, struct point at, int seat)
{
	game_emit(race->events, (int)kind, at.x, at.y, seat);
}

static bool is_helpless(const struct racer *racer)
{
	return racer->reeling_ticks > REELING_TICKS - HELPLESS_TICKS;
}

int drift_duel_speed(const struct drift_duel *duel, int seat)
{
	const struct racer *racer = &duel->racers[seat];
	int speed = speed_after(&duel->level, max_int(racer->flight_ticks, 0));

	if (is_helpless(racer))
		return duel->level.pace.speed * 8 / 5;
	return racer->boost_ticks > 0 ? speed * 6 / 5 : speed;
}

/* Player 1 has the start that is nearer the left, or in portrait the top. */
void drift_duel_line_up(struct drift_duel *duel, int seat, int wait_ticks)
{
	const struct level *level = &duel->level;
	struct racer *racer = &duel->racers[seat];
	bool swapped = level->height > level->width ? level->start.y > level->height / 2
	                                            : level->start.x > level->width / 2;

	racer->orb = orb_at_start(level, seat != swapped);
	racer->bounce = (struct bounce){0};
	racer->flight_ticks = -wait_ticks;
	racer->boost_ticks = racer->reeling_ticks = 0;
}

static void award(struct drift_duel *duel, int seat, int points)
{
	duel->racers[seat].score += points * (duel->level.number == ROUND_COUNT ? 2 : 1);
}

static void crash(const struct race *race, int seat)
{
	struct drift_duel *duel = race->duel;
	struct racer *racer = &duel->racers[seat];

	racer->crashes++;
	tell(race, EVENT_SHATTER, racer->orb.at, seat);
	if (racer->reeling_ticks > 0) {
		duel->racers[!seat].knockouts++;
		award(duel, !seat, KNOCKOUT_POINTS);
		tell(race, EVENT_SMASH, racer->orb.at, !seat);
	}
	drift_duel_line_up(duel, seat, SHATTERED_TICKS + READY_TICKS);
}

static void steer(const struct race *race, int seat, uint8_t controls)
{
	struct racer *racer = &race->duel->racers[seat];

	tick_down(&racer->boost_ticks);
	tick_down(&racer->reeling_ticks);
	if (++racer->flight_ticks == 0)
		tell(race, EVENT_GO, racer->orb.at, seat);
	if (racer_is_whole(racer) && !is_helpless(racer))
		drift_steer_after(&racer->bounce, &racer->orb, controls);
	if (!racer_is_flying(racer))
		return;
	drift_brake(&racer->orb, controls & CONTROL_FIRE);
	drift_thrust(&racer->orb, drift_duel_speed(race->duel, seat));
}

static void meet_hazards(const struct race *race, int seat)
{
	const struct level *level = &race->duel->level;
	struct point contact;

	for (int i = 0; i < level->hazard_count && racer_is_flying(&race->duel->racers[seat]); i++)
		if (drift_hazard_hits(&level->hazards[i], level->clock,
		                      racer_pose(race->duel, seat), race->masks, &contact))
			crash(race, seat);
}

/* False if the orb has no progress left for one. */
static bool step(const struct race *race, int seat)
{
	struct racer *racer = &race->duel->racers[seat];
	const struct level *level = &race->duel->level;
	struct point spot;

	if (!drift_spend_step(&racer->orb))
		return false;
	if (drift_bounce(&racer->bounce, &racer->orb, level, &spot))
		tell(race, EVENT_BOUNCE, spot, seat);
	racer->orb.at = drift_step_along(racer->orb.at, racer->orb.heading, 1);
	if (drift_level_touches(level, racer_pose(race->duel, seat), race->masks, &spot))
		crash(race, seat);
	return true;
}

static void graze(const struct race *race, int seat)
{
	struct racer *racer = &race->duel->racers[seat];
	struct pose zone = {SPRITE_ZONE, ZONE_CLOSE, racer->orb.at};
	struct point spot;

	if (!racer_is_flying(racer) ||
	    !drift_level_touches(&race->duel->level, zone, race->masks, &spot))
		return;
	if (racer->boost_ticks < BOOST_TICKS / 2)
		tell(race, EVENT_CLOSE, spot, seat);
	racer->boost_ticks = BOOST_TICKS;
}

/* A dead heat pays both. A star that is taken goes to the back of the queue. */
static void contest_prize(const struct race *race, int index)
{
	struct level *level = &race->duel->level;
	struct prize *prize = &level->prizes[index];
	bool star = prize->kind == PRIZE_STAR, taken = false;

	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		const struct racer *racer = &race->duel->racers[seat];
		struct pose zone = {SPRITE_ZONE, ZONE_CLOSE, racer->orb.at};

		if (!racer_is_flying(racer) ||
		    !drift_reaches_prize(level, index, zone, race->masks))
			continue;
		taken = true;
		race->duel->racers[seat].stars += star;
		award(race->duel, seat, star ? DUEL_STAR_POINTS : DUEL_GEM_POINTS);
		tell(race, star ? EVENT_STAR : EVENT_GEM, prize->at, seat);
	}
	if (taken && star)
		prize->turn = ++level->stars_taken + level->pace.stars - level->pace.stars_shown;
	prize->taken = taken && !star;
}

/* How fast an orb is coming at its rival. */
static int force_of(const struct drift_duel *duel, int seat)
{
	const struct drift_orb *orb = &duel->racers[seat].orb;
	struct point gap = point_subtract(duel->racers[!seat].orb.at, orb->at);
	struct point way =
		drift_step_along((struct point){0}, orb->heading, orb->heading % 2 ? 5 : 7);

	return (way.x * gap.x + way.y * gap.y) * drift_duel_speed(duel, seat) / (1 + orb->braking);
}

/* The one that comes on harder knocks the other away. If they come on alike, both reel. */
static void bump(const struct race *race)
{
	struct drift_duel *duel = race->duel;
	struct racer *racers = duel->racers;
	struct point contact;

	for (int seat = 0; seat < SEAT_COUNT; seat++)
		if (racers[seat].flight_ticks < SAFE_TICKS || is_helpless(&racers[seat]))
			return;
	if (!drift_poses_touch(racer_pose(duel, 0), racer_pose(duel, 1), race->masks, &contact))
		return;

	int forces[] = {force_of(duel, 0), force_of(duel, 1)};

	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		struct drift_orb *orb = &racers[seat].orb;

		if (forces[seat] > forces[!seat])
			continue;
		orb->heading = drift_heading_toward(point_subtract(orb->at, racers[!seat].orb.at),
		                                    drift_reversed(orb->heading));
		orb->grace = 0;
		racers[seat].reeling_ticks = REELING_TICKS;
		tell(race, EVENT_BUMP, contact, seat);
	}
}

void drift_duel_race(struct drift_duel *duel, const struct game_masks *masks,
                     const uint8_t controls[SEAT_COUNT], struct game_events *events)
{
	const struct race race = {duel, masks, events};
	struct level *level = &duel->level;

	level->clock++;
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		steer(&race, seat, controls[seat]);
		meet_hazards(&race, seat);
	}
	for (bool moved = true; moved;) {
		moved = step(&race, 0);
		moved |= step(&race, 1);
		for (int i = 0; i < level->prize_count && moved; i++)
			if (prize_is_shown(level, &level->prizes[i]))
				contest_prize(&race, i);
		bump(&race);
	}
	for (int seat = 0; seat < SEAT_COUNT; seat++)
		graze(&race, seat);
}
