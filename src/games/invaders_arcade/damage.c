/* What a hit does to each species, and the shockwaves of puffers and hulks. */
#include "aliens.h"
#include "fever.h"
#include "score.h"

static void start_shockwave(struct arena *arena, struct point at)
{
	for (int i = 0; i < MAX_SHOCKWAVES; i++) {
		if (arena->game->shockwaves[i].ticks_left == 0) {
			arena->game->shockwaves[i] = (struct shockwave){at, SHOCKWAVE_TICKS};
			arena_emit(arena, EVENT_SHOCKWAVE, at, 0);
			return;
		}
	}
}

static int worth(const struct alien *alien)
{
	int points = invaders_arcade_species[alien->species].points;

	if (alien->flight == FLIGHT_FRANTIC)
		return FRANTIC_POINTS;
	return alien->flight == FLIGHT_DIVING || alien->flight == FLIGHT_JOINING ? 2 * points
	                                                                         : points;
}

void invaders_arcade_hit_alien(struct arena *arena, struct alien *alien, bool pays)
{
	struct invaders_arcade *game = arena->game;

	if (alien->species == SPECIES_BEETLE) {
		alien->species = SPECIES_GRUB;
		arena_emit(arena, EVENT_SHELL_BROKEN, alien->at, 0);
		return;
	}
	if (alien->species == SPECIES_HULK && ++alien->wounds < HULK_HITS) {
		arena_emit(arena, EVENT_SHELL_BROKEN, alien->at, 0);
		return;
	}

	arena_emit(arena, EVENT_ALIEN_KILLED, alien->at, (int)alien->species);
	/* A boss hatches fry without end. */
	if (pays && !(game->campaign.on && game->boss.phase != BOSS_ABSENT))
		invaders_arcade_award(arena, alien->at, worth(alien));
	if (pays && alien->flight == FLIGHT_DIVING)
		invaders_arcade_charge_fever(arena);
	game->kills++;
	game->wave_kills += alien->species != SPECIES_FRY;
	if (alien->species == SPECIES_JELLY && alien->flight != FLIGHT_FRANTIC)
		invaders_arcade_spawn_fry(game, alien->at);
	if (pays && (alien->species == SPECIES_PUFFER || alien->species == SPECIES_HULK))
		start_shockwave(arena, alien->at);
	/* Another takes its place at once, so that a quick shot cannot put off the first bomb. */
	if (alien->charge_ticks > 0 && !game->formation.has_bombed)
		game->formation.bomb_ticks = 0;
	alien->flight = FLIGHT_NONE;
}

void invaders_arcade_spread_shockwaves(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;

	for (int i = 0; i < MAX_SHOCKWAVES; i++) {
		struct shockwave *shockwave = &game->shockwaves[i];

		if (shockwave->ticks_left == 0 || --shockwave->ticks_left == 0)
			continue;

		struct body ring = sprite_body(arena, SPRITE_SHOCKWAVE, shockwave_frame(shockwave),
		                               shockwave->at);

		for (int j = 0; j < MAX_ALIENS; j++) {
			struct alien *alien = &game->aliens[j];

			/* A campaign's swarm comes in so close that one blast would wipe it out. */
			if (game->campaign.on && alien->flight == FLIGHT_JOINING)
				continue;
			if (alien_is_present(alien) && bodies_touch(ring, alien_body(arena, alien)))
				invaders_arcade_hit_alien(arena, alien, true);
		}
	}
}
