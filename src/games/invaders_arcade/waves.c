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
};

static const struct wave waves[WAVES_IN_A_LAP] = {
	{"FIRST CONTACT", "HIT AFTER HIT BUILDS A CHAIN", WAVE_SWARM, SHAPE_BLOCK,
         .rows = {".jj..jj.", "cccccccc", "cccccccc"}},
	{"NIGHT RAID", "FLITTERS DIVE, AND PAY DOUBLE", WAVE_SWARM, SHAPE_WINGS,
         .rows = {"fffffffff", "cccjcjccc", "..ccccc.."}},
	{"THE EYE", "GAZERS AIM: KEEP MOVING", WAVE_SWARM, SHAPE_WHEEL,
         .rows = {"g", "gggggg", "ccccfccccfccccf"}},
	{"MOTHERSHIP", "DIG THROUGH TO THE CORE", WAVE_BOSS, .boss = 0},
	{"BONUS STAGE", "NO DANGER: HIT THEM ALL", WAVE_BONUS,
         .rows = {"mmmmmmmm", "mmmmmmmm", "mmmmmmmm", "mmmmmmmm"}},
	{"IRON WALL", "BEETLES TAKE TWO HITS", WAVE_SWARM, SHAPE_SHUTTLE,
         .rows = {"gfg..gfg", ".cccccc.", "bbb..bbb"}},
	{"POWDER KEG", "PUFFERS BLOW UP THEIR NEIGHBOURS", WAVE_SWARM, SHAPE_PULSE,
         .rows = {"...fff...", ".gpcgcpg.", "fcccpcccf", ".cpcccpc.", "...jjj..."}},
	{"KRAKEN", "ITS WOUNDS CLOSE: BE QUICK", WAVE_BOSS, .boss = 1},
	{"ROYAL GUARD", "SHOOT THE OVERLORDS FIRST", WAVE_SWARM, SHAPE_GEARS,
         .rows = {"fff", "gogccgogcc", "fff", "gogccgogcc"}},
	{"GHOST TRAIN", "PHANTOMS FADE: BIDE YOUR TIME", WAVE_SWARM, SHAPE_SERPENT,
         .rows = {"ghhhhhhfhhhhhhghhhhhhfhhhhhh"}},
	{"ICE STORM", "STAY OFF THE LANCERS' LINES", WAVE_SWARM, SHAPE_RIPPLE,
         .rows = {"lllllllll", "fgfgogfgf", "bjcpcpcjb"}},
	{"OVERMIND", "CUT OFF ITS CLAWS", WAVE_BOSS, .boss = 2},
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
	return &waves[(game->wave - 1) % WAVES_IN_A_LAP];
}

enum species invaders_arcade_species_at(const struct invaders_arcade *game, int row, int column)
{
	char letter = invaders_arcade_wave(game)->rows[row][column];
	enum species species = 0;

	while (species < SPECIES_COUNT && invaders_arcade_species[species].letter != letter)
		species++;
	if (species == SPECIES_CROAKER && laps_done(game) > 0)
		return veterans[(game->wave + row) % ARRAY_LEN(veterans)];
	return species;
}

/* Nothing here has a ceiling, so that every game ends. */
struct pace invaders_arcade_pace(const struct invaders_arcade *game)
{
	int step = game->wave - 1;
	int speed = difficulties[game->difficulty].speed;
	/* The first waves are gentle, and the second lap is steep. */
	int usual_rate =
		48 + 4 * step + 8 * min_int(step, 4) + 10 * max_int(step - WAVES_IN_A_LAP, 0);
	int bombs_a_minute = usual_rate * difficulties[game->difficulty].rate / 100;

	if (game->seats > 1)
		bombs_a_minute += bombs_a_minute / 2;

	return (struct pace){
		.march_speed = (22 + step) * PIXEL_A_SECOND * speed / 100,
		.sink_speed = upright(game, (40 + step) * PIXEL_A_SECOND * speed / 1600),
		.bomb_speed = upright(game, (70 + 3 * step) * PIXEL_A_SECOND * speed / 100),
		.bomb_interval_ticks = max_int(60 * SECOND / bombs_a_minute, 1),
	};
}
