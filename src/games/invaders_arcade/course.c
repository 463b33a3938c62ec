/* The waves, in order. Their rows are the letters of the species in waves.c. */
#include "waves.h"

#define MOTHS                                                                                      \
	{                                                                                          \
		"mmmmmmmmmmmm", "mmmmmmmmmmmm", "mmmmmmmmmmmm", "mmmmmmmmmmmm"                     \
	}

/* clang-format off */
const struct wave invaders_arcade_course[LAST_LEVEL][2] = {
	{{"FIRST CONTACT", "THREE HITS BLOW UP A BIG ONE", WAVE_SWARM, SHAPE_BLOCK,
	  {"cjccjccjc", "ccccccccc", "cKccKccKc", "ccccccccc"}, .pressure = 0, .sky = 0}},
	{{"NIGHT RAID", "FLITTERS DIVE, AND PAY DOUBLE", WAVE_SWARM, SHAPE_WINGS,
	  {"fffffffffff", "ccKcjcjcKcc", ".ccccKcccc.", "...ccccc..."}, .pressure = 2, .sky = 1}},
	{{"THE EYE", "GAZERS AIM: KEEP MOVING", WAVE_SWARM, SHAPE_WHEEL,
	  {"K", "ggcggcggc", "ccKcfccccfccKcfccccf"}, .pressure = 6, .sky = 2}},
	{{"MOTHERSHIP", "DIG THROUGH TO THE CORE", WAVE_BOSS, .boss = 0, .pressure = 13, .sky = 3}},

	{{"BONUS STAGE", "NO DANGER: HIT THEM ALL", WAVE_BONUS, .rows = MOTHS, .sky = 4}},
	{{"IRON WALL", "BEETLES TAKE TWO HITS", WAVE_SWARM, SHAPE_SHUTTLE,
	  {"gfgffffgfg", "cgKccccKgc", "bbbb..bbbb"}, .pressure = 14, .reserves = 1, .sky = 5},
	 {"THE SHOAL", "JELLIES SPLIT, AND THEIR FRY SINK", WAVE_SWARM, SHAPE_RIPPLE,
	  {"fgfgfgfgfg", "gcKcjjcKcg", "cjcgccgcjc"}, .pressure = 11, .reserves = 1, .sky = 7}},
	{{"POWDER KEG", "PUFFERS BLOW UP THEIR NEIGHBOURS", WAVE_SWARM, SHAPE_PULSE,
	  {"..fffffff..", ".gcpcgcpcg.", "fcgccKccgcf", ".ccpcccpcc.", "..ccjcjcc.."},
	  .pressure = 14, .reserves = 1, .sky = 6},
	 {"WHIRLPOOL", "PUFFERS BLOW UP THEIR NEIGHBOURS", WAVE_SWARM, SHAPE_GEARS,
	  {"K", "cpgcfcgcpgfc", "K", "cpgcfcgcpgfc"}, .pressure = 13, .reserves = 1, .sky = 10}},
	{{"KRAKEN", "ITS WOUNDS CLOSE: BE QUICK", WAVE_BOSS, .boss = 1, .pressure = 22, .sky = 7}},

	{{"ROYAL GUARD", "SHOOT THE OVERLORDS FIRST", WAVE_SWARM, SHAPE_GEARS,
	  {"fff", "gogcpcgogcfc", "fff", "gogcpcgogcfc"}, .pressure = 23, .reserves = 1, .sky = 8},
	 {"GHOST TRAIN", "PHANTOMS FADE: BIDE YOUR TIME", WAVE_SWARM, SHAPE_SERPENT,
	  {"KchcghchfchcghcKchcghchfchcghc"}, .pressure = 30, .reserves = 1, .sky = 9}},
	{{"PALACE GATES", "HULKS BLOW THE GATES OPEN", WAVE_SWARM, SHAPE_SHUTTLE,
	  {"fgogffgogf", "gcKcggcKcg", "bbbbccbbbb"}, .pressure = 29, .reserves = 1, .sky = 5},
	 {"GRAVEYARD", "THEY DIVE FROM BEHIND THE PHANTOMS", WAVE_SWARM, SHAPE_WINGS,
	  {"fffffffffff", "hcKcgogcKch", ".cjhcgchjc.", "...chchc..."},
	  .pressure = 30, .reserves = 1, .sky = 1}},
	{{"ICE STORM", "STAY OFF THE LANCERS' LINES", WAVE_SWARM, SHAPE_RIPPLE,
	  {"lllllllllll", "fgKgfofgKgf", "bjcpcgcpcjb"}, .pressure = 33, .reserves = 1, .sky = 10},
	 {"EVIL EYE", "STAY OFF THE LANCERS' LINES", WAVE_SWARM, SHAPE_WHEEL,
	  {"K", "lllllllll", "ghKhfghghfghKhfghghf"}, .pressure = 34, .reserves = 1, .sky = 2}},
	{{"OVERMIND", "CUT OFF ITS CLAWS", WAVE_BOSS, .boss = 2, .pressure = 46, .sky = 11}},

	{{"BONUS STAGE", "THE LAST CALM", WAVE_BONUS, .rows = MOTHS, .sky = 4}},
	{{"THE ARMADA", "ALL THAT THEY HAVE", WAVE_SWARM, SHAPE_BLOCK,
	  {"fflffffflff", "gcgKgogKgcg", "cgcpcgcpcgc", "bbccbbbccbb"},
	  .pressure = 45, .reserves = 1, .sky = 3},
	 {"THE NEST", "MIND THE BROOD", WAVE_SWARM, SHAPE_PULSE,
	  {"..flflflf..", ".gogKgKgog.", "fjpjfgfjpjf", ".hhggggghh.", "...bbpbb..."},
	  .pressure = 34, .reserves = 1, .sky = 6}},
	{{"LAST LINE", "SHE IS JUST BEHIND IT", WAVE_SWARM, SHAPE_WINGS,
	  {"fffflllffff", "gKgogggogKg", "bbhhpbphhbb"}, .pressure = 36, .reserves = 1, .sky = 11},
	 {"THE COILS", "SHE IS JUST BEHIND THEM", WAVE_SWARM, SHAPE_SERPENT,
	  {"KlgfgbpgflglgfgKlgfgbpgflglgfg"}, .pressure = 41, .reserves = 1, .sky = 9}},
	{{"THE QUEEN", "END IT", WAVE_BOSS, .boss = 3, .pressure = 35, .sky = 8}},
};
/* clang-format on */

