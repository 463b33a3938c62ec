#include "terrain.h"

#define WORD 64
#define RGB 0xffffffu
#define PADDING 128                   /* more than a mask has around it, each way */
#define SCROLL_PERIOD (720720 * 1024) /* a multiple of every likely size of texture */

size_t terrain_size(struct rect area)
{
	return 2 * (size_t)(area.width + 2 * PADDING) * (area.height + PADDING) / 8;
}

bool terrain_init(struct terrain *terrain, struct rect area)
{
	terrain->at = (struct point){area.x, area.y};
	return mask_init(&terrain->mask, area.width, area.height) &&
	       mask_init(&terrain->spare, area.width, area.height);
}

void terrain_finish(void *terrain)
{
	mask_finish(&((struct terrain *)terrain)->mask);
	mask_finish(&((struct terrain *)terrain)->spare);
}

/* The bits of a word from `first` up to `end`, of which at least one is within it. */
static uint64_t bit_range(int first, int end)
{
	return UINT64_MAX << max_int(first, 0) & UINT64_MAX >> max_int(WORD - end, 0);
}

void terrain_fill(struct terrain *terrain, struct rect area, bool solid)
{
	struct mask *mask = &terrain->mask;
	uint64_t rows[TERRAIN_MAX_SIZE];

	area = rect_intersect(rect_move(area, (struct point){-terrain->at.x, -terrain->at.y}),
	                      (struct rect){0, 0, mask->width, mask->height});
	for (int x = area.x / WORD * WORD; !rect_is_empty(area) && x < area.x + area.width;
	     x += WORD) {
		uint64_t bits = bit_range(area.x - x, area.x + area.width - x);

		mask_get_rows(mask, x, area.y, area.height, rows);
		for (int y = 0; y < area.height; y++)
			mask_set_word(mask, x, area.y + y,
			              solid ? rows[y] | bits : rows[y] & ~bits);
	}
}

void terrain_scroll(struct terrain *terrain, struct point by)
{
	struct mask from = terrain->mask;
	uint64_t rows[TERRAIN_MAX_SIZE];

	terrain->mask = terrain->spare;
	terrain->spare = from;
	for (int x = 0; x < from.width; x += WORD) {
		mask_get_rows(&from, x - by.x, -by.y, from.height, rows);
		for (int y = 0; y < from.height; y++)
			mask_set_word(&terrain->mask, x, y, rows[y]);
	}
	terrain->scrolled.x = (terrain->scrolled.x + by.x) % SCROLL_PERIOD;
	terrain->scrolled.y = (terrain->scrolled.y + by.y) % SCROLL_PERIOD;
}

/* Copies a texture's row, from column `u` on and round again, to where the bits are set. */
static void paint_row(uint32_t *restrict to, uint64_t bits, const uint32_t *restrict texture,
                      int width, int u)
{
	while (bits) {
		uint64_t past = bits + (bits & -bits); /* the lowest run, carried out of itself */
		int x = __builtin_ctzll(bits), end = past ? __builtin_ctzll(past) : WORD;

		for (int column = (u + x) % width; x < end; column = 0) {
			int length = min_int(end - x, width - column);

#pragma GCC unroll 4
			for (int i = 0; i < length; i++)
				to[x + i] = texture[column + i] & RGB;
			x += length;
		}
		bits &= past;
	}
}

/* `rows` are those of `part`, which is on the canvas. The texture has its top left at `anchor`. */
static void paint(struct canvas *canvas, struct rect part, const uint64_t *rows,
                  const struct sprite *texture, struct point anchor)
{
	struct sprite_frame from = sprite_frame(texture, 0);
	int u = wrap_int(part.x - anchor.x, texture->width);
	int v = wrap_int(part.y - anchor.y, texture->height);

	for (int y = 0; y < part.height; y++, v = v + 1 < texture->height ? v + 1 : 0)
		paint_row(canvas_row(canvas, part.y + y) + part.x,
		          rows[y] & bit_range(0, part.width), from.pixels + v * from.pitch,
		          texture->width, u);
}

/* The rim is the pixels that have a clear one above, below or beside. */
static void draw_strip(const struct terrain *terrain, const struct terrain_look *look,
                       struct canvas *canvas, struct rect part, struct point corner)
{
	uint64_t padded[CANVAS_WIDTH + 2], left[CANVAS_WIDTH], right[CANVAS_WIDTH];
	uint64_t *rows = padded + 1, *rim = left;
	struct point in = {part.x - corner.x, part.y - corner.y};

	mask_get_rows(&terrain->mask, in.x, in.y - 1, part.height + 2, padded);
	if (look->texture)
		paint(canvas, part, rows, look->texture, point_add(corner, terrain->scrolled));
	else
		canvas_stencil(canvas, rows, part.height, part.x, part.y, look->color);
	if (!look->has_rim)
		return;
	mask_get_rows(&terrain->mask, in.x - 1, in.y, part.height, left);
	mask_get_rows(&terrain->mask, in.x + 1, in.y, part.height, right);
	for (int y = 0; y < part.height; y++)
		rim[y] = rows[y] & ~(left[y] & right[y] & rows[y - 1] & rows[y + 1]);
	canvas_stencil(canvas, rim, part.height, part.x, part.y, look->rim_color);
}

void terrain_draw(const struct terrain *terrain, const struct terrain_look *look,
                  struct canvas *canvas, struct point origin)
{
	struct point corner = point_add(origin, terrain->at);
	struct rect seen =
		rect_intersect(canvas->clip, (struct rect){corner.x, corner.y, terrain->mask.width,
	                                                   terrain->mask.height});

	for (int x = 0; seen.height > 0 && x < seen.width; x += WORD)
		draw_strip(terrain, look, canvas,
		           (struct rect){seen.x + x, seen.y, min_int(seen.width - x, WORD),
		                         seen.height},
		           corner);
}
