/* Who in the swarm drops a bomb or dives, and when. */
#include "aliens.h"
#include "bombs.h"
#include "ships.h"

enum {
	OVERHEAD_PERCENT = 50, /* of bombs come from the alien most nearly over a ship */
	LEAST_BOMBING_HEIGHT = 50 * PIXEL,
	BOMBS_TO_A_DIVE = 4,
	PARKED_TICKS = 3 * SECOND,
	DUG_IN_TICKS = 6 * SECOND,
	DIVE_LEAP = 60 * PIXEL_A_SECOND,
};

/* Nothing attacks from so low that it could not be dodged. */
static bool can_attack(const struct invaders_arcade *game, const struct alien *alien)
{
	return (alien->flight == FLIGHT_FORMATION || alien->flight == FLIGHT_FRANTIC) &&
	       alien->charge_ticks == 0 &&
	       alien->at.y < ship_y(game) - upright(game, LEAST_BOMBING_HEIGHT);
}

static bool can_dive(const struct invaders_arcade *game, const struct alien *alien)
{
	bool dives = game->twist == TWIST_DIVERS ? alien->species != SPECIES_HULK
	                                         : alien->species == SPECIES_FLITTER;

	return dives && alien->flight != FLIGHT_FRANTIC;
}

static struct alien *choose_attacker(struct invaders_arcade *game, bool diver)
{
	bool overhead =
		!diver && (!game->formation.has_bombed || rng_chance(&game->rng, OVERHEAD_PERCENT));
	struct alien *chosen = NULL;
	int least = INT32_MAX;

	for (int i = 0; i < MAX_ALIENS; i++) {
		struct alien *alien = &game->aliens[i];

		if (!can_attack(game, alien) || (diver && !can_dive(game, alien)))
			continue;

		int rank = rng_range(&game->rng, 0, 12 * PIXEL);

		if (overhead)
			rank += abs(invaders_arcade_nearest_ship_x(game, alien->at.x) -
			            alien->at.x);
		if (rank < least) {
			least = rank;
			chosen = alien;
		}
	}
	return chosen;
}

static void start_bomb(struct invaders_arcade *game)
{
	struct alien *alien = choose_attacker(game, false);
	int interval = invaders_arcade_pace(game).bomb_interval_ticks;

	if (!alien)
		return;
	alien->charge_ticks = CHARGE_TICKS;
	if (alien->flight == FLIGHT_FRANTIC || !game->formation.has_bombed)
		interval = interval * 2 / 3;
	game->formation.bomb_ticks = rng_range(&game->rng, interval * 2 / 3, interval * 4 / 3);
}

/*
 * Nowhere is safe. A wave's first bomb is aimed, and so is any at a ship that stands still. If it
 * stays there, a lance comes down on it, which no shield stops.
 */
static void drop_bomb(struct arena *arena, const struct alien *alien)
{
	struct invaders_arcade *game = arena->game;
	int seat = invaders_arcade_nearest_seat(game, alien->at.x);
	int still_ticks = seat < 0 ? 0 : game->ships[seat].still_ticks;
	enum bomb_kind kind = invaders_arcade_species[alien->species].bomb;
	struct point from = {alien->at.x, alien->at.y + BOMB_BAY};

	if (still_ticks >= DUG_IN_TICKS) {
		kind = BOMB_LANCE;
		from.x = game->ships[seat].x;
	} else if (still_ticks >= PARKED_TICKS || !game->formation.has_bombed) {
		kind = BOMB_AIMED;
	}
	game->formation.has_bombed = true;
	invaders_arcade_drop_bombs(arena, kind, from, 1);
}

static void start_dive(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;
	struct alien *alien = choose_attacker(game, true);

	game->formation.dive_ticks = BOMBS_TO_A_DIVE / (game->twist == TWIST_DIVERS ? 2 : 1) *
	                             invaders_arcade_pace(game).bomb_interval_ticks;
	if (!alien)
		return;
	alien->flight = FLIGHT_DIVING;
	alien->velocity.x = alien->at.x < game->formation.at.x ? -DIVE_LEAP : DIVE_LEAP;
	alien->velocity.y = -DIVE_LEAP;
	arena_emit(arena, EVENT_DIVE_BEGUN, alien->at, 0);
}

static void madden_the_last(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;

	if (invaders_arcade_count_aliens(game) != 1)
		return;
	for (int i = 0; i < MAX_ALIENS; i++) {
		struct alien *alien = &game->aliens[i];

		if (alien->flight == FLIGHT_FORMATION) {
			alien->flight = FLIGHT_FRANTIC;
			arena_emit(arena, EVENT_FRENZY_BEGUN, alien->at, 0);
		}
	}
}

void invaders_arcade_swarm_attack(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;

	madden_the_last(arena);
	if (game->ceasefire_ticks > 0)
		return;
	for (int i = 0; i < MAX_ALIENS; i++) {
		struct alien *alien = &game->aliens[i];

		if (alien_is_present(alien) && alien->charge_ticks > 0 &&
		    --alien->charge_ticks == 0)
			drop_bomb(arena, alien);
	}
	if (--game->formation.bomb_ticks <= 0)
		start_bomb(game);
	if (--game->formation.dive_ticks <= 0)
		start_dive(arena);
}
