#include "draw_shared.h"

#include <string.h>

#include "collision.h"

#define MAGNIFIER_ZOOM 4
#define MAGNIFIER_SIZE (DRIFT_MAGNIFIER_PIXELS * MAGNIFIER_ZOOM)
#define MAGNIFIER_DISTANCE 76

void drift_follow_orb(struct drift_trail *trail, struct point orb, bool flying, int longest)
{
	if (!flying) {
		tick_down(&trail->length);
		return;
	}
	memmove(trail->at + 1, trail->at, sizeof(trail->at) - sizeof(trail->at[0]));
	trail->at[0] = orb;
	trail->length = min_int(trail->length + 1, longest);
}

struct rect drift_open_rows(struct rect field, int open_ticks, int full_ticks)
{
	int height = field.height * min_int(open_ticks, full_ticks) / full_ticks;

	return (struct rect){field.x, field.y + (field.height - height) / 2, field.width, height};
}

bool drift_alarm_is_lit(int ticks_left)
{
	return drift_seconds(ticks_left) <= DRIFT_HURRY_SECONDS &&
	       (ticks_left - 1) % DRIFT_TICKS_PER_SECOND >= DRIFT_TICKS_PER_SECOND / 2;
}

void drift_draw_chevron(struct canvas *canvas, struct point tip, int heading, int arm,
                        uint32_t color)
{
	for (int steps = 0; steps < arm; steps++) {
		for (int turn = 3; turn <= 5; turn += 2) {
			struct point at =
				drift_step_along(tip, (heading + turn) % DRIFT_HEADINGS, steps);

			canvas_fill(canvas, (struct rect){at.x - 1, at.y - 1, 2, 2}, color);
		}
	}
}

void drift_draw_rim(struct canvas *canvas, const struct mask *mask, struct point corner,
                    struct point stretch)
{
	uint64_t rock[DRIFT_STRETCH_SIZE + 2]; /* with a pixel more on every side */
	uint64_t rim[DRIFT_STRETCH_SIZE];

	mask_get_rows(mask, stretch.x - 1, stretch.y - 1, ARRAY_LEN(rock), rock);
	for (int y = 0; y < DRIFT_STRETCH_SIZE; y++) {
		uint64_t row = rock[y + 1];
		uint64_t inner = rock[y] & rock[y + 2] & row << 1 & row >> 1;

		rim[y] = (row & ~inner) >> 1 & ((1u << DRIFT_STRETCH_SIZE) - 1);
	}
	canvas_stencil(canvas, rim, DRIFT_STRETCH_SIZE, corner.x + stretch.x, corner.y + stretch.y,
	               COLOR_YELLOW_2);
}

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

void drift_draw_magnifier(struct canvas *canvas, const struct game_art *art, struct rect field,
                          struct point orb, struct point spot, int age)
{
	/* From the orb toward the middle, where it hides neither the orb nor the spot. */
	int half = MAGNIFIER_SIZE / 2;
	int aside = orb.x < field.width / 2 ? MAGNIFIER_DISTANCE : -MAGNIFIER_DISTANCE;
	int down = clamp_int(orb.y, half + 8, field.height - half - 18);
	struct rect magnifier = {field.x + orb.x + aside - half, field.y + down - half,
	                         MAGNIFIER_SIZE, MAGNIFIER_SIZE};
	int reach = DRIFT_MAGNIFIER_PIXELS / 2 + 1 + max_int(24 - 3 * age, 0);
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
	canvas_outline(canvas, rect_grow((struct rect){spot.x, spot.y, 1, 1}, reach), COLOR_RED_3);
}
