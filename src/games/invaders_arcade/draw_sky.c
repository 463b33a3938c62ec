/*
 * The backdrop of each wave: a dithered sky, stars, something in the heavens and a landscape. It
 * stands still, because the display writes only what changed.
 */
#include <string.h>

#include "draw.h"

enum {
	SKY_STOPS = 5,
	DITHER_SIZE = 4,
	DITHER_LEVELS = DITHER_SIZE * DITHER_SIZE,
	PATTERN_WIDTH = 4 * DITHER_SIZE, /* as wide as the vectors that a loop should store */
	LAND_ABOVE_GROUND = 50,          /* rows of its picture */
	STAR_COUNT = 44,
	GLINT_TICKS = 20,
	WIPE_TICKS = 24,
};

struct sky {
	uint32_t stops[SKY_STOPS]; /* from the top to the horizon */
	struct point planet; /* its middle, in percent of the width and of the ground's height */
};

static const struct sky skies[SKY_COUNT] = {
	{{COLOR_NIGHT_0, COLOR_NIGHT_0, COLOR_NIGHT_0, COLOR_NIGHT_1, COLOR_NIGHT_2}, {80, 62}},
	{{COLOR_NIGHT_0, COLOR_NIGHT_1, COLOR_NIGHT_1, COLOR_VIOLET_0, COLOR_PINK_0}, {50, 82}},
	{{COLOR_NIGHT_0, COLOR_NIGHT_0, COLOR_NIGHT_1, COLOR_NIGHT_1, COLOR_GREEN_0}, {20, 58}},
	{{COLOR_BLACK, COLOR_NIGHT_0, COLOR_NIGHT_0, COLOR_NIGHT_1, COLOR_RED_0}, {82, 64}},
	{{COLOR_NIGHT_1, COLOR_NIGHT_1, COLOR_NIGHT_2, COLOR_BLUE_0, COLOR_BLUE_0}, {26, 34}},
	{{COLOR_NIGHT_0, COLOR_NIGHT_1, COLOR_NIGHT_1, COLOR_RED_0, COLOR_ORANGE_0}, {56, 76}},
	{{COLOR_NIGHT_0, COLOR_NIGHT_1, COLOR_NIGHT_1, COLOR_VIOLET_0, COLOR_VIOLET_0}, {20, 60}},
	{{COLOR_NIGHT_2, COLOR_NIGHT_1, COLOR_NIGHT_1, COLOR_NIGHT_2, COLOR_CYAN_0}, {78, 60}},
	{{COLOR_VIOLET_0, COLOR_NIGHT_1, COLOR_NIGHT_0, COLOR_NIGHT_1, COLOR_NIGHT_2}, {24, 66}},
	{{COLOR_BLACK, COLOR_NIGHT_1, COLOR_NIGHT_2, COLOR_NIGHT_3, COLOR_NIGHT_3}, {68, 76}},
	{{COLOR_CYAN_0, COLOR_NIGHT_1, COLOR_NIGHT_0, COLOR_NIGHT_1, COLOR_BLUE_0}, {78, 58}},
	{{COLOR_BLACK, COLOR_BLACK, COLOR_NIGHT_0, COLOR_RED_0, COLOR_RED_0}, {50, 74}},
};

_Static_assert(CANVAS_WIDTH % PATTERN_WIDTH == 0 && CANVAS_HEIGHT % PATTERN_WIDTH == 0, "no tail");

