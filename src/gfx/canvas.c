/* Clips what is drawn, and hands its pixels to the kernels of the chosen instruction set. */
#include "coinop/gfx/canvas.h"

#include "coinop/art/sprite.h"
#include "coinop/gfx/palette.h"
#include "kernels.h"

#define RGB 0xffffffu
#define OPAQUE 255
#define STENCIL_WIDTH 64
#define COPY_BLOCK 16

static const struct draw_kernels *const kernels_for[SIMD_COUNT] = {
	[SIMD_SCALAR] = &draw_kernels_scalar,
#if defined(__x86_64__)
	[SIMD_SSE2] = &draw_kernels_sse2,
	[SIMD_AVX2] = &draw_kernels_sse2,
#elif defined(__aarch64__) || defined(__arm__)
	[SIMD_NEON] = &draw_kernels_neon,
#endif
};

static const struct draw_kernels *kernels = &draw_kernels_scalar;

void canvas_use_simd(enum simd simd)
{
	kernels = kernels_for[simd] ? kernels_for[simd] : &draw_kernels_scalar;
}

static uint32_t shown_as(uint32_t color)
{
	return color & CANVAS_EXACT ? color & RGB : palette_color(color & RGB);
}

/* The part inside the clip, or all zero. Sums are wide, because any int is a fair coordinate. */
static inline struct rect visible_part(const struct canvas *canvas, int64_t x, int64_t y, int width,
                                       int height)
{
	struct rect clip = canvas->clip;
	int64_t left = max_i64(x, clip.x);
	int64_t top = max_i64(y, clip.y);
	int64_t right = min_i64(x + width, clip.x + clip.width);
	int64_t bottom = min_i64(y + height, clip.y + clip.height);

	if (left >= right || top >= bottom)
		return (struct rect){0};
	return (struct rect){(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
}

static inline struct block block_of(struct canvas *canvas, struct rect part)
{
	return (struct block){canvas_row(canvas, part.y) + part.x, canvas_width(canvas), part.width,
	                      part.height};
}

static inline void fill_visible(struct canvas *canvas, struct rect part, uint32_t color)
{
	struct block block = block_of(canvas, part);

	if (part.width > 0)
		kernels->fill(&block, shown_as(color));
}

void canvas_set_layout(struct canvas *canvas, enum layout layout)
{
	canvas->layout = layout;
	canvas->clip = canvas_area(canvas);
}

void canvas_clear(struct canvas *canvas, uint32_t color)
{
	canvas->clip = canvas_area(canvas);
	fill_visible(canvas, canvas->clip, color);
}

struct rect canvas_clip(struct canvas *canvas, struct rect area)
{
	struct rect old = canvas->clip;

	canvas->clip = visible_part(canvas, area.x, area.y, area.width, area.height);
	return old;
}

void canvas_plot(struct canvas *canvas, int x, int y, uint32_t color)
{
	struct rect clip = canvas->clip;

	if (x >= clip.x && x < clip.x + clip.width && y >= clip.y && y < clip.y + clip.height)
		canvas_row(canvas, y)[x] = shown_as(color);
}

void canvas_fill(struct canvas *canvas, struct rect area, uint32_t color)
{
	fill_visible(canvas, visible_part(canvas, area.x, area.y, area.width, area.height), color);
}

void canvas_outline(struct canvas *canvas, struct rect area, uint32_t color)
{
	int64_t right = (int64_t)area.x + area.width - 1;
	int64_t bottom = (int64_t)area.y + area.height - 1;

	if (rect_is_empty(area))
		return;
	fill_visible(canvas, visible_part(canvas, area.x, area.y, area.width, 1), color);
	fill_visible(canvas, visible_part(canvas, area.x, bottom, area.width, 1), color);
	fill_visible(canvas, visible_part(canvas, area.x, area.y, 1, area.height), color);
	fill_visible(canvas, visible_part(canvas, right, area.y, 1, area.height), color);
}

void canvas_blend(struct canvas *canvas, struct rect area, uint32_t color, int opacity)
{
	struct rect part = visible_part(canvas, area.x, area.y, area.width, area.height);
	struct block block = block_of(canvas, part);

	if (part.width > 0 && opacity > 0)
		kernels->blend(&block, shown_as(color), min_int(opacity, OPAQUE));
}

void canvas_stencil(struct canvas *canvas, const uint64_t *rows, int height, int x, int y,
                    uint32_t color)
{
	struct rect part = visible_part(canvas, x, y, STENCIL_WIDTH, height);

	if (part.width == 0)
		return;

	struct block block = block_of(canvas, part);
	uint64_t columns = UINT64_MAX >> (STENCIL_WIDTH - part.width);

	color = shown_as(color);
	rows += part.y - y;
	for (int i = 0; i < part.height; i++) {
		uint32_t *row = block.pixels + i * block.pitch;

		for (uint64_t left = rows[i] >> (part.x - x) & columns; left; left &= left - 1)
			row[__builtin_ctzll(left)] = color;
	}
}

/* Nothing is known of a sprite that was put together by hand, so each row is one run. */
static void draw_whole_rows(struct blit blit, int rows)
{
	struct sprite_run row = {0, 0, (uint16_t)(blit.right - blit.left), RUN_TRANSLUCENT};
	const uint32_t *from = blit.from;
	uint32_t *to = blit.to;

	blit.top = blit.left = 0;
	blit.right = row.right;
	for (int y = 0; y < rows; y++) {
		blit.from = from + y * blit.from_pitch;
		blit.to = to + y * blit.to_pitch;
		kernels->runs(&blit, &row, &row + 1);
	}
}

static void draw_frame(struct canvas *canvas, const struct sprite *sprite, int frame,
                       struct point at, uint32_t kept, uint32_t added)
{
	struct rect part = visible_part(canvas, at.x, at.y, sprite->width, sprite->height);

	if (part.width == 0)
		return;
	frame = wrap_int(frame % sprite->frames, sprite->frames);

	int left = part.x - at.x, top = part.y - at.y;
	struct sprite_frame source = sprite_frame(sprite, frame);
	struct blit blit = {
		.to = canvas_row(canvas, part.y) + part.x,
		.from = &source.pixels[top * source.pitch + left],
		.to_pitch = canvas_width(canvas),
		.from_pitch = source.pitch,
		.top = top,
		.left = left,
		.right = left + part.width,
		.kept = kept,
		.added = added,
	};

	if (!sprite_is_loaded(sprite)) {
		draw_whole_rows(blit, part.height);
	} else if (kernels->cut_out && !sprite->runs->is_translucent &&
	           part.width >= CUT_OUT_LEAST && part.width <= CUT_OUT_MOST) {
		kernels->cut_out(&blit, part.height);
	} else {
		const int *first = &sprite->runs->first[frame * sprite->height + top];

		kernels->runs(&blit, sprite->runs->all + first[0],
		              sprite->runs->all + first[part.height]);
	}
}

void canvas_sprite(struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y)
{
	draw_frame(canvas, sprite, frame, (struct point){x, y}, RGB, 0);
}

void canvas_silhouette(struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y,
                       uint32_t color)
{
	draw_frame(canvas, sprite, frame, (struct point){x, y}, 0, shown_as(color));
}

/* In blocks that the compiler makes vectors of. */
static void copy_colors(uint32_t *restrict to, const uint32_t *restrict from, int count)
{
	for (; count >= COPY_BLOCK; count -= COPY_BLOCK, to += COPY_BLOCK, from += COPY_BLOCK)
#pragma GCC unroll 4
		for (int i = 0; i < COPY_BLOCK; i++)
			to[i] = from[i] & RGB;
	for (int i = 0; i < count; i++)
		to[i] = from[i] & RGB;
}

void canvas_backdrop(struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y)
{
	struct rect part = visible_part(canvas, x, y, sprite->width, sprite->height);

	if (part.width == 0)
		return;

	struct sprite_frame from =
		sprite_frame(sprite, wrap_int(frame % sprite->frames, sprite->frames));

	for (int row = part.y; row < part.y + part.height; row++)
		copy_colors(canvas_row(canvas, row) + part.x,
		            &from.pixels[(row - y) * from.pitch + part.x - x], part.width);
}
