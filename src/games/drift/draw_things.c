/* The orb, a rock and a star, as the field and the instructions both show them. */
#include "coinop/art/sprite.h"
#include "collision.h"
#include "view.h"

void drift_draw_centered(struct canvas *canvas, const struct game_art *art, int sprite, int frame,
                         struct point at)
{
	struct point corner = drift_top_left(sprite, at);

	canvas_sprite(canvas, &art->sprites[sprite], frame, corner.x, corner.y);
}

void drift_draw_trail(struct canvas *canvas, const struct point *trail, int length, int orb_sprite)
{
	static const uint32_t colors[] = {COLOR_CYAN_2, COLOR_CYAN_1, COLOR_BLUE_1, COLOR_VIOLET_1};
	int radius = drift_size_of(orb_sprite) / 2 - 1;

	for (int age = (length - 1) / 2 * 2; age > 0; age -= 2)
		drift_blend_disc(canvas, trail[age],
		                 radius - radius * age / (DRIFT_TRAIL_LENGTH + 8),
		                 colors[age * ARRAY_LEN(colors) / DRIFT_TRAIL_LENGTH], 44);
}

/* A halo, one pixel outside the orb's shape. */
static void draw_halo(struct canvas *canvas, const struct game_art *art,
                      const struct drift_orb_look *look, uint32_t color)
{
	for (int heading = 0; heading < DRIFT_HEADINGS; heading += 2) {
		struct point at =
			drift_top_left(look->sprite, drift_step_along(look->at, heading, 1));

		canvas_silhouette(canvas, &art->sprites[look->sprite], 0, at.x, at.y, color);
	}
}

/* The core leans the way that the orb is heading. */
void drift_draw_orb(struct canvas *canvas, const struct game_art *art,
                    const struct drift_orb_look *look)
{
	int lean = drift_size_of(look->sprite) / (look->heading % 2 ? 8 : 6);

	drift_draw_centered(canvas, art, DRIFT_SPRITE_GLOW, look->sprite - DRIFT_SPRITE_ORB,
	                    look->at);
	if (look->grazing || look->braking)
		draw_halo(canvas, art, look, look->grazing ? COLOR_YELLOW_2 : COLOR_ORANGE_1);
	drift_draw_centered(canvas, art, look->sprite, 0, look->at);
	drift_draw_centered(canvas, art, DRIFT_SPRITE_CORE, (int)(look->tick / 4),
	                    drift_step_along(look->at, look->heading, lean));
}

/* A sheltered star wears a circle of pink lights. */
void drift_draw_star(struct canvas *canvas, const struct game_art *art, struct point at, int frame,
                     bool sheltered, unsigned tick)
{
	static const uint32_t lights[] = {COLOR_WHITE, COLOR_PINK_3, COLOR_PINK_2, COLOR_PINK_2};

	if (sheltered)
		drift_blend_disc(canvas, at, 9, COLOR_PINK_2, 60);
	drift_draw_centered(canvas, art, DRIFT_SPRITE_STAR, frame, at);
	for (int heading = 0; sheltered && heading < DRIFT_HEADINGS; heading++) {
		struct point light = drift_step_along(at, heading, heading % 2 ? 7 : 10);

		canvas_fill(canvas, (struct rect){light.x - 1, light.y - 1, 2, 2},
		            lights[(tick / 6 - (unsigned)heading) % ARRAY_LEN(lights)]);
	}
}

/* Rim that has paid turns to gold. */
void drift_draw_rock(struct canvas *canvas, const struct game_art *art,
                     const struct drift_rock *rock, struct point at)
{
	const struct mask *mask = drift_rock_mask(rock, &art->masks);

	drift_draw_centered(canvas, art, rock->sprite, rock->frame, at);
	for (int y = 0; y < mask->height; y += DRIFT_STRETCH_SIZE)
		for (int x = 0; x < mask->width; x += DRIFT_STRETCH_SIZE)
			if (rock->grazed & drift_stretch_bit((struct point){x, y}))
				drift_draw_rim(canvas, mask, drift_top_left(rock->sprite, at),
				               (struct point){x, y});
}
