#include "saucer.h"

#include "score.h"
#include "ships.h"
#include "shots.h"
#include "waves.h"

enum {
	SAUCER_INTERVAL_TICKS = 11 * SECOND,
	CAPTIVE_INTERVAL_TICKS = 2 * SECOND,
	MOST_VISITS = 2, /* in a campaign's wave, so that waiting for more does not pay */
	CROSSING_TICKS = 6 * SECOND,
	OFF_SCREEN = 12 * PIXEL,
	SWOOP_TOP = 30 * PIXEL,
	SWOOP_DEPTH = 85 * PIXEL,
};

static struct point on_swoop(const struct invaders_arcade *game, int x)
{
	int angle = (x + OFF_SCREEN) / ((game->width + 2 * OFF_SCREEN) / (TURN / 2));

	return (struct point){x,
	                      upright(game, SWOOP_TOP + invaders_arcade_sine(angle, SWOOP_DEPTH))};
}

static void await_saucer(struct invaders_arcade *game)
{
	struct saucer *saucer = &game->saucer;
	int rush = game->twist == TWIST_SAUCERS ? 4 : 1;

	if (captive_seat(game) >= 0)
		saucer->due_ticks = min_int(saucer->due_ticks, CAPTIVE_INTERVAL_TICKS);
	else if (game->campaign.on && saucer->visits >= MOST_VISITS * rush)
		return;
	if (invaders_arcade_wave(game)->kind != WAVE_SWARM || game->tally_ticks > 0 ||
	    --saucer->due_ticks > 0)
		return;
	saucer->heading = rng_chance(&game->rng, 50) ? 1 : -1;
	saucer->at = on_swoop(game, saucer->heading > 0 ? -OFF_SCREEN : game->width + OFF_SCREEN);
	saucer->due_ticks = SAUCER_INTERVAL_TICKS / rush;
	saucer->visits++;
}

void invaders_arcade_move_saucer(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;
	struct saucer *saucer = &game->saucer;

	if (saucer->heading == 0) {
		await_saucer(game);
		return;
	}

	struct point to =
		on_swoop(game, saucer->at.x + saucer->heading * game->width / CROSSING_TICKS);

	saucer->velocity = point_subtract(to, saucer->at);
	for (bool more = true; more && saucer->heading != 0;) {
		more = sweep_step(&saucer->at, to);
		invaders_arcade_shots_meet_craft(arena);
	}
	if (to.x < -OFF_SCREEN || to.x > game->width + OFF_SCREEN)
		saucer->heading = 0;
}

static void free_captive(struct arena *arena, int seat)
{
	struct invaders_arcade *game = arena->game;

	game->rescues++;
	game->lives++;
	game->ships[seat].x = clamp_int(game->saucer.at.x, OFF_SCREEN, game->width - OFF_SCREEN);
	arena_emit(arena, EVENT_RESCUED, game->saucer.at, seat);
}

bool invaders_arcade_hit_saucer(struct arena *arena, struct body shot)
{
	struct invaders_arcade *game = arena->game;
	struct saucer *saucer = &game->saucer;

	if (saucer->heading == 0 ||
	    !bodies_touch(sprite_body(arena, SPRITE_SAUCER, saucer_frame(game), saucer->at), shot))
		return false;
	saucer->heading = 0;
	arena_emit(arena, EVENT_SAUCER_KILLED, saucer->at, 0);
	invaders_arcade_award(arena, saucer->at, SAUCER_POINTS);
	if (captive_seat(game) >= 0)
		free_captive(arena, captive_seat(game));
	else
		invaders_arcade_drop_capsule(game, saucer->at);
	return true;
}

void invaders_arcade_drop_capsule(struct invaders_arcade *game, struct point at)
{
	enum weapon weapon = (enum weapon)rng_range(&game->rng, WEAPON_RAPID, WEAPON_COUNT - 1);

	at.x = clamp_int(at.x, OFF_SCREEN, game->width - OFF_SCREEN);
	for (int i = 0; i < MAX_CAPSULES; i++) {
		if (game->capsules[i].weapon == WEAPON_CANNON) {
			game->capsules[i] = (struct capsule){weapon, at};
			return;
		}
	}
}

static bool is_caught(struct arena *arena, const struct capsule *capsule)
{
	struct body body =
		sprite_body(arena, SPRITE_CAPSULE, capsule_frame(capsule->weapon), capsule->at);
	bool caught = false;

	for (int seat = 0; seat < SEAT_COUNT; seat++)
		caught |= arena->game->ships[seat].alive &&
		          bodies_touch(ship_body(arena, seat), body);
	return caught;
}

/* A capsule arms both ships, so that partners need not race for it. */
static void arm_ships(struct arena *arena, const struct capsule *capsule)
{
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		struct ship *ship = &arena->game->ships[seat];

		if (ship->alive) {
			ship->weapon = capsule->weapon;
			ship->weapon_ticks =
				max_int(ship->weapon_ticks, weapon_span_ticks(arena->game));
		}
	}
	arena_emit(arena, EVENT_WEAPON_TAKEN, capsule->at, (int)capsule->weapon);
}

void invaders_arcade_move_capsules(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;

	for (int i = 0; i < MAX_CAPSULES; i++) {
		struct capsule *capsule = &game->capsules[i];
		struct point to = {capsule->at.x, capsule->at.y + upright(game, CAPSULE_SPEED)};

		for (bool more = true; more && capsule->weapon != WEAPON_CANNON;) {
			more = sweep_step(&capsule->at, to);

			bool caught = is_caught(arena, capsule);

			if (caught)
				arm_ships(arena, capsule);
			if (caught || capsule->at.y > game->ground)
				capsule->weapon = WEAPON_CANNON;
		}
	}
}
