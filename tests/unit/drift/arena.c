#include "arena.h"

#include "gfx/fonts.h"
#include "support/unit.h"
#include "theme/folder.h"

struct game_kit arena_kit;
static struct fonts fonts;

int arena_load(void **fixture)
{
	struct theme theme = {0};
	struct error error;

	(void)fixture;
	if (fonts_load(&fonts, theme_art(&theme), &error) &&
	    game_kit_load(&arena_kit, &game_drift, &fonts, theme_art(&theme), &error))
		return 0;
	print_error("%s\n", error.text);
	return -1;
}

int arena_unload(void **fixture)
{
	(void)fixture;
	game_kit_finish(&arena_kit);
	fonts_finish(&fonts);
	return 0;
}

void arena_start(struct arena *arena, uint64_t seed, enum difficulty difficulty)
{
	struct game_setup setup = game_default_setup(&game_drift, seed);

	setup.difficulty = difficulty;
	*arena = (struct arena){.masks = &arena_kit.art.masks};
	game_drift.start(&arena->game, arena->masks, &setup);
}

void arena_start_level(struct arena *arena, uint64_t seed, int number)
{
	arena_start(arena, seed, DIFFICULTY_NORMAL);
	drift_planner_begin(&arena->game.planner, &arena->game.level, seed, number,
	                    DIFFICULTY_NORMAL);
	while (arena->game.phase != DRIFT_FLYING)
		arena_finish_phase(arena, 0);
}

void arena_start_empty(struct arena *arena, struct point orb)
{
	struct drift_level *level = &arena->game.level;

	arena_start_level(arena, 1, 1);
	level->rock_count = 0;
	level->star_count = 1;
	level->stars[0] = (struct drift_star){.at = {DRIFT_WIDTH - 8, DRIFT_HEIGHT - 8}};
	arena->game.orb.at = orb;
	arena->game.orb.heading = 0;
}

struct drift_rock *arena_add_rock(struct arena *arena, int sprite, int frame, struct point center)
{
	struct drift_rock *rock = &arena->game.level.rocks[arena->game.level.rock_count++];

	*rock = (struct drift_rock){.sprite = sprite, .frame = frame, .home = center};
	return rock;
}

void arena_run(struct arena *arena, uint8_t controls, int ticks)
{
	for (int tick = 0; tick < ticks; tick++) {
		arena->events.count = 0;
		game_drift.tick(&arena->game, arena->masks, controls, &arena->events);
		for (int i = 0; i < arena->events.count; i++)
			arena->seen[arena->events.all[i].kind]++;
	}
}

int arena_finish_phase(struct arena *arena, uint8_t controls)
{
	enum drift_phase phase = arena->game.phase;
	int ticks = 0;

	while (arena->game.phase == phase) {
		arena_run(arena, controls, 1);
		assert_in_range(++ticks, 1, 10000);
	}
	return ticks;
}

static void shape_mask(struct mask *mask, int size, bool (*shape)(int x, int y))
{
	assert_true(mask_init(mask, size, size));
	for (int y = 0; y < size; y++)
		for (int x = 0; x < size; x++)
			mask_set(mask, x, y, shape(x, y));
}

void reskin_init(struct reskin *reskin, int first, int last, bool (*shape)(int x, int y))
{
	*reskin = (struct reskin){.masks = arena_kit.art.masks};
	for (int sprite = first; sprite <= last; sprite++) {
		for (int frame = 0; frame < drift_sprites[sprite].frames; frame++)
			shape_mask(&reskin->frames[sprite][frame], drift_size_of(sprite), shape);
		reskin->masks.of[sprite] = reskin->frames[sprite];
	}
}

void reskin_finish(struct reskin *reskin)
{
	for (int sprite = 0; sprite < DRIFT_SPRITE_COUNT; sprite++)
		for (int frame = 0; frame < DRIFT_STAR_FRAMES; frame++)
			mask_finish(&reskin->frames[sprite][frame]);
}

bool shape_empty(int x, int y)
{
	(void)x;
	(void)y;
	return false;
}

bool shape_solid(int x, int y)
{
	return !shape_empty(x, y);
}

bool art_is_solid(int sprite, int frame, int x, int y)
{
	const struct sprite *art = &arena_kit.art.sprites[sprite];

	return x >= 0 && x < art->width && y >= 0 && y < art->height &&
	       art->pixels[(y * art->frames + frame) * art->width + x] >> 31;
}