static void draw_gradient(struct canvas *canvas, const struct sky *sky, int horizon)
{
	static const int thresholds[DITHER_SIZE][DITHER_SIZE] = {
		{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
	int width = canvas_width(canvas);

	for (int y = canvas->clip.y; y < min_int(canvas->clip.y + canvas->clip.height, horizon);
	     y++) {
		int level = y * (SKY_STOPS - 1) * DITHER_LEVELS / horizon;
		const uint32_t *stops = &sky->stops[level / DITHER_LEVELS];
		uint32_t colors[] = {palette_color(stops[0]), palette_color(stops[1])};
		uint32_t pattern[PATTERN_WIDTH];
		uint32_t *row = canvas_row(canvas, y);

		for (int x = 0; x < DITHER_SIZE; x++)
			pattern[x] = colors[level % DITHER_LEVELS > thresholds[y % DITHER_SIZE][x]];
		for (int x = DITHER_SIZE; x < PATTERN_WIDTH; x += DITHER_SIZE)
			memcpy(&pattern[x], pattern, DITHER_SIZE * sizeof(*pattern));
		for (int x = 0; x < width; x += PATTERN_WIDTH)
			memcpy(&row[x], pattern, sizeof(pattern));
	}
}

/* All are dimmer than any shot or bomb. */
static void draw_stars(struct canvas *canvas, int sky, int horizon, int tick)
{
	static const uint32_t colors[] = {COLOR_NIGHT_3, COLOR_STEEL_0, COLOR_NIGHT_3,
	                                  COLOR_STEEL_1};
	struct rng rng = rng_seeded((uint64_t)sky, 0);

	for (int i = 0; i < STAR_COUNT; i++) {
		int x = (i * canvas_width(canvas) + rng_range(&rng, 0, canvas_width(canvas))) /
		        STAR_COUNT;
		int y = rng_range(&rng, 0, horizon * 3 / 4);
		bool glints = (tick + 37 * i) % rng_range(&rng, 150, 420) < GLINT_TICKS;

		canvas_plot(canvas, x, y, glints ? COLOR_STEEL_2 : colors[i % ARRAY_LEN(colors)]);
	}
}

static void draw_backdrop(struct canvas *canvas, const struct game_art *art,
                          const struct invaders_arcade *game, int wave, int tick)
{
	int index = (wave - 1) % SKY_COUNT;
	const struct sprite *planet = &art->sprites[SPRITE_PLANET];
	const struct sprite *land = &art->sprites[SPRITE_LAND];
	int width = canvas_width(canvas);
	int top = game_area(game->layout).y;
	int horizon = top + game->ground / PIXEL;
	struct point at = skies[index].planet;

	draw_gradient(canvas, &skies[index], horizon);
	draw_stars(canvas, index, horizon, tick);
	canvas_sprite(canvas, planet, index, width * at.x / 100 - planet->width / 2,
	              horizon * at.y / 100 - planet->height / 2);
	canvas_fill(canvas, (struct rect){0, horizon, width, canvas_height(canvas)}, COLOR_NIGHT_0);
	canvas_sprite(canvas, land, index, (width - land->width) / 2, horizon - LAND_ABOVE_GROUND);
	/* A band behind the scores, from under which things fly in. */
	canvas_fill(canvas, (struct rect){0, 0, width, top}, COLOR_NIGHT_0);
	canvas_fill(canvas, (struct rect){0, top - 1, width, 1}, COLOR_NIGHT_2);
}

/* A new wave's backdrop is wiped down over the last one's. */
void invaders_arcade_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                              const void *memory)
{
	const struct invaders_arcade *game = state;
	const struct view *view = memory;
	struct rect area = canvas_area(canvas);
	bool wiping = game->wave > 1 && game->wave_ticks < WIPE_TICKS;
	int edge = wiping ? area.height * game->wave_ticks / WIPE_TICKS : area.height;
	struct rect clip = canvas_clip(canvas, (struct rect){0, 0, area.width, edge});

	draw_backdrop(canvas, art, game, game->wave, view->tick);
	canvas->clip = clip;
	if (!wiping)
		return;
	canvas_clip(canvas, (struct rect){0, edge, area.width, area.height});
	draw_backdrop(canvas, art, game, game->wave - 1, view->tick);
	canvas_fill(canvas, (struct rect){0, edge, area.width, 1}, COLOR_STEEL_1);
	canvas->clip = clip;
}
