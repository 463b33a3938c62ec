/*
 * Each tick the pilot works out where it would have to stand to hit each column's lowest invader,
 * picks the cheapest of those, and then heads for the spot nearest to it that no bomb will cross
 * on the way. Like a person, it pauses between shots, and from the third wave on its attention
 * sometimes slips.
 */
#include "autopilot.h"

#include <limits.h>
#include <stdlib.h>

#include "bombs.h"
#include "player.h"
#include "shields.h"
#include "ship.h"
#include "swarm.h"

enum {
	LOOKAHEAD_TICKS = 45,
	BLOCKED_TIMEOUT_TICKS = 40,
	LAPSE_TICKS = 50,
	CAREFUL_WAVES = 2,
	MAX_THREATS = 16,
	CLEARANCE = (SHIP_WIDTH / 2 + 3) * PIXEL,
	AIM_SLACK = 3 * PIXEL,
	/* It lets go of the stick nearer to its goal than it takes hold, so as not to dither. */
	ARRIVED = PIXEL,
	WORTH_MOVING = 2 * PIXEL,
	/* Costs, as a distance that the ship would rather travel. */
	COST_OF_A_ROW = 12 * PIXEL,
	COST_OF_A_SHIELD = 30 * PIXEL,
	COST_OF_THE_MIDDLE = 30 * PIXEL, /* a narrower swarm drops less often */
	COST_OF_SWITCHING = 10 * PIXEL,
};

struct aim {
	int x;
	bool lined_up; /* a shot fired now would hit something */
};

static bool shield_covers(const struct invaders *game, int x)
{
	int pixel = corner_of((struct point){x, 0}, MISSILE_WIDTH, MISSILE_HEIGHT).x;
	int nearest = (pixel + SHIELD_SPACING / 2) / SHIELD_SPACING - 1;
	struct body shield = invaders_shield_body(game, clamp_int(nearest, 0, SHIELD_COUNT - 1));
	int column = pixel - shield.corner.x;

	if (column < 0 || column >= shield.mask->width)
		return false;
	for (int row = 0; row < shield.mask->height; row++)
		if (mask_get(shield.mask, column, row))
			return true;
	return false;
}

static int ticks_to_reach(int y)
{
	return max_int(SHIP_Y * PIXEL - y, 0) / SHOT_SPEED;
}

/* Where an invader will be when a shot fired now gets to it. */
static int lead_invader(const struct invaders *game, struct rect extent, int row, int column)
{
	struct course course = game->swarm.course;
	int distance =
		invaders_swarm_speed(game) * ticks_to_reach(invader_centre(&course, row, column).y);

	while (distance > 0)
		distance -= invaders_course_advance(&course, extent, game->wave, distance);
	return invader_centre(&course, row, column).x;
}

static struct aim aim_at_swarm(struct invaders_pilot *pilot, const struct invaders *game)
{
	struct rect extent = invaders_swarm_extent(&game->swarm);
	struct aim aim = {game->ship.x, false};
	int least_cost = INT_MAX;
	int last_column = pilot->column;

	for (int column = 0; column < COLUMNS; column++) {
		int row = invaders_swarm_lowest_row(&game->swarm, column);

		if (row < 0 || invader_centre(&game->swarm.course, row, column).y < 0)
			continue;

		int x = lead_invader(game, extent, row, column);
		int offset = column * INVADER_SPACING * PIXEL - extent.x;
		bool on_flank = min_int(offset, extent.width - offset) < INVADER_WIDTH * PIXEL;
		int cost = abs(x - game->ship.x) + !on_flank * COST_OF_THE_MIDDLE +
		           rank_of_row(row) * COST_OF_A_ROW +
		           shield_covers(game, x) * COST_OF_A_SHIELD +
		           (column != last_column) * COST_OF_SWITCHING;

		aim.lined_up |= abs(x - game->ship.x) <= AIM_SLACK;
		if (cost < least_cost) {
			least_cost = cost;
			aim.x = x;
			pilot->column = column;
		}
	}
	return aim;
}

