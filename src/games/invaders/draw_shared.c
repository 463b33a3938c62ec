#include "draw_shared.h"

#include "coinop/art/sprite.h"
#include "coinop/gfx/font.h"

/* The pixels of row `y` that have a hole on any side. Both masks have a clear row at each end. */
static uint64_t beside_damage(const uint64_t *whole, const uint64_t *worn, int y)
{
	uint64_t holes = whole[y] & ~worn[y];

	return holes << 1 | holes >> 1 | (whole[y - 1] & ~worn[y - 1]) |
	       (whole[y + 1] & ~worn[y + 1]);
}

void invaders_draw_shield(struct canvas *canvas, const struct sprite *sprite, struct body shield,
                          struct point origin)
{
	uint64_t whole[MASK_VALUE_SIZE + 2], worn[MASK_VALUE_SIZE + 2];
	struct rect box = {origin.x + shield.corner.x, origin.y + shield.corner.y,
	                   shield.mask->width, shield.mask->height};
	struct rect part = rect_intersect(box, canvas->clip);

	if (rect_is_empty(part))
		return;

	uint64_t columns = ((UINT64_C(1) << part.width) - 1) << (part.x - box.x);

	mask_get_rows(&sprite->masks[0], 0, -1, box.height + 2, whole);
	mask_get_rows(shield.mask, 0, -1, box.height + 2, worn);
	for (int y = part.y - box.y; y < part.y - box.y + part.height; y++) {
		const uint32_t *colors = &sprite->pixels[y * sprite->width];
		uint32_t *row = canvas_row(canvas, box.y + y);
		uint64_t shown = worn[y + 1] & columns;
		uint64_t scorched = shown & beside_damage(whole, worn, y + 1);

		for (uint64_t left = shown; left; left &= left - 1) {
			int x = __builtin_ctzll(left);

			row[box.x + x] = colors[x] & COLOR_WHITE;
		}
		for (uint64_t left = scorched; left; left &= left - 1) {
			uint32_t *pixel = &row[box.x + __builtin_ctzll(left)];

			*pixel -= *pixel >> 2 & 0x3f3f3f;
		}
	}
}

void invaders_draw_panel(struct canvas *canvas, const struct game_art *art, struct rect panel,
                         const char *title)
{
	struct pen pen = {art->fonts->bold, COLOR_YELLOW_3, ALIGN_CENTER, .shade = COLOR_YELLOW_2};

	canvas_blend(canvas, panel, COLOR_NIGHT_1, 220);
	canvas_fill(canvas, (struct rect){panel.x, panel.y, panel.width, PANEL_TITLE_HEIGHT},
	            COLOR_NIGHT_2);
	canvas_outline(canvas, panel, COLOR_NIGHT_3);
	canvas_print(canvas, pen, panel.x + panel.width / 2, panel.y + 4, "%s", title);
}
