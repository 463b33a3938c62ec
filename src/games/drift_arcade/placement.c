/*
 * Sets a scene out on the field: mirrored at random, with its landmarks a little out of place and
 * stones scattered between them. This only proposes; the planner decides whether it is fit to play.
 */
#include "planner.h"

#define JITTER 5
#define SCATTER_TRIES 120
#define MAX_CLAIMS 32
#define ORBIT_RADIUS 58
#define MINERALS_PER_LAP 4 /* so that a scene comes back in other colours */
#define REEF_INSET 6
#define RIDGE_SPACING 22
#define STREAM_SPACING 68
#define ROTOR_GEM_RADIUS 42

/* Periods in ticks, at a tempo of 100. A spinner's is that of its frames. */
#define MILL_PERIOD 96
#define ROTOR_PERIOD 144
#define WHEEL_PERIOD 288
#define ORBIT_PERIOD 520
#define GATE_PERIOD 252
#define STREAM_SPEED 25 /* pixels a second */

/* Room that is spoken for: all within `radius` of the line between two points of a row or column.
 */
struct claim {
	struct point from, to;
	int radius;
};

struct site {
	struct level *level;
	struct rng *rng;
	enum mineral mineral;
	bool upright, flip_along, flip_across;
	int claim_count;
	struct claim claims[MAX_CLAIMS];
};

static struct point place_of(const struct site *site, const struct landmark *landmark)
{
	int along = site->flip_along ? 100 - landmark->along : landmark->along;
	int across = site->flip_across ? 100 - landmark->across : landmark->across;

	return (struct point){site->level->width * (site->upright ? across : along) / 100,
	                      site->level->height * (site->upright ? along : across) / 100};
}

static int heading_on(const struct site *site, int heading)
{
	struct point way = drift_step_along((struct point){0}, heading, 1);
	int along = site->flip_along ? -way.x : way.x;
	int across = site->flip_across ? -way.y : way.y;

	return site->upright ? drift_heading_of(across, along, 0)
	                     : drift_heading_of(along, across, 0);
}

/* On a straight heading. */
static int steps_to_wall(const struct level *level, struct point at, int heading)
{
	const int steps[] = {level->width - at.x, level->height - at.y, at.x, at.y};

	return steps[heading / 2];
}

static void claim(struct site *site, struct point at, int heading, int length, int radius)
{
	if (site->claim_count < MAX_CLAIMS)
		site->claims[site->claim_count++] =
			(struct claim){at, drift_step_along(at, heading, length), radius};
}

static int room_at(const struct site *site, struct point at)
{
	int room = FIELD_MAX_WIDTH;

	for (int i = 0; i < site->claim_count; i++) {
		struct point from = site->claims[i].from;
		struct point to = site->claims[i].to;
		struct point nearest = {
			clamp_int(at.x, min_int(from.x, to.x), max_int(from.x, to.x)),
			clamp_int(at.y, min_int(from.y, to.y), max_int(from.y, to.y))};

		room = min_int(room, drift_distance(at, nearest) - site->claims[i].radius);
	}
	return room;
}

static struct pose stone(struct site *site, int sprite, struct point at)
{
	int variant = rng_range(site->rng, 0, STONES_PER_MINERAL - 1);

	return (struct pose){sprite, (int)site->mineral * STONES_PER_MINERAL + variant, at};
}

static void add_rock(struct level *level, struct pose pose, bool anchored)
{
	if (level->rock_count < MAX_ROCKS)
		level->rocks[level->rock_count++] = (struct rock){pose, .anchored = anchored};
}

static void add_hazard(struct level *level, struct hazard hazard)
{
	level->hazards[level->hazard_count++] = hazard;
}

static void add_gem(struct level *level, struct point at, bool needed)
{
	level->prizes[level->prize_count++] = (struct prize){PRIZE_GEM, at, .needed = needed};
}

static int period_at_tempo(const struct site *site, int period)
{
	return period * 100 / site->level->pace.tempo;
}

