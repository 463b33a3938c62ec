/* What the games draw from masks. */
#include "coinop/art/sprite.h"
#include "coinop/gfx/canvas.h"
#include "coinop/gfx/palette.h"
#include "games/drift/collision.h"
#include "games/invaders/draw_shared.h"
#include "plain.h"

static bool borders_damage(const struct mask *whole, const struct mask *worn, int x, int y)
{
	static const struct point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

	for (int i = 0; i < ARRAY_LEN(sides); i++) {
		struct point next = {x + sides[i].x, y + sides[i].y};

		if (!mask_get(worn, next.x, next.y) && mask_get(whole, next.x, next.y))
			return true;
	}
	return false;
}

static void plain_invaders_draw_shield(struct canvas *canvas, const struct sprite *sprite,
                                       struct body shield, struct point origin)
{
	for (int y = 0; y < shield.mask->height; y++) {
		for (int x = 0; x < shield.mask->width; x++) {
			if (!mask_get(shield.mask, x, y))
				continue;

			uint32_t color = sprite->pixels[y * sprite->width + x] & COLOR_WHITE;

			if (borders_damage(&sprite->masks[0], shield.mask, x, y))
				color -= color >> 2 & 0x3f3f3f;
			canvas_plot(canvas, origin.x + shield.corner.x + x,
			            origin.y + shield.corner.y + y, color | CANVAS_EXACT);
		}
	}
}

static bool is_rim(const struct mask *mask, int x, int y)
{
	return mask_get(mask, x, y) && !(mask_get(mask, x - 1, y) && mask_get(mask, x + 1, y) &&
	                                 mask_get(mask, x, y - 1) && mask_get(mask, x, y + 1));
}

static void plain_drift_draw_rim(struct canvas *canvas, const struct mask *mask,
                                 struct point corner, struct point stretch)
{
	for (int y = stretch.y; y < stretch.y + DRIFT_STRETCH_SIZE; y++)
		for (int x = stretch.x; x < stretch.x + DRIFT_STRETCH_SIZE; x++)
			if (is_rim(mask, x, y))
				canvas_plot(canvas, corner.x + x, corner.y + y, COLOR_YELLOW_2);
}

/* clang-format off */
SWITCH(invaders_draw_shield,
       (struct canvas *canvas, const struct sprite *sprite, struct body shield, struct point origin),
       canvas, sprite, shield, origin)
SWITCH(drift_draw_rim,
       (struct canvas *canvas, const struct mask *mask, struct point corner, struct point stretch),
       canvas, mask, corner, stretch)
/* clang-format on */