const struct wave invaders_arcade_lap[WAVES_IN_A_LAP] = {
	{"FIRST CONTACT", "HIT AFTER HIT BUILDS A CHAIN", WAVE_SWARM, SHAPE_BLOCK,
         .rows = {".jj..jj.", "cccccccc", "cccccccc"}, .sky = 0},
	{"NIGHT RAID", "FLITTERS DIVE, AND PAY DOUBLE", WAVE_SWARM, SHAPE_WINGS,
         .rows = {"fffffffff", "cccjcjccc", "..ccccc.."}, .sky = 1},
	{"THE EYE", "GAZERS AIM: KEEP MOVING", WAVE_SWARM, SHAPE_WHEEL,
         .rows = {"g", "gggggg", "ccccfccccfccccf"}, .sky = 2},
	{"MOTHERSHIP", "DIG THROUGH TO THE CORE", WAVE_BOSS, .boss = 0, .sky = 3},
	{"BONUS STAGE", "NO DANGER: HIT THEM ALL", WAVE_BONUS,
         .rows = {"mmmmmmmm", "mmmmmmmm", "mmmmmmmm", "mmmmmmmm"}, .sky = 4},
	{"IRON WALL", "BEETLES TAKE TWO HITS", WAVE_SWARM, SHAPE_SHUTTLE,
         .rows = {"gfg..gfg", ".cccccc.", "bbb..bbb"}, .sky = 5},
	{"POWDER KEG", "PUFFERS BLOW UP THEIR NEIGHBOURS", WAVE_SWARM, SHAPE_PULSE,
         .rows = {"...fff...", ".gpcgcpg.", "fcccpcccf", ".cpcccpc.", "...jjj..."}, .sky = 6},
	{"KRAKEN", "ITS WOUNDS CLOSE: BE QUICK", WAVE_BOSS, .boss = 1, .sky = 7},
	{"ROYAL GUARD", "SHOOT THE OVERLORDS FIRST", WAVE_SWARM, SHAPE_GEARS,
         .rows = {"fff", "gogccgogcc", "fff", "gogccgogcc"}, .sky = 8},
	{"GHOST TRAIN", "PHANTOMS FADE: BIDE YOUR TIME", WAVE_SWARM, SHAPE_SERPENT,
         .rows = {"ghhhhhhfhhhhhhghhhhhhfhhhhhh"}, .sky = 9},
	{"ICE STORM", "STAY OFF THE LANCERS' LINES", WAVE_SWARM, SHAPE_RIPPLE,
         .rows = {"lllllllll", "fgfgogfgf", "bjcpcpcjb"}, .sky = 10},
	{"OVERMIND", "CUT OFF ITS CLAWS", WAVE_BOSS, .boss = 2, .sky = 11},
};
