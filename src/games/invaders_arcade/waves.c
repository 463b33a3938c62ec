#include "waves.h"

const struct species_traits invaders_arcade_species[SPECIES_COUNT] = {
	[SPECIES_CROAKER] = {'c', SPRITE_CROAKER, 10, BOMB_PLAIN},
	[SPECIES_JELLY] = {'j', SPRITE_JELLY, 20, BOMB_WAVY},
	[SPECIES_FRY] = {'y', SPRITE_FRY, 10, BOMB_NONE},
	[SPECIES_FLITTER] = {'f', SPRITE_FLITTER, 30, BOMB_PLAIN},
	[SPECIES_GAZER] = {'g', SPRITE_GAZER, 30, BOMB_AIMED},
	[SPECIES_MOTH] = {'m', SPRITE_MOTH, 10, BOMB_NONE},
	[SPECIES_BEETLE] = {'b', SPRITE_BEETLE, 50, BOMB_FIRE},
	[SPECIES_GRUB] = {'u', SPRITE_GRUB, 50, BOMB_PLAIN},
	[SPECIES_PUFFER] = {'p', SPRITE_PUFFER, 40, BOMB_CLUSTER},
	[SPECIES_OVERLORD] = {'o', SPRITE_OVERLORD, 80, BOMB_SEEKER},
	[SPECIES_PHANTOM] = {'h', SPRITE_PHANTOM, 60, BOMB_WAVY},
	[SPECIES_LANCER] = {'l', SPRITE_LANCER, 60, BOMB_LANCE},
	[SPECIES_HULK] = {'K', SPRITE_HULK, 60, BOMB_PLAIN},
};

/* After the first lap, these take the croakers' places. */
static const enum species veterans[] = {SPECIES_GAZER,  SPECIES_PHANTOM, SPECIES_FLITTER,
                                        SPECIES_BEETLE, SPECIES_LANCER,  SPECIES_PUFFER};

/* In percent of normal: how often bombs come, and how fast things move. */
static const struct {
	int rate, speed;
} difficulties[DIFFICULTY_COUNT] = {{70, 85}, {100, 100}, {135, 115}};

const struct wave *invaders_arcade_wave(const struct invaders_arcade *game)
{
	if (!game->campaign.on)
		return &invaders_arcade_lap[(game->wave - 1) % WAVES_IN_A_LAP];

	const struct wave *ways = invaders_arcade_course[game->wave - 1];

	return &ways[ways[1].name && campaign_way_to(&game->campaign, game->wave)];
}

enum species invaders_arcade_species_at(const struct invaders_arcade *game, int row, int column)
{
	char letter = invaders_arcade_wave(game)->rows[row][column];
	enum species species = 0;

	while (species < SPECIES_COUNT && invaders_arcade_species[species].letter != letter)
		species++;
	if (species == SPECIES_CROAKER && laps_done(game) > 0)
		return veterans[(game->wave + row) % ARRAY_LEN(veterans)];
	if (species == SPECIES_COUNT || invaders_arcade_wave(game)->kind != WAVE_SWARM)
		return species;
	if (game->twist == TWIST_PUFFERS && (row + column) % 3 == 0)
		return SPECIES_PUFFER;
	if (game->twist == TWIST_HULKS && (2 * row + column) % 4 == 0)
		return SPECIES_HULK;
	return species;
}

/* Nothing here has a ceiling, so that every game of rules 1 ends. */
struct pace invaders_arcade_pace(const struct invaders_arcade *game)
{
	int step = game->campaign.on ? invaders_arcade_wave(game)->pressure : game->wave - 1;
	/* A campaign presses with its bombs: its wide swarms would only shudder from side to side.
	 */
	int haste = game->campaign.on ? step / 5 : step;
	int speed = difficulties[game->difficulty].speed;
	/* The first waves are gentle, and the second lap is steep. */
	int usual_rate =
		48 + 4 * step + 8 * min_int(step, 4) + 10 * max_int(step - WAVES_IN_A_LAP, 0);
	int bombs_a_minute = usual_rate * difficulties[game->difficulty].rate / 100;
	int fall = game->twist == TWIST_HAIL ? speed * 2 / 3 : speed;

	if (game->seats > 1 || game->twist == TWIST_HAIL)
		bombs_a_minute += bombs_a_minute / 2;
	if (game->campaign.on && game->layout == LAYOUT_PORTRAIT) /* its swarms are smaller */
		bombs_a_minute += bombs_a_minute / 6;

	return (struct pace){
		.march_speed = (22 + haste) * PIXEL_A_SECOND * speed / 100,
		.sink_speed = upright(game, (40 + haste) * PIXEL_A_SECOND * speed / 1600),
		.bomb_speed = upright(game, (70 + 3 * step) * PIXEL_A_SECOND * fall / 100),
		.bomb_interval_ticks = max_int(60 * SECOND / bombs_a_minute, 1),
	};
}
