#include "player.h"

#include <string.h>

#include "coinop/base/hash.h"

#define LATE_TICKS 15
#define OVERSHOOT_TICKS 8
#define AMPLE_TICKS (9 * DRIFT_TICKS_PER_SECOND) /* on the timer, for anything optional */

/* The margin: so many pixels, and a share of its usual error. Set on the classic game. */
#define BASE_MARGIN 2
#define GRAZER_MARGIN_PERCENT 90
static const int caution_percent[SKILL_COUNT] = {0, 70, 110};

static int rounded(int milli)
{
	return floor_div(milli + 500, 1000);
}

/* It plans this many ticks ahead, so that a turn can come early as well as late. */
static int lead_of(const struct skill *skill)
{
	return rounded(skill->turn_error_milli);
}

static void drop_goals_at(struct drift_intent *intent, struct point at, int reach)
{
	for (int i = intent->goal_count - 1; i >= 0; i--)
		if (drift_in_reach(intent->goals[i].at, at, reach))
			intent->goals[i] = intent->goals[--intent->goal_count];
}

/* Flies the orb from the sight to its next chance to turn, and forgets the goals that it must have
 * taken. */
static struct drift_orb reckon(struct drift_player *player, const struct player_senses *senses)
{
	const struct drift_sight *sight = senses->sight;
	struct drift_orb orb = {sight->orb.at, sight->heading, .brake = sight->brake};

	int delay = senses->skill->delay_ticks;

	for (int tick = 0; tick < delay + lead_of(senses->skill); tick++) {
		int past = min_int(tick, delay - 1);
		int then = (int)((senses->tick - delay + past) % SKILL_MAX_DELAY);

		drift_steer(&orb, player->meant[wrap_int(then, SKILL_MAX_DELAY)]);
		if (tick < sight->launch_ticks)
			continue;
		drift_brake(&orb, senses->recent[past] & CONTROL_FIRE);
		drift_thrust(&orb, sight->speed);
		while (drift_spend_step(&orb))
			orb.at = drift_step_along(orb.at, orb.heading, 1);
		drop_goals_at(&player->intent, orb.at, sight->reach + 2);
	}
	orb.at.x = clamp_int(orb.at.x, sight->radius, sight->width - sight->radius);
	orb.at.y = clamp_int(orb.at.y, sight->radius, sight->height - sight->radius);
	return orb;
}

/* A novice leaves alone what is both optional and dangerous. */
static void form_intent(struct drift_intent *intent, const struct player_senses *senses)
{
	const struct drift_sight *sight = senses->sight;
	const struct skill *skill = senses->skill;
	bool ample = sight->ticks_left > AMPLE_TICKS;
	int error = skill->position_error_milli +
	            skill->turn_error_milli * sight->cruise / DRIFT_TICKS_PER_SECOND;

	intent->grazes = senses->style == DRIFT_STYLE_GRAZER && ample;
	intent->margin = (BASE_MARGIN * 1000 + error * caution_percent[skill->level] / 100) *
	                 DRIFT_GAP_UNIT / 1000;
	if (intent->grazes)
		intent->margin = intent->margin * GRAZER_MARGIN_PERCENT / 100;
	intent->goal_count = 0;
	for (int i = 0; i < sight->goal_count; i++) {
		enum drift_goal_kind kind = sight->goals[i].kind;

		if (kind == DRIFT_GOAL_NEEDED ||
		    (ample && (kind == DRIFT_GOAL_GIFT || skill->level > SKILL_NOVICE)))
			intent->goals[intent->goal_count++] = sight->goals[i];
	}
}

/* Prices the map again if the goals or the way of flying have changed. True if it did. */
static bool refresh_costs(struct drift_player *player, const struct drift_sight *sight)
{
	const struct drift_intent *intent = &player->intent;
	int places = 0;
	uint64_t hash = HASH_START;

	for (int i = 0; i < intent->goal_count; i++)
		places += intent->goals[i].at.x * DRIFT_MAP_HEIGHT + intent->goals[i].at.y;
	HASH_INTS(&hash, places, intent->margin, sight->rock_count,
	          sight->drill_ticks > DRIFT_TICKS_PER_SECOND);
	if (hash == player->priced)
		return false;
	drift_map_price(&player->map, sight, intent);
	player->priced = hash;
	return true;
}

static void choose_move(struct drift_player *player, const struct player_senses *senses)
{
	const struct skill *skill = senses->skill;
	struct drift_outlook outlook = {
		.sight = senses->sight,
		.masks = senses->masks,
		.map = &player->map,
		.intent = &player->intent,
		.sight_age = skill->delay_ticks + lead_of(skill),
		.overshoot_ticks = skill->level > SKILL_NOVICE ? OVERSHOOT_TICKS : 0,
		.interval = skill->steer_interval_ticks,
	};

	form_intent(&player->intent, senses);
	outlook.orb = reckon(player, senses);

	/* Both in one frame would be too much work, so the decision waits a tick. */
	if (refresh_costs(player, senses->sight))
		return;
	outlook.orb.at.x += rounded(skill_error(senses->rng, skill->position_error_milli));
	outlook.orb.at.y += rounded(skill_error(senses->rng, skill->position_error_milli));
	outlook.may_brake = skill->level > SKILL_NOVICE &&
	                    outlook.orb.brake >= outlook.interval * DRIFT_BRAKE_DRAIN;
	player->move = drift_best_move(&outlook);

	player->turning = player->move.heading != outlook.orb.heading;
	player->turn_at = player->meant_turn_at = senses->tick + lead_of(skill) + player->move.wait;
	player->next_decision =
		max_i64(senses->tick + skill->steer_interval_ticks, player->turn_at + 1);
	player->turn_at += rounded(skill_error(senses->rng, skill->turn_error_milli));
	if (skill_lapses(senses->rng, skill->late_turn_permille))
		player->turn_at += LATE_TICKS;
}

/* True if that took the tick: surveying and deciding are each too much work to share a frame. */
static bool refresh_map(struct drift_player *player, const struct player_senses *senses)
{
	const struct drift_sight *sight = senses->sight;

	if (sight->level != player->level) {
		memset(player, 0, sizeof(*player));
		player->level = sight->level;
		player->rocks_surveyed = -1;
	}
	drift_map_track(&player->map, sight);
	if (sight->drill_ticks > 0 && sight->drill_ticks % LATE_TICKS == 0)
		player->rocks_surveyed = -1;
	if (player->rocks_surveyed == sight->rock_count)
		return false;
	drift_map_survey(&player->map, sight, senses->masks);
	player->rocks_surveyed = sight->rock_count;
	return true;
}

uint8_t drift_decide(void *memory, const struct player_senses *senses)
{
	struct drift_player *player = memory;
	const struct drift_sight *sight = senses->sight;

	if (!sight->in_play) {
		player->stick = player->meant_stick = 0;
		memset(player->meant, 0, sizeof(player->meant));
		player->turning = player->move.brake = false;
		return 0;
	}
	if (!refresh_map(player, senses) && !player->turning &&
	    senses->tick >= player->next_decision &&
	    sight->launch_ticks <= senses->skill->delay_ticks)
		choose_move(player, senses);
	if (senses->tick == player->meant_turn_at)
		player->meant_stick = drift_controls_for(player->move.heading);
	player->meant[senses->tick % SKILL_MAX_DELAY] = player->meant_stick;
	if (player->turning && senses->tick >= player->turn_at) {
		player->stick = drift_controls_for(player->move.heading);
		player->turning = false;
	}
	return player->stick | (player->move.brake ? CONTROL_FIRE : 0);
}