static void add_cove(struct site *site, struct point at, int heading)
{
	int frame = heading / 2 + (site->mineral == MINERAL_QUARTZ ? 4 : 0);
	int radius = sprite_radius(SPRITE_COVE);

	add_rock(site->level, (struct pose){SPRITE_COVE, frame, at}, false);
	add_gem(site->level, drift_step_along(at, heading, 3), scene_of(site->level)->gems_needed);
	claim(site, at, heading, 0, radius);
	claim(site, at, heading, radius, 0);
}

static void add_spinner(struct site *site, struct pose hub, int sense, int period)
{
	struct hazard spinner = {HAZARD_SPINNER, hub, .sense = sense,
	                         .period = period_at_tempo(site, period)};

	spinner.epoch = rng_range(site->rng, 0, spinner.period);
	add_hazard(site->level, spinner);
	claim(site, hub.at, 0, 0, sprite_radius(hub.sprite) - 2);
}

static void add_planet(struct site *site, struct point at, int sprite, int moons)
{
	int period = period_at_tempo(site, ORBIT_PERIOD);
	int epoch = rng_range(site->rng, 0, period);
	int frame = (site->level->rock_count + site->level->number / SCENES_IN_A_LAP) %
	            drift_arcade_sprites[sprite].frames;

	add_rock(site->level, (struct pose){sprite, frame, at}, true);
	for (int i = 0; i < moons; i++)
		add_hazard(site->level, (struct hazard){HAZARD_MOON,
		                                        {SPRITE_MOON, i, at},
		                                        .sense = moons % 2 ? 1 : -1,
		                                        .span = ORBIT_RADIUS,
		                                        .period = period,
		                                        .epoch = epoch + i * period / moons});
	claim(site, at, 0, 0, ORBIT_RADIUS - ORB_RADIUS);
}

/* From each side of the gate, blocks run to the wall. An open leaf lies under the first two. */
static void add_bulkhead(struct site *site, struct point gate, int heading)
{
	int period = period_at_tempo(site, GATE_PERIOD);
	int epoch = rng_range(site->rng, 0, period);
	int half = sprite_radius(SPRITE_BLOCK);

	for (int side = 0; side < 2; side++, heading = drift_reversed(heading)) {
		int length = steps_to_wall(site->level, gate, heading);
		struct pose leaf = {
			SPRITE_GATE, drift_reversed(heading) / 2,
			drift_step_along(gate, heading, GATE_TRAVEL + sprite_radius(SPRITE_GATE))};

		for (int i = 0; GATE_TRAVEL + 2 * half * i < length; i++) {
			struct point at =
				drift_step_along(gate, heading, GATE_TRAVEL + half * (2 * i + 1));

			add_rock(site->level, (struct pose){SPRITE_BLOCK, i ? i % 2 : 2, at}, true);
		}
		add_hazard(site->level, (struct hazard){HAZARD_GATE, leaf, drift_reversed(heading),
		                                        .period = period, .epoch = epoch});
		claim(site, gate, heading, length, half);
	}
}

static void add_stream(struct site *site, struct point at, int heading)
{
	int radius = sprite_radius(SPRITE_PEBBLE);
	int behind = steps_to_wall(site->level, at, drift_reversed(heading)) + radius;
	int span = behind + steps_to_wall(site->level, at, heading) + radius;
	int period = period_at_tempo(site, span * DRIFT_TICKS_PER_SECOND / STREAM_SPEED);
	int epoch = rng_range(site->rng, 0, period);
	int stones = span / STREAM_SPACING;
	struct point source = drift_step_along(at, heading, -behind);

	for (int i = 0; i < stones; i++)
		add_hazard(site->level,
		           (struct hazard){HAZARD_STREAM, stone(site, SPRITE_PEBBLE, source),
		                           heading, .span = span, .period = period,
		                           .epoch = epoch + i * period / stones});
	claim(site, source, heading, span, 0);
}

static void add_ridge(struct site *site, struct point tip, int heading)
{
	int length = steps_to_wall(site->level, tip, heading);
	int radius = sprite_radius(SPRITE_ROCK);

	for (int steps = radius / 2; steps < length + radius / 2; steps += RIDGE_SPACING) {
		struct point at = drift_step_along(tip, heading, steps);

		at = drift_step_along(at, (heading + 2) % DRIFT_HEADINGS,
		                      rng_range(site->rng, -3, 3));
		add_rock(site->level, stone(site, SPRITE_ROCK, at), true);
	}
	claim(site, drift_step_along(tip, heading, radius / 2), heading, length, radius);
}

