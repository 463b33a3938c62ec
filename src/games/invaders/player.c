/*
 * At each decision the player picks the target that costs least to get under, steps aside from the
 * threats that it has noticed, and misjudges the place by its skill's error. Until the next one it
 * only goes there, and fires at most once. It knows its own hand, so it can tell where its ship is
 * now although it sees the screen late.
 */
#include "player.h"

#include <limits.h>
#include <stdlib.h>

enum {
	SHIP_REACH_X = SHIP_WIDTH * PIXEL / 2,
	SHIP_REACH_Y = SHIP_HEIGHT * PIXEL / 2,
	LOOKAHEAD_TICKS = 50,
	LEAST_CLEARANCE = 3 * PIXEL,
	ARRIVED = PIXEL,
	PRIZE_TICKS_TO_SPARE = 40,
	/* Costs, as a distance that the ship would rather travel. */
	COST_OF_A_SHIELD = 40 * PIXEL,
	COST_OF_SWITCHING = 10 * PIXEL,
};

/* One decision's view of things. */
struct outlook {
	const struct sight *sight;
	int delay_ticks;
	int x; /* of the ship, now */
};

void invaders_sight_add_shield(struct sight *sight, struct body shield)
{
	uint32_t columns = 0;

	for (int y = 0; y < shield.mask->height; y++)
		columns |= (uint32_t)mask_row(shield.mask, y);
	sight->shields[sight->shield_count].left = shield.corner.x;
	sight->shields[sight->shield_count++].columns = columns;
}

static bool is_covered(const struct sight *sight, int x)
{
	for (int i = 0; i < sight->shield_count; i++) {
		int column = floor_div(x, PIXEL) - sight->shields[i].left;

		if (column >= 0 && column < MASK_VALUE_SIZE &&
		    sight->shields[i].columns >> column & 1)
			return true;
	}
	return false;
}

static int within_field(int width, int x)
{
	return clamp_int(x, SHIP_REACH_X, width - SHIP_REACH_X);
}

static int ship_now(const struct player_senses *senses)
{
	const struct sight *sight = senses->sight;
	int x = sight->ships[senses->seat].x;

	for (int i = 0; i < senses->skill->delay_ticks; i++)
		x = within_field(sight->width,
		                 x + stick_heading(senses->recent[i]) * sight->ship_speed);
	return x;
}

static bool can_fire(const struct player_senses *senses)
{
	const struct sight *sight = senses->sight;
	int shots = sight->ships[senses->seat].shots;

	for (int i = 0; i < senses->skill->delay_ticks; i++)
		shots += !!(senses->recent[i] & CONTROL_FIRE);
	return shots < sight->most_shots;
}

static struct point place_after(const struct outlook *outlook, const struct seen *thing, int ticks)
{
	ticks += outlook->delay_ticks;
	return (struct point){thing->at.x + thing->velocity.x * ticks,
	                      thing->at.y + thing->velocity.y * ticks};
}

static int flight_ticks(const struct outlook *outlook, const struct seen *target)
{
	const struct sight *sight = outlook->sight;
	int closing = max_int(sight->shot_speed + target->velocity.y, sight->shot_speed / 2);

	return max_int(sight->ship_y - place_after(outlook, target, 0).y, 0) / closing;
}

/* Where to fire from, allowing for the time that it takes to get there. */
static int firing_place(const struct outlook *outlook, const struct seen *target)
{
	int flight = flight_ticks(outlook, target);
	int gap = place_after(outlook, target, flight).x - outlook->x;
	int speed = outlook->sight->ship_speed;
	int closing = max_int(speed - (gap > 0 ? 1 : -1) * target->velocity.x, speed / 4);

	return place_after(outlook, target, flight + abs(gap) / closing).x;
}

static bool is_claimed(const struct player_memory *player, int tag, int64_t tick)
{
	for (int i = 0; i < PLAYER_MAX_CLAIMS; i++)
		if (player->claims[i].tag == tag && tick < player->claims[i].until_tick)
			return true;
	return false;
}

