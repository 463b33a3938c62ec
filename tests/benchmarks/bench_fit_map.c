/*
 * Every position of the 36-pixel orb in late levels of Drift, with the rocks where they start.
 * pygame does it in three ways, and the fastest is the peer.
 */
#include "coinop/mask/fit_map.h"
#include "game/game_kit.h"
#include "games/drift/planner.h"
#include "harness.h"
#include "mask/kernels.h"
#include "os/clock.h"
#include "pygame.h"
#include "theme/folder.h"

#define LEVELS 8
#define LEVEL_NUMBER 12
#define ORB_SIZE 36

extern const struct game game_drift;

struct rock {
	const struct mask *ours;
	bitmask_t *peer;
	struct point at;
};

struct level {
	int rock_count;
	struct rock rocks[DRIFT_MAX_ROCKS];
	struct fit_map our_map;
	bitmask_t *peer_map;
};

struct trial {
	const struct mask *our_orb;
	bitmask_t *peer_orb;
	bitmask_t *all_rocks;
	struct level levels[LEVELS];
};

static void plan_level(struct trial *trial, int index, const struct game_masks *masks)
{
	struct level *level = &trial->levels[index];
	struct drift_planner planner = {0};
	struct drift_level planned = {0};

	drift_planner_begin(&planner, &planned, index + 1, LEVEL_NUMBER, DIFFICULTY_NORMAL);
	while (!drift_planner_step(&planner, &planned, masks))
		continue;
	trial->our_orb = masks->of[planned.pace.orb];
	if (trial->our_orb->width != ORB_SIZE || planned.rock_count == 0)
		bench_fail("level %d of Drift lacks rocks or a %d-pixel orb", LEVEL_NUMBER,
		           ORB_SIZE);

	level->peer_map = pygame.create(FIT_MAP_WIDTH, FIT_MAP_HEIGHT);
	level->rock_count = planned.rock_count;
	for (int i = 0; i < planned.rock_count; i++) {
		const struct drift_rock *rock = &planned.rocks[i];
		const struct mask *mask = drift_rock_mask(rock, masks);

		level->rocks[i] = (struct rock){mask, pygame_copy(mask),
		                                drift_top_left(rock->sprite, rock->home)};
	}
}

static void our_maps(void *context)
{
	struct trial *trial = context;

	for (struct level *level = trial->levels; level < trial->levels + LEVELS; level++) {
		level->our_map = (struct fit_map){0};
		for (struct rock *rock = level->rocks; rock < level->rocks + level->rock_count;
		     rock++)
			fit_map_block(&level->our_map, trial->our_orb, rock->ours,
			              (struct rect){rock->at.x, rock->at.y, 1, 1});
	}
}

static void convolve_each_rock(void *context)
{
	struct trial *trial = context;

	for (struct level *level = trial->levels; level < trial->levels + LEVELS; level++) {
		pygame.clear(level->peer_map);
		for (struct rock *rock = level->rocks; rock < level->rocks + level->rock_count;
		     rock++)
			pygame.convolve(rock->peer, trial->peer_orb, level->peer_map,
			                rock->at.x - (ORB_SIZE - 1), rock->at.y - (ORB_SIZE - 1));
	}
}

static void convolve_all_rocks(void *context)
{
	struct trial *trial = context;

	for (struct level *level = trial->levels; level < trial->levels + LEVELS; level++) {
		pygame.clear(level->peer_map);
		pygame.clear(trial->all_rocks);
		for (struct rock *rock = level->rocks; rock < level->rocks + level->rock_count;
		     rock++)
			pygame.draw(trial->all_rocks, rock->peer, rock->at.x, rock->at.y);
		pygame.convolve(trial->all_rocks, trial->peer_orb, level->peer_map, 1 - ORB_SIZE,
		                1 - ORB_SIZE);
	}
}

/* Asks only where the boxes meet, and where no other rock has answered. */
static void overlap_around(bitmask_t *map, const bitmask_t *orb, const struct rock *rock)
{
	struct rect near = {rock->at.x - (orb->w - 1), rock->at.y - (orb->h - 1),
	                    rock->peer->w + orb->w - 1, rock->peer->h + orb->h - 1};

	near = rect_intersect(near, (struct rect){0, 0, map->w, map->h});
	for (int y = near.y; y < near.y + near.height; y++)
		for (int x = near.x; x < near.x + near.width; x++)
			if (!bitmask_getbit(map, x, y) &&
			    pygame.overlap(orb, rock->peer, rock->at.x - x, rock->at.y - y))
				bitmask_setbit(map, x, y);
}

static void loop_of_overlaps(void *context)
{
	struct trial *trial = context;

	for (struct level *level = trial->levels; level < trial->levels + LEVELS; level++) {
		pygame.clear(level->peer_map);
		for (int i = 0; i < level->rock_count; i++)
			overlap_around(level->peer_map, trial->peer_orb, &level->rocks[i]);
	}
}

static void check_maps(const struct trial *trial, const char *peer_name)
{
	for (const struct level *level = trial->levels; level < trial->levels + LEVELS; level++)
		for (int y = 0; y < FIT_MAP_HEIGHT; y++)
			for (int x = 0; x < FIT_MAP_WIDTH; x++)
				if (fit_map_fits(&level->our_map, x, y) ==
				    bitmask_getbit(level->peer_map, x, y))
					bench_fail("%s disagrees at (%d, %d)", peer_name, x, y);
}

int main(void)
{
	static const char *const names[] = {"ours", "pygame bitmask_convolve, by rock",
	                                    "pygame bitmask_convolve, whole level",
	                                    "pygame bitmask_overlap in a loop"};
	static struct trial trial;
	struct bench_task tasks[] = {
		{.run = our_maps, .context = &trial},
		{.run = convolve_each_rock, .context = &trial},
		{.run = convolve_all_rocks, .context = &trial},
		{.run = loop_of_overlaps, .context = &trial},
	};
	struct theme built_in = {0};
	struct game_kit kit;
	struct error error;

	mask_use_simd(bench_simd());
	pygame_load();
	if (!game_kit_load(&kit, &game_drift, NULL, theme_art(&built_in), &error))
		bench_fail("%s", error.text);
	for (int i = 0; i < LEVELS; i++)
		plan_level(&trial, i, &kit.art.masks);
	trial.peer_orb = pygame_copy(trial.our_orb);
	/* A rock may stick out of the map, as far as an orb at its edge does. */
	trial.all_rocks =
		pygame.create(FIT_MAP_WIDTH + ORB_SIZE - 1, FIT_MAP_HEIGHT + ORB_SIZE - 1);

	our_maps(&trial);
	for (int i = 1; i < ARRAY_LEN(tasks); i++) {
		tasks[i].run(&trial);
		check_maps(&trial, names[i]);
	}
	bench_time(tasks, ARRAY_LEN(tasks));

	int best = 1;

	for (int i = 2; i < ARRAY_LEN(tasks); i++)
		if (tasks[i].median_ns < tasks[best].median_ns)
			best = i;
	bench_report("fit-map", tasks[0].median_ns / LEVELS / NS_PER_US,
	             tasks[best].median_ns / LEVELS / NS_PER_US, "us", names[best]);
	return 0;
}
