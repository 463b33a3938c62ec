/*
 * A whole 1080p frame takes a small Pi milliseconds just to write, so the way to be fast is to
 * write less. Each canvas is compared with the last, and every buffer collects the cells that have
 * changed since it was drawn. Those of a picture row are widened into a line in ordinary memory,
 * and the line is copied to each screen row that shows it.
 *
 * Widening stores a whole vector of one colour where a pixel starts, and lets the next pixel
 * overwrite the excess. One loop thus serves every scale, whole or not, and both formats.
 */
#include "scaler.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "placement.h"
#include "rotated_picture.h"
#include "shrink.h"

#define DAMAGE_ROWS (PICTURE_MAX_SIZE / DAMAGE_MAX_RECTS)
#define MAX_RUNS (PICTURE_MAX_SIZE / CELL_PIXELS / 2)

/* Either side of the canvas can become the picture's width, or its height. */
#define DIVIDES_BOTH_SIDES(step) (CANVAS_WIDTH % (step) == 0 && CANVAS_HEIGHT % (step) == 0)
_Static_assert(DIVIDES_BOTH_SIDES(COMPARED_CELLS *CELL_PIXELS), "compare() has no tail");
_Static_assert(DIVIDES_BOTH_SIDES(BAND_ROWS) && DIVIDES_BOTH_SIDES(DAMAGE_ROWS), "bands are whole");
_Static_assert(PICTURE_MAX_SIZE >= CANVAS_HEIGHT, "the picture holds either side");
_Static_assert(PICTURE_MAX_SIZE / CELL_PIXELS < 64, "a row's cells and a carry fit in a word");
_Static_assert(PLACEMENT_MAX_SIZE * 4 <= UINT16_MAX, "offsets in the line fit in 16 bits");
_Static_assert(CELL_PIXELS * 2 >= 16, "a span is never shorter than a vector");

struct scaler {
	struct picture picture;
	alignas(64) uint8_t line[(PLACEMENT_MAX_SIZE + 1) * 4 + WIDEN_SLACK_BYTES];
	uint64_t stale[SCALER_MAX_BUFFERS][PICTURE_MAX_SIZE];
	bool has_border[SCALER_MAX_BUFFERS];

	struct display_look look;
	struct rect area;
	uint16_t starts[PICTURE_MAX_SIZE + 1]; /* of each picture column in the line, in bytes */
	int tops[PICTURE_MAX_SIZE + 1];        /* of each picture row on the screen */
	int reach;                             /* bytes in the widest column */
	int dark_rows;                         /* at the foot of each picture row: scanlines */
};

struct scaler *scaler_create(struct error *error)
{
	struct scaler *scaler = aligned_alloc(alignof(struct scaler), sizeof(*scaler));

	if (scaler)
		memset(scaler, 0, sizeof(*scaler));
	else
		error_format(error, "out of memory");
	return scaler;
}

/* The first screen pixel whose centre is in picture pixel `index` or beyond. */
static int edge_of(int index, int picture_length, int area_length)
{
	return (2 * index * area_length + picture_length - 1) / (2 * picture_length);
}

void scaler_configure(struct scaler *scaler, const struct display_look *look)
{
	assert(look->rotate >= 0 && look->rotate < 360 && look->rotate % 90 == 0);
	scaler->look = *look;
	scaler->picture.size = (struct point){0};
}

/* Works out where each picture pixel goes, and marks all of every buffer as stale. */
static void place_picture(struct scaler *scaler, const struct surface *like, enum layout layout)
{
	const struct display_look *look = &scaler->look;
	struct point size = placement_picture_size(layout, look->rotate);
	struct rect area = placement_area((struct point){like->width, like->height}, layout, look);
	int pixel_bytes = pixel_format_bytes(like->format);
	int scale = area.height / size.y;

	scaler->picture.size = size;
	scaler->area = area;
	scaler->reach = (area.width + size.x - 1) / size.x * pixel_bytes;
	scaler->dark_rows = look->scanlines && scale >= 2 ? max_int(1, scale / 3) : 0;
	for (int x = 0; x <= size.x; x++)
		scaler->starts[x] = (uint16_t)(edge_of(x, size.x, area.width) * pixel_bytes);
	for (int y = 0; y <= size.y; y++)
		scaler->tops[y] = area.y + edge_of(y, size.y, area.height);

	for (int buffer = 0; buffer < SCALER_MAX_BUFFERS; buffer++) {
		scaler->has_border[buffer] = false;
		for (int y = 0; y < size.y; y++)
			scaler->stale[buffer][y] = (UINT64_C(1) << size.x / CELL_PIXELS) - 1;
	}
}

static void clear_border(const struct surface *surface, struct rect area)
{
	size_t pixel_bytes = pixel_format_bytes(surface->format);
	int right = area.x + area.width;

	for (int y = 0; y < surface->height; y++) {
		bool beside = y >= area.y && y < area.y + area.height;

		memset(surface_at(surface, 0, y), 0, (beside ? area.x : right) * pixel_bytes);
		memset(surface_at(surface, right, y), 0, (surface->width - right) * pixel_bytes);
	}
}