static void add_landmark(struct site *site, const struct landmark *landmark)
{
	struct point at = place_of(site, landmark);

	at.x += rng_range(site->rng, -JITTER, JITTER);
	at.y += rng_range(site->rng, -JITTER, JITTER);
	switch (landmark->kind) {
	case LANDMARK_COVE:
		add_cove(site, at, heading_on(site, landmark->value));
		break;
	case LANDMARK_MILL:
		add_spinner(site, (struct pose){SPRITE_MILL, 0, at}, landmark->value, MILL_PERIOD);
		break;
	case LANDMARK_ROTOR:
		add_spinner(site, (struct pose){SPRITE_ROTOR, 0, at}, landmark->value,
		            ROTOR_PERIOD);
		for (int i = 0; i < 3; i++)
			add_gem(site->level, drift_on_circle(at, ROTOR_GEM_RADIUS, i * TURN / 3),
			        false);
		break;
	case LANDMARK_WHEEL:
		add_spinner(site, (struct pose){SPRITE_WHEEL, 0, at}, landmark->value,
		            WHEEL_PERIOD);
		add_gem(site->level, at, false);
		break;
	case LANDMARK_PLANET:
		add_planet(site, at, SPRITE_PLANET, landmark->value);
		break;
	case LANDMARK_SUN:
		add_planet(site, at, SPRITE_SUN, landmark->value);
		break;
	case LANDMARK_BULKHEAD:
		add_bulkhead(site, at, site->upright ? 0 : 2);
		break;
	case LANDMARK_STREAM:
		add_stream(site, at, heading_on(site, landmark->value));
		break;
	case LANDMARK_RIDGE:
		add_ridge(site, at, heading_on(site, landmark->value));
		break;
	case LANDMARK_NONE:
		break;
	}
}

/* Each stone leaves a lane all the way around it, or from wall to wall, or is left out. */
static void scatter(struct site *site, int sprite, int count, bool reef)
{
	struct level *level = site->level;
	int radius = sprite_radius(sprite);
	int margin = radius + level->pace.lane - 8;

	for (int tries = 0; count > 0 && tries < SCATTER_TRIES; tries++) {
		struct point at;

		at.x = rng_range(site->rng, margin, level->width - margin);
		at.y = rng_range(site->rng, margin, level->height - margin);
		if (reef) {
			int heading = 2 * rng_range(site->rng, 0, 3);

			at = drift_step_along(at, heading,
			                      steps_to_wall(level, at, heading) - REEF_INSET);
		}
		if (room_at(site, at) < radius + level->pace.lane)
			continue;
		add_rock(level, stone(site, sprite, at), false);
		claim(site, at, 0, 0, radius - 2);
		count--;
	}
}

void drift_place_scene(struct level *level, struct rng *rng, bool bare)
{
	const struct drift_scene *scene = scene_of(level);
	struct site site = {level, rng,
	                    (scene->mineral + level->pace.laps * MINERALS_PER_LAP) % MINERAL_COUNT,
	                    .upright = level->height > level->width};

	site.flip_along = rng_chance(rng, 50);
	site.flip_across = rng_chance(rng, 50);
	level->rock_count = level->hazard_count = level->prize_count = 0;
	level->start = place_of(&site, &scene->start);
	level->start_heading = heading_on(&site, scene->start.value);
	if (bare)
		return;

	/* The runway needs less than a whole lane on each side. */
	for (int start = 0; start < start_count(level); start++) {
		struct drift_orb orb = orb_at_start(level, start);

		claim(&site, orb.at, orb.heading, RUNWAY, 3 * ORB_RADIUS - level->pace.lane);
	}
	for (int i = 0; i < SCENE_MAX_LANDMARKS; i++)
		add_landmark(&site, &scene->landmarks[i]);
	scatter(&site, SPRITE_CRAG, scene->crags, false);
	scatter(&site, SPRITE_ROCK, scene->rocks, false);
	scatter(&site, SPRITE_PEBBLE, scene->pebbles + level->pace.more_pebbles, false);
	scatter(&site, SPRITE_ROCK, scene->reefs, true);
}
