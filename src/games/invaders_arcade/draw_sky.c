/*
 * The backdrop of each wave: a nebula, stars, something in the heavens and a landscape. It
 * stands still, because the display writes only what changed.
 */
#include "draw.h"
#include "waves.h"

enum {
	LAND_ABOVE_GROUND = 50, /* rows of its picture */
	STAR_COUNT = 44,
	GLINT_TICKS = 20,
	WIPE_TICKS = 16,
};

/* The middle of each sky's planet, in percent of the width and of the ground's height. */
static const struct point planets[SKY_COUNT] = {
	{80, 62}, {50, 82}, {20, 58}, {82, 64}, {26, 34}, {56, 76},
	{20, 60}, {78, 60}, {24, 66}, {68, 76}, {78, 58}, {50, 74},
};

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
                          const struct invaders_arcade *game, int tick)
{
	int index = invaders_arcade_wave(game)->sky;
	const struct sprite *sky = &art->sprites[SPRITE_SKY];
	const struct sprite *planet = &art->sprites[SPRITE_PLANET];
	const struct sprite *land = &art->sprites[SPRITE_LAND];
	int width = canvas_width(canvas);
	int top = game_area(game->layout).y;
	int horizon = top + game->ground / PIXEL;
	struct point at = planets[index];

	canvas_backdrop(canvas, sky, index, (width - sky->width) / 2, horizon - sky->height);
	draw_stars(canvas, index, horizon, tick);
	canvas_sprite_centred(canvas, planet, index, width * at.x / 100, horizon * at.y / 100);
	canvas_fill(canvas, (struct rect){0, horizon, width, canvas_height(canvas)}, COLOR_NIGHT_0);
	canvas_sprite(canvas, land, index, (width - land->width) / 2, horizon - LAND_ABOVE_GROUND);
	/* A band behind the scores, from under which things fly in. */
	canvas_fill(canvas, (struct rect){0, 0, width, top}, COLOR_NIGHT_0);
	canvas_fill(canvas, (struct rect){0, top - 1, width, 1}, COLOR_NIGHT_2);
}

/* The ticks for which the backdrop has been open, or will be yet. A fork has none. */
static int open_ticks(const struct invaders_arcade *game)
{
	if (campaign_is_between(&game->campaign))
		return game->campaign.ending_ticks;
	if (game->tally_ticks > 0)
		return game->tally_ticks;
	return game->wave > 1 ? game->wave_ticks : WIPE_TICKS;
}

/* One closes before the next opens, since a large sprite has room for one frame at a time. */
void invaders_arcade_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                              const void *memory)
{
	const struct view *view = memory;
	struct rect area = canvas_area(canvas);
	int edge = area.height - area.height * min_int(open_ticks(state), WIPE_TICKS) / WIPE_TICKS;

	canvas_fill(canvas, (struct rect){0, 0, area.width, edge}, COLOR_NIGHT_0);

	struct rect clip = canvas_clip(canvas, (struct rect){0, edge, area.width, area.height});

	draw_backdrop(canvas, art, state, view->tick);
	canvas->clip = clip;
}