/* A cell as the screen wants it. An RGB565 pixel is doubled, to fill a word as the others do. */
static void convert_cell(uint32_t *restrict out, const uint32_t *restrict in,
                         enum pixel_format format, bool dark)
{
	int shift = dark ? 1 : 0;
	uint32_t keep = dark ? 0x7f7f7f : 0xffffff;

	for (int i = 0; i < CELL_PIXELS; i++)
		out[i] = in[i] >> shift & keep;
	if (format == PIXEL_RGB565) {
		for (int i = 0; i < CELL_PIXELS; i++)
			out[i] = pixel_to_rgb565(out[i]) * UINT32_C(0x10001);
	}
}

/* Draws the bright or the dark screen rows of some cells of picture row `y`. */
static void draw_cells(struct scaler *scaler, const struct surface *surface, int y, uint64_t cells,
                       bool dark)
{
	const uint32_t *row = scaler->picture.pixels + y * scaler->picture.size.x;
	const uint16_t *starts = scaler->starts;
	int split = scaler->tops[y + 1] - scaler->dark_rows;
	int top = dark ? split : scaler->tops[y];
	int bottom = dark ? scaler->tops[y + 1] : split;
	bool converts = dark || surface->format != PIXEL_XRGB8888;
	uint32_t converted[PICTURE_MAX_SIZE];
	struct span spans[MAX_RUNS];
	int span_count = 0;

	while (cells) {
		struct changed_run run = cells_take_run(&cells);

		for (int x = run.first; converts && x < run.end; x += CELL_PIXELS)
			convert_cell(converted + x, row + x, surface->format, dark);
		scale_kernels.widen(scaler->line, (converts ? converted : row) + run.first,
		                    starts + run.first, run.end - run.first, scaler->reach);
		spans[span_count++] =
			(struct span){starts[run.first], starts[run.end] - starts[run.first]};
	}
	scale_kernels.repeat(surface_at(surface, scaler->area.x, top), surface->pitch, bottom - top,
	                     scaler->line, spans, span_count);
}

static void draw_enlarged(struct scaler *scaler, const uint64_t *stale,
                          const struct surface *surface)
{
	for (int y = 0; y < scaler->picture.size.y; y++) {
		if (stale[y])
			draw_cells(scaler, surface, y, stale[y], false);
		if (stale[y] && scaler->dark_rows > 0)
			draw_cells(scaler, surface, y, stale[y], true);
	}
	scale_kernels.finish();
}

/* Every screen pixel that shows any of a part of the picture. */
static struct rect area_showing(const struct scaler *scaler, struct changed_run across,
                                struct changed_run down)
{
	struct point size = scaler->picture.size;
	struct rect area = scaler->area;
	int left = across.first * area.width / size.x;
	int top = down.first * area.height / size.y;

	return (struct rect){area.x + left, area.y + top,
	                     (across.end * area.width + size.x - 1) / size.x - left,
	                     (down.end * area.height + size.y - 1) / size.y - top};
}

/* One box for each band of rows: drivers pay for every clip, and many merge them anyway. */
static void find_damage(const struct scaler *scaler, const uint64_t *stale, struct damage *damage)
{
	damage->count = 0;
	for (int top = 0; top < scaler->picture.size.y; top += DAMAGE_ROWS) {
		struct changed_run down = {top, top + DAMAGE_ROWS};
		uint64_t cells = 0;

		for (int y = down.first; y < down.end; y++)
			cells |= stale[y];
		if (!cells)
			continue;
		while (!stale[down.first])
			down.first++;
		while (!stale[down.end - 1])
			down.end--;

		struct changed_run across = {__builtin_ctzll(cells) * CELL_PIXELS,
		                             (64 - __builtin_clzll(cells)) * CELL_PIXELS};
		damage->rects[damage->count++] = area_showing(scaler, across, down);
	}
}

void scaler_draw(struct scaler *scaler, const struct canvas *canvas, const struct surface *surface,
                 int buffer, struct damage *damage)
{
	struct picture *picture = &scaler->picture;
	uint64_t *stale = scaler->stale[buffer];

	if (placement_picture_size(canvas->layout, scaler->look.rotate).x != picture->size.x)
		place_picture(scaler, surface, canvas->layout);
	assert(scaler->area.x + scaler->area.width <= surface->width &&
	       scaler->area.y + scaler->area.height <= surface->height);
	picture_update(picture, canvas, (scaler->look.rotate + 180 * canvas->upside_down) % 360);
	for (int each = 0; each < SCALER_MAX_BUFFERS; each++) {
		for (int y = 0; y < picture->size.y; y++)
			scaler->stale[each][y] |= picture->changed[y];
	}

	if (scaler->has_border[buffer]) {
		find_damage(scaler, stale, damage);
	} else {
		clear_border(surface, scaler->area);
		scaler->has_border[buffer] = true;
		*damage = (struct damage){{{0, 0, surface->width, surface->height}}, 1};
	}

	if (scaler->area.width < picture->size.x || scaler->area.height < picture->size.y)
		shrink_draw(picture, stale, surface, scaler->area);
	else
		draw_enlarged(scaler, stale, surface);
	memset(stale, 0, sizeof(scaler->stale[buffer]));
}
