/*
 * The hunters. Each is the player who seeks grazes, with the same limits, shown a sight in which
 * other places than the stars are worth flying to.
 */
#include <string.h>

#include "games/campaign/campaign.h"
#include "sight.h"

#define THOUGHT_TICKS 24
#define LAST_STAR_TICKS (5 * DRIFT_TICKS_PER_SECOND)
#define DAWDLE_TICKS (2 * DRIFT_TICKS_PER_SECOND) /* after each star */
#define STAR_PIXELS 90                            /* that it allows for flying to each */
#define GRAZE_REACH 17                            /* from the middle of a stretch */
#define WAGGLE_GAP 12 /* from the edge of what moves to the middle of the orb */

const struct player_style drift_arcade_styles[STYLE_COUNT - 1] = {
	{"A regular who seeks grazes", 150, STYLE_DARING},
	{"Lingers to graze every rim", .kind = STYLE_HUNTING},
	{"Grazes rims between stars", .kind = STYLE_HUNTING},
	{"Waggles beside what moves", .kind = STYLE_HUNTING},
	{"Lingers until time is up", .kind = STYLE_HUNTING},
	{"Crashes while lives are free", .kind = STYLE_DYING},
};

/* Keeps the nearest, once there are too many. */
static void add_goal(struct arcade_player *player, struct point orb, struct point at)
{
	int slot = player->goal_count;

	if (slot == DRIFT_SIGHT_MAX_GOALS) {
		slot = 0;
		for (int i = 1; i < player->goal_count; i++)
			if (drift_distance(orb, player->goals[i].at) >
			    drift_distance(orb, player->goals[slot].at))
				slot = i;
		if (drift_distance(orb, at) >= drift_distance(orb, player->goals[slot].at))
			return;
	}
	player->goals[slot] = (struct drift_seen_goal){DRIFT_GOAL_NEEDED, at};
	player->goal_count = max_int(player->goal_count, slot + 1);
}

static void seek_rims(struct arcade_player *player, const struct arcade_sight *sight)
{
	for (int row = 0; row < STRETCH_ROWS; row++)
		for (int column = 0; column < STRETCH_COLUMNS; column++)
			if (sight->stretches[row][column] == STRETCH_BARE)
				add_goal(player, sight->field.orb.at, stretch_center(column, row));
}

static void seek_movers(struct arcade_player *player, const struct arcade_sight *sight)
{
	for (int i = 0; i < sight->field.mover_count; i++) {
		const struct drift_seen_mover *mover = &sight->field.movers[i];

		for (int angle = 0; angle < TURN && !sight->spent[i] && mover->wait == 0;
		     angle += TURN / 6)
			add_goal(player, sight->field.orb.at,
			         drift_on_circle(mover->body.at,
			                         mover->radius + WAGGLE_GAP - GRAZE_REACH, angle));
	}
}

static bool can_dawdle(const struct arcade_sight *sight)
{
	int needed = sight->stars_left * STAR_PIXELS * DRIFT_TICKS_PER_SECOND /
	             max_int(sight->field.cruise, 1);

	return sight->starless_ticks < DAWDLE_TICKS &&
	       sight->field.ticks_left > needed + LAST_STAR_TICKS;
}

static void think(struct arcade_player *player, const struct arcade_sight *sight, int style)
{
	bool has_time = sight->field.ticks_left > LAST_STAR_TICKS;
	bool stays = style == STYLE_STAYER && sight->lives > 1;

	player->goal_count = 0;
	if (style == STYLE_CRASHER || style == STYLE_DAWDLER) {
		if (style == STYLE_CRASHER ? sight->lives_are_free : can_dawdle(sight))
			seek_rims(player, sight);
		return;
	}
	if (sight->stars_left > 2 || !(has_time || stays))
		return;
	if (style != STYLE_LINGERER)
		seek_movers(player, sight);
	if (style != STYLE_WAGGLER || player->goal_count == 0)
		seek_rims(player, sight);
}

uint8_t drift_arcade_decide(void *memory, const struct player_senses *senses)
{
	const struct arcade_sight *seen = senses->sight;
	struct arcade_player *player = memory;

	if (seen->at_fork)
		return campaign_choose_way(senses, seen->level, seen->way);
	if (senses->style <= STYLE_GRAZER)
		return drift_decide(&player->plain, senses);

	struct drift_sight sight = seen->field;
	struct player_senses styled = *senses;

	if (senses->tick >= player->next_thought) {
		think(player, seen, senses->style);
		player->next_thought = senses->tick + THOUGHT_TICKS;
	}
	if (player->goal_count > 0) {
		memcpy(sight.goals, player->goals, sizeof(sight.goals));
		sight.goal_count = player->goal_count;
		sight.reach = GRAZE_REACH;
	}
	if (senses->style == STYLE_CRASHER && seen->lives_are_free)
		sight.rock_count = sight.reach = 0;
	styled.sight = &sight;
	styled.style = DRIFT_STYLE_GRAZER;
	return drift_decide(&player->plain, &styled);
}
