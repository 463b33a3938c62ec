#include "draw_shared.h"

#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"
#include "field.h"

#define MAGNIFIER_ZOOM 4
#define MAGNIFIER_SIZE (DRIFT_MAGNIFIER_PIXELS * MAGNIFIER_ZOOM)
#define MAGNIFIER_DISTANCE 76

void drift_blend_disc(struct canvas *canvas, struct point at, int radius, uint32_t color,
                      int opacity)
{
	int half = radius;

	for (int dy = 0; dy < radius; dy++) {
		while (half * half + dy * dy > radius * radius)
			half--;
		canvas_blend(canvas, (struct rect){at.x - half, at.y + dy, 2 * half, 1}, color,
		             opacity);
		canvas_blend(canvas, (struct rect){at.x - half, at.y - dy - 1, 2 * half, 1}, color,
		             opacity);
	}
}

/* Toward the middle of the field from the orb, where it hides neither the orb nor the spot. */
static struct rect place_magnifier(struct rect field, struct point orb)
{
	int x = orb.x + (orb.x < field.width / 2 ? MAGNIFIER_DISTANCE : -MAGNIFIER_DISTANCE);
	int y = clamp_int(orb.y, MAGNIFIER_SIZE / 2 + 8, field.height - MAGNIFIER_SIZE / 2 - 18);
	struct point at = {field.x + x, field.y + y};

	return (struct rect){at.x - MAGNIFIER_SIZE / 2, at.y - MAGNIFIER_SIZE / 2, MAGNIFIER_SIZE,
	                     MAGNIFIER_SIZE};
}

static void draw_magnifier(struct canvas *canvas, const struct game_art *art, struct rect field,
                           struct rect magnifier, struct point spot)
{
	struct rect frame = {magnifier.x - 2, magnifier.y - 2, magnifier.width + 4,
	                     magnifier.height + 13};

	canvas_fill(canvas, frame, COLOR_RED_1);
	canvas_outline(canvas, frame, COLOR_RED_3);
	for (int row = 0; row < DRIFT_MAGNIFIER_PIXELS; row++) {
		for (int column = 0; column < DRIFT_MAGNIFIER_PIXELS; column++) {
			int x = spot.x + column - DRIFT_MAGNIFIER_PIXELS / 2;
			int y = spot.y + row - DRIFT_MAGNIFIER_PIXELS / 2;
			bool shown = x >= 0 && x < canvas_width(canvas) &&
			             y >= field.y - DRIFT_WALL &&
			             y < field.y + field.height + DRIFT_WALL;

			canvas_fill(canvas,
			            (struct rect){magnifier.x + column * MAGNIFIER_ZOOM,
			                          magnifier.y + row * MAGNIFIER_ZOOM,
			                          MAGNIFIER_ZOOM, MAGNIFIER_ZOOM},
			            shown ? canvas_row(canvas, y)[x] | CANVAS_EXACT
			                  : COLOR_NIGHT_0);
		}
	}
	canvas_print(canvas, (struct pen){art->fonts->small, COLOR_WHITE, .align = ALIGN_CENTER},
	             magnifier.x + magnifier.width / 2, magnifier.y + magnifier.height + 2,
	             "TOUCHED");
}

void drift_draw_magnifier(struct canvas *canvas, const struct game_art *art, struct rect field,
                          struct point orb, struct point spot, int age)
{
	int reach = DRIFT_MAGNIFIER_PIXELS / 2 + 1 + max_int(24 - 3 * age, 0);

	draw_magnifier(canvas, art, field, place_magnifier(field, orb), spot);
	canvas_outline(canvas,
	               (struct rect){spot.x - reach, spot.y - reach, 2 * reach + 1, 2 * reach + 1},
	               COLOR_RED_3);
}