/* Two players each lean to their own side. */
static int cost_of_crowding(const struct player_senses *senses, int x)
{
	const struct sight *sight = senses->sight;
	const struct seen_ship *partner = &sight->ships[SEAT_COUNT - 1 - senses->seat];

	return partner->alive ? max_int(senses->seat ? partner->x - x : x - partner->x, 0) : 0;
}

static const struct seen *choose_target(const struct player_memory *player,
                                        const struct player_senses *senses,
                                        const struct outlook *outlook)
{
	const struct sight *sight = outlook->sight;
	const struct seen *best = NULL;
	int least_cost = INT_MAX;

	for (int i = 0; i < sight->target_count; i++) {
		const struct seen *target = &sight->targets[i];
		int x = firing_place(outlook, target);
		int cost = abs(x - outlook->x) + abs(x - within_field(sight->width, x)) * 4 +
		           (sight->ship_y - target->at.y) - target->appeal +
		           is_covered(sight, x) * COST_OF_A_SHIELD + cost_of_crowding(senses, x) +
		           (target->tag != player->target_tag) * COST_OF_SWITCHING;

		if (cost < least_cost &&
		    (target->tough || !is_claimed(player, target->tag, senses->tick))) {
			least_cost = cost;
			best = target;
		}
	}
	return best;
}

/* Where the prize is, if it is time to go for it and not too late. Otherwise `aim`. */
static int prize_or(const struct outlook *outlook, int aim)
{
	const struct sight *sight = outlook->sight;

	if (!sight->has_prize)
		return aim;

	struct point at = place_after(outlook, &sight->prize, 0);
	int spare = (sight->ship_y - at.y) / sight->prize.velocity.y -
	            (abs(at.x - outlook->x) - SHIP_REACH_X) / sight->ship_speed;

	return spare < 0 || spare > PRIZE_TICKS_TO_SPARE ? aim : at.x;
}

static bool find_crossing(const struct outlook *outlook, const struct seen *threat,
                          struct crossing *crossing)
{
	const struct sight *sight = outlook->sight;
	int gap = sight->ship_y - place_after(outlook, threat, 0).y;
	int depth = SHIP_REACH_Y + threat->reach.y;
	int speed = threat->velocity.y;
	int from_tick = speed > 0 ? max_int((gap - depth) / speed, 0) : 0;
	int to_tick = speed > 0 ? min_int((gap + depth) / speed + 1, 2 * LOOKAHEAD_TICKS)
	                        : LOOKAHEAD_TICKS;

	if (gap < -depth || from_tick > LOOKAHEAD_TICKS || (speed <= 0 && gap > depth))
		return false;

	int first = place_after(outlook, threat, from_tick).x;
	int last = place_after(outlook, threat, to_tick).x;

	*crossing = (struct crossing){min_int(first, last) - threat->reach.x,
	                              max_int(first, last) + threat->reach.x, from_tick, to_tick};
	return true;
}

/* A less steady hand gives a threat more room. */
static struct danger notice_threats(const struct player_memory *player,
                                    const struct player_senses *senses,
                                    const struct outlook *outlook)
{
	const struct sight *sight = outlook->sight;
	int clearance = LEAST_CLEARANCE + senses->skill->aim_error_milli * (PIXEL / 1000);
	struct danger danger = {outlook->x, sight->ship_speed, sight->width,
	                        SHIP_REACH_X + clearance, .most_risk = INT_MAX};

	for (int i = 0; i < sight->threat_count; i++) {
		struct rng fate = rng_seeded(player->blind_spots, (uint32_t)sight->threats[i].tag);

		if (!skill_lapses(&fate, senses->skill->overlook_permille))
			danger.count += find_crossing(outlook, &sight->threats[i],
			                              &danger.crossings[danger.count]);
	}
	return danger;
}

