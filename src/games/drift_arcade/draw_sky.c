/* The backdrop of each level, within the part of the field that is open. */
#include "draw.h"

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

/* The middle of the scene's picture. It stands still, so the display has nothing to write. */
void drift_draw_sky(struct canvas *canvas, const struct game_art *art, const struct level *level,
                    struct rect open)
{
	const struct sprite *sky = &art->sprites[SPRITE_SKY];
	struct rect field = field_area(level);

	clear_around(canvas, open);

	struct rect clip = canvas_clip(canvas, open);

	canvas_backdrop(canvas, sky, scene_of(level)->sky, field.x - (sky->width - field.width) / 2,
	                field.y - (sky->height - field.height) / 2);
	canvas->clip = clip;
}

void drift_arcade_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                           const void *memory)
{
	const struct drift_arcade *game = state;

	(void)memory;
	drift_draw_sky(canvas, art, &game->level, open_area(game));
}
