/* The backdrop of each level, within the part of the field that is open. */
#include "draw.h"

/* In blocks that the compiler makes vectors of. */
static void copy_colors(uint32_t *restrict to, const uint32_t *restrict from, int count)
{
	enum {
		BLOCK = 16,
		RGB = 0xffffff
	};

	for (; count >= BLOCK; count -= BLOCK, to += BLOCK, from += BLOCK)
#pragma GCC unroll 4
		for (int i = 0; i < BLOCK; i++)
			to[i] = from[i] & RGB;
	for (int i = 0; i < count; i++)
		to[i] = from[i] & RGB;
}

static void clear_around(struct canvas *canvas, struct rect kept)
{
	struct rect all = canvas->clip = canvas_area(canvas);
	struct rect margins[] = {
		{0, 0, all.width, kept.y},
		{0, kept.y, kept.x, kept.height},
		{kept.x + kept.width, kept.y, all.width, kept.height},
		{0, kept.y + kept.height, all.width, all.height},
	};

	for (int i = 0; i < ARRAY_LEN(margins); i++)
		canvas_fill(canvas, margins[i], COLOR_NIGHT_0);
}

/*
 * The middle of the scene's picture. It stands still, so the display has nothing to write, and it
 * is copied without regard to alpha.
 */
void drift_draw_sky(struct canvas *canvas, const struct game_art *art, const struct level *level,
                    struct rect open)
{
	const struct sprite *sky = &art->sprites[SPRITE_SKY];
	struct rect field = field_area(level);
	struct rect part = rect_intersect(open, canvas_area(canvas));
	struct sprite_frame scene = sprite_frame(sky, scene_of(level)->sky);
	int left = (sky->width - field.width) / 2;
	int top = (sky->height - field.height) / 2 - field.y;

	clear_around(canvas, part);
	for (int y = part.y; y < part.y + part.height; y++)
		copy_colors(canvas_row(canvas, y) + part.x,
		            &scene.pixels[(top + y) * scene.pitch + left], part.width);
}

void drift_arcade_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                           const void *memory)
{
	const struct drift_arcade *game = state;

	(void)memory;
	drift_draw_sky(canvas, art, &game->level, open_area(game));
}