/* How deep the threats would cut into the ship's room if it went straight to `goal`. */
static int risk_of(const struct danger *danger, int goal)
{
	int risk = 0;

	for (int i = 0; i < danger->count; i++) {
		const struct crossing *crossing = &danger->crossings[i];
		int before = crossing->from_tick * danger->speed;
		int after = crossing->to_tick * danger->speed;
		int first = clamp_int(goal, danger->x - before, danger->x + before);
		int last = clamp_int(goal, danger->x - after, danger->x + after);
		int overlap = min_int(max_int(first, last) - crossing->left,
		                      crossing->right - min_int(first, last));

		risk += clamp_int(overlap + danger->room, 0, danger->most_risk);
	}
	return risk;
}

int invaders_safest_near(const struct danger *danger, int wish, const int dodges[DODGE_COUNT])
{
	int best = wish;
	int least_risk = risk_of(danger, wish);

	if (least_risk == 0)
		return wish;
	for (int i = 0; i < DODGE_COUNT; i++) {
		int goal = within_field(danger->field_width, danger->x + dodges[i] * PIXEL);
		int risk = risk_of(danger, goal);

		if (risk < least_risk ||
		    (risk == least_risk && abs(goal - wish) < abs(best - wish))) {
			least_risk = risk;
			best = goal;
		}
	}
	return best;
}

static void plan(struct player_memory *player, const struct player_senses *senses,
                 const struct outlook *outlook)
{
	static const int dodges[] = {0, -6, 6, -12, 12, -19, 19, -27, 27, -38, 38, -54, 54};
	struct danger danger = notice_threats(player, senses, outlook);
	const struct seen *target = choose_target(player, senses, outlook);
	int error = skill_error(senses->rng, senses->skill->aim_error_milli) * (PIXEL / 1000);
	int aim = target ? firing_place(outlook, target) : outlook->x;
	int wish = within_field(outlook->sight->width, prize_or(outlook, aim));
	int goal = invaders_safest_near(&danger, wish, dodges);

	player->goal = within_field(outlook->sight->width, goal + error);
	player->means_to_fire = target && abs(goal - aim) <= target->reach.x;
	if (target) {
		player->target_tag = target->tag;
		player->flight_ticks = flight_ticks(outlook, target);
		player->slack = target->tough ? target->reach.x : ARRIVED;
	}
}

static bool pulls_trigger(struct player_memory *player, const struct player_senses *senses, int gap)
{
	const struct sight *sight = senses->sight;

	if (sight->ships[senses->seat].sprays)
		return sight->target_count > 0;
	if (!player->means_to_fire || abs(gap) > player->slack || !can_fire(senses))
		return false;

	player->means_to_fire = false;
	player->claims[player->next_claim].tag = player->target_tag;
	player->claims[player->next_claim].until_tick =
		senses->tick + player->flight_ticks + senses->skill->delay_ticks;
	player->next_claim = (player->next_claim + 1) % PLAYER_MAX_CLAIMS;
	return true;
}

uint8_t invaders_decide(void *memory, const struct player_senses *senses)
{
	struct player_memory *player = memory;
	const struct sight *sight = senses->sight;
	struct outlook outlook = {sight, senses->skill->delay_ticks, ship_now(senses)};

	if (player->blind_spots == 0)
		player->blind_spots = rng_next(senses->rng);
	if (!sight->ships[senses->seat].alive) {
		player->goal = 0;
		return 0;
	}
	if (player->goal == 0 || senses->tick % senses->skill->aim_interval_ticks == 0)
		plan(player, senses, &outlook);

	int gap = player->goal - outlook.x;
	uint8_t controls = pulls_trigger(player, senses, gap) ? CONTROL_FIRE : 0;

	if (abs(gap) > ARRIVED)
		controls |= gap > 0 ? CONTROL_RIGHT : CONTROL_LEFT;
	return controls;
}
