/*
 * The other ways to play. Each is the plain player with the same limits, shown a sight in which
 * other things are worth shooting, catching or dodging.
 */
#include <stdlib.h>

#include "games/campaign/campaign.h"
#include "sight.h"

enum {
	GRAZE_GAP = 21 * PIXEL, /* from the middle of a bomb to that of the ship */
	SHORT_DETOUR = 14 * PIXEL,
	SPARED_INVADERS = 3,
	SWEEP_TICKS = 4 * SECOND,
};

const struct player_style invaders_arcade_styles[STYLE_COUNT - 1] = {
	{"A regular who seeks grazes", .kind = STYLE_DARING},
	{"A novice who holds fire, unaimed", 150, STYLE_CARELESS},
	{"A novice who taps fire, unaimed", 150, STYLE_CARELESS},
	{"Lingers for saucers and hulls", .kind = STYLE_HUNTING},
	{"Grazes, and fires only in a fever", .kind = STYLE_HUNTING},
	{"Rams, and lets the swarm land", .kind = STYLE_DYING},
};

/* It goes for a place beside the lowest threat within a detour, as if that were a prize. */
static void court_danger(struct sight *sight, int ship_x, int gap, int detour)
{
	if (sight->has_prize)
		return;
	for (int i = 0; i < sight->threat_count; i++) {
		const struct seen *threat = &sight->threats[i];
		int height = sight->ship_y - threat->at.y, speed = threat->velocity.y;

		if (speed <= 0 || height < 0 ||
		    (sight->has_prize && threat->at.y < sight->prize.at.y))
			continue;

		int x = threat->at.x + threat->velocity.x * (height / speed);

		x += ship_x > x ? gap : -gap;
		if (abs(x - ship_x) <= detour) {
			sight->has_prize = true;
			sight->prize =
				(struct seen){.at = {x, threat->at.y}, .velocity = {0, speed}};
		}
	}
}

/* It walks to and fro under the swarm, and fires at the whole of it. */
static void blur_targets(struct sight *sight, int64_t tick)
{
	int left = sight->width, right = 0;
	int swing = abs((int)(tick % SWEEP_TICKS) - SWEEP_TICKS / 2);

	for (int i = 0; i < sight->target_count; i++) {
		left = min_int(left, sight->targets[i].at.x);
		right = max_int(right, sight->targets[i].at.x);
	}
	sight->targets[0] =
		(struct seen){.at = {left + (right - left) / (SWEEP_TICKS / 2) * swing, 0},
	                      .reach = {sight->width, 0},
	                      .tough = true};
	sight->target_count = min_int(sight->target_count, 1);
}

/* It leaves the last invaders alone, and shoots beside a boss's core. */
static void spare_the_last(struct arcade_sight *sight)
{
	struct sight *field = &sight->field;
	int spared = sight->invader_count <= SPARED_INVADERS ? sight->invader_count : 0;

	field->target_count -= spared;
	for (int i = 0; i < field->target_count; i++) {
		field->targets[i] = field->targets[i + spared];
		if (field->targets[i].tough) {
			field->targets[i].at.x += field->targets[i].reach.x;
			field->targets[i].reach.x /= 2;
		}
	}
}

static void adopt_style(struct arcade_sight *sight, const struct player_senses *senses)
{
	struct sight *field = &sight->field;
	int x = field->ships[senses->seat].x;

	switch (senses->style) {
	case STYLE_GRAZER:
		if (!sight->fever)
			court_danger(field, x, GRAZE_GAP, SHORT_DETOUR);
		break;
	case STYLE_SPRAYER:
		field->ships[senses->seat].sprays = true;
		blur_targets(field, senses->tick);
		break;
	case STYLE_TAPPER:
		blur_targets(field, senses->tick);
		break;
	case STYLE_LINGERER:
		if (!sight->landing_is_near)
			spare_the_last(sight);
		break;
	case STYLE_WAGGLER:
		if (!sight->fever && !sight->landing_is_near) {
			court_danger(field, x, GRAZE_GAP, field->width);
			field->target_count = 0;
		}
		break;
	case STYLE_RAMMER:
		if (sight->lives_are_free) {
			court_danger(field, x, 0, field->width);
			field->threat_count = 0;
		} else if (sight->lives > 2) {
			spare_the_last(sight);
		}
		break;
	default:
		break;
	}
}

uint8_t invaders_arcade_decide(void *memory, const struct player_senses *senses)
{
	const struct arcade_sight *seen = senses->sight;

	if (seen->at_fork)
		return campaign_choose_way(senses, seen->wave, seen->way);
	if (senses->style == STYLE_PLAIN)
		return invaders_decide(memory, senses);

	struct arcade_sight sight = *seen;
	struct player_senses styled = *senses;

	adopt_style(&sight, senses);
	styled.sight = &sight.field;
	return invaders_decide(memory, &styled);
}