/* The saucer comes first, if the ship can get under it and the swarm is not in the way. */
static bool aim_at_saucer(const struct invaders *game, struct aim *aim)
{
	const struct saucer *saucer = &game->saucer;

	if (saucer->heading == 0)
		return false;

	int x = saucer->x + saucer->heading * SAUCER_SPEED * ticks_to_reach(SAUCER_Y * PIXEL);
	int distance = abs(x - game->ship.x);
	struct rect extent = invaders_swarm_extent(&game->swarm);
	int into_swarm = x - game->swarm.course.at.x - extent.x;

	if (x != ship_clamp_x(x) || distance > FIELD_WIDTH / 4 * PIXEL ||
	    (into_swarm >= 0 && into_swarm <= extent.width))
		return false;
	*aim = (struct aim){x, distance <= AIM_SLACK};
	return true;
}

static int dodge_bombs(const struct invaders *game, int wish)
{
	static const int dodges[] = {0, -5, 5, -10, 10, -16, 16, -24, 24, -36, 36, -54, 54};
	struct danger danger = {game->ship.x, SHIP_SPEED, FIELD_WIDTH * PIXEL, CLEARANCE,
	                        .most_risk = CLEARANCE};
	int reach = (SHIP_HEIGHT + MISSILE_HEIGHT) * PIXEL / 2;
	int speed = invaders_bombs_speed(game);

	for (int i = 0; i < game->bomb_count && danger.count < MAX_THREATS; i++) {
		struct point at = game->bombs[i];
		int gap = SHIP_Y * PIXEL - at.y;
		int from_tick = max_int((gap - reach) / speed, 1);
		bool will_be_stopped = at.y < SHIELD_Y * PIXEL && shield_covers(game, at.x);

		if (from_tick <= LOOKAHEAD_TICKS && !will_be_stopped)
			danger.crossings[danger.count++] =
				(struct crossing){at.x, at.x, from_tick, (gap + reach) / speed + 1};
	}
	return invaders_safest_near(&danger, wish, dodges);
}

static bool is_attentive(struct invaders_pilot *pilot, const struct invaders *game)
{
	if (pilot->lapse_ticks > 0)
		pilot->lapse_ticks--;
	else if (rng_range(&pilot->rng, 0, 30 * SECOND) < game->wave - CAREFUL_WAVES)
		pilot->lapse_ticks = LAPSE_TICKS;
	return pilot->lapse_ticks == 0;
}

static uint8_t steer(struct invaders_pilot *pilot, int gap)
{
	int heading = gap > 0 ? 1 : -1;

	pilot->heading =
		abs(gap) > (heading == pilot->heading ? ARRIVED : WORTH_MOVING) ? heading : 0;
	if (pilot->heading == 0)
		return 0;
	return heading > 0 ? CONTROL_RIGHT : CONTROL_LEFT;
}

static bool pulls_trigger(struct invaders_pilot *pilot, const struct invaders *game, struct aim aim)
{
	if (game->shot.flying)
		return false;
	if (pilot->hesitation_ticks > 0) {
		pilot->hesitation_ticks--;
		return false;
	}
	if (!aim.lined_up)
		return false;
	if (!shield_covers(game, game->ship.x + pilot->heading * SHIP_SPEED))
		pilot->blocked_ticks = 0;
	else if (++pilot->blocked_ticks < BLOCKED_TIMEOUT_TICKS)
		return false;
	pilot->hesitation_ticks = rng_range(&pilot->rng, 0, 6);
	return true;
}

uint8_t invaders_autopilot(void *memory, const void *state, const struct game_masks *masks)
{
	struct invaders_pilot *pilot = memory;
	const struct invaders *game = state;
	struct aim aim;

	(void)masks;
	if (!ship_is_alive(&game->ship))
		return 0;
	if (!aim_at_saucer(game, &aim))
		aim = aim_at_swarm(pilot, game);

	int goal = ship_clamp_x(aim.x);

	if (is_attentive(pilot, game))
		goal = dodge_bombs(game, goal);

	uint8_t stick = steer(pilot, goal - game->ship.x);

	return pulls_trigger(pilot, game, aim) ? (uint8_t)(stick | CONTROL_FIRE) : stick;
}
