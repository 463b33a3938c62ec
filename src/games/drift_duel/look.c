/* The duel as its simulated players see it. Each is Drift's own, and races for the nearest star. */
#include "games/drift_arcade/sight.h"
#include "state.h"

static void look(const void *state, void *memory)
{
	const struct drift_duel *duel = state;

	for (int seat = 0; seat < SEAT_COUNT && duel->phase == DUEL_RACING; seat++) {
		const struct racer *racer = &duel->racers[seat];
		struct drift_sight *sight = (struct drift_sight *)memory + seat;

		sight->in_play = racer_is_whole(racer);
		sight->launch_ticks = max_int(-racer->flight_ticks, 0);
		sight->ticks_left = duel->ticks_left;
		sight->orb = racer_pose(duel, seat);
		sight->heading = racer->orb.heading;
		sight->brake = racer->orb.brake;
		sight->speed = drift_duel_speed(duel, seat);
		sight->cruise = duel->level.pace.speed;
		sight->radius = ORB_RADIUS;
		sight->reach = PRIZE_REACH;
		drift_see_level(sight, &duel->level);
	}
}

static uint8_t decide(void *memory, const struct player_senses *senses)
{
	struct player_senses own = *senses;

	own.sight = (const struct drift_sight *)senses->sight + senses->seat;
	return drift_decide(memory, &own);
}

static struct game_probe probe(const void *state, int seat)
{
	const struct drift_duel *duel = state;
	const struct racer *racer = &duel->racers[seat];
	bool flying = duel->phase == DUEL_RACING && racer_is_flying(racer);

	return (struct game_probe){
		.x = racer->orb.at.x,
		.in_control = flying,
		.vulnerable = flying,
		.dying = !racer_is_whole(racer),
		.measures = {racer->boost_ticks > 0, racer->reeling_ticks > 0},
	};
}

const struct game_player drift_duel_player = {
	.sight_size = SEAT_COUNT * sizeof(struct drift_sight),
	.look = look,
	.memory_size = sizeof(struct drift_player),
	.decide = decide,
	.probe = probe,
	.measures = {"Boosted", "Just rammed"},
};
