/* A boss: a core inside a hull that shots eat away. Whatever is cut off from the core falls. */
#pragma once

#include "state.h"

enum {
	BOSS_DYING_TICKS = 130,
	BOSS_POINTS = 500, /* times the number of bosses so far */
	BOSS_DESIGN_COUNT = 4,
	GUN_COUNT = 4,
	FROM_CORE = GUN_COUNT,
	PATTERN_LENGTH = 8,
};

struct boss_attack {
	int gun;             /* or FROM_CORE */
	enum bomb_kind bomb; /* none hatches fry */
	int count;
	int pause_percent; /* afterwards, of a beat that shortens wave by wave */
};

struct boss_design {
	enum invaders_sprite hull;
	int core; /* which of the three it has */
	int health;
	int sway_ticks; /* from side to side and back */
	int bob;        /* up and down, in pixels */
	int heal_ticks; /* for a pixel of hull to grow back; 0 for never */
	bool moults;    /* its whole hull comes back for each third of the core */
	/* Pixels of the hull. A gun works for as long as its pixel is there. */
	struct point guns[GUN_COUNT];
	struct boss_attack pattern[PATTERN_LENGTH];
};

extern const struct boss_design invaders_boss_designs[BOSS_DESIGN_COUNT];

static inline const struct boss_design *design_of(const struct boss *boss)
{
	return &invaders_boss_designs[boss->design];
}

/* In field pixels. */
static inline struct point hull_corner(const struct boss *boss)
{
	return corner_of(boss->at, HULL_WIDTH, HULL_HEIGHT);
}

/* Where a gun is on the field, or the core for FROM_CORE. */
static inline struct point gun_centre(const struct boss *boss, int gun)
{
	struct point core = {CORE_X, CORE_Y};

	return units_of(
		point_add(hull_corner(boss), gun == FROM_CORE ? core : design_of(boss)->guns[gun]));
}

static inline int wounds_percent(const struct boss *boss)
{
	return 100 - 100 * boss->health / boss->full_health;
}

static inline int core_frame(const struct invaders_arcade *game)
{
	return design_of(&game->boss)->core * CORE_FRAMES + game->wave_ticks / 6 % CORE_FRAMES;
}

bool invaders_arcade_gun_works(const struct boss *boss, int gun);

void invaders_arcade_spawn_boss(struct invaders_arcade *game, const struct game_masks *masks);
void invaders_arcade_tick_boss(struct arena *arena);

/* Each returns whether a shot touches that part, which then takes the damage. */
bool invaders_arcade_hit_hull(struct arena *arena, struct body shot);
bool invaders_arcade_hit_core(struct arena *arena, struct body shot);
