/* The freeze after a touch: the very pixels that met, and a magnifier to see them by. */
#include "view.h"

static bool is_obstacle(const struct drift_level *level, const struct game_masks *masks,
                        struct point pixel)
{
	for (int i = 0; i < level->rock_count; i++) {
		const struct drift_rock *rock = &level->rocks[i];
		struct point at =
			drift_top_left(rock->sprite, drift_rock_center(rock, level->clock));

		if (mask_get(drift_rock_mask(rock, masks), pixel.x - at.x, pixel.y - at.y))
			return true;
	}
	return !drift_in_field(pixel);
}

/* Returns the middle of the first patch of them, on the canvas. */
static struct point mark_pixels(struct canvas *canvas, const struct game_art *art,
                                const struct drift *game, uint32_t color)
{
	const struct mask *orb = art->masks.of[game->level.pace.orb];
	struct point corner = drift_top_left(game->level.pace.orb, game->orb.at);
	struct point last = game->contact;

	for (int y = 0; y < orb->height; y++) {
		for (int x = 0; x < orb->width; x++) {
			struct point pixel = {corner.x + x, corner.y + y};
			struct point at = drift_on_canvas(pixel);

			if (!mask_get(orb, x, y) || !is_obstacle(&game->level, &art->masks, pixel))
				continue;
			canvas_plot(canvas, at.x, at.y, color);
			if (drift_distance(pixel, game->contact) < DRIFT_MAGNIFIER_PIXELS)
				last = pixel;
		}
	}
	return drift_on_canvas(
		(struct point){(game->contact.x + last.x) / 2, (game->contact.y + last.y) / 2});
}

void drift_draw_contact(struct canvas *canvas, const struct game_art *art, const struct drift *game)
{
	bool blink = game->phase_ticks % 24 >= 18;
	struct point spot = mark_pixels(canvas, art, game, blink ? COLOR_WHITE : COLOR_RED_2);

	drift_draw_magnifier(canvas, art, DRIFT_FIELD_AREA, game->orb.at, spot, game->phase_ticks);
}
