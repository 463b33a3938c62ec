#include "fit.h"

#include <stdlib.h>
#include <string.h>

#define CHANNELS 3
#define OPAQUE 255

_Static_assert(UINT32_MAX / IMAGE_MAX_SIZE / IMAGE_MAX_SIZE >= OPAQUE, "no sum overflows");

/* How a source pixel is divided between the one that it starts in and the next. */
struct share {
	int index;
	uint32_t first, second; /* they add up to the shrunk length */
};

static int in_proportion(int length, int numerator, int denominator)
{
	return max_int((length * numerator + denominator / 2) / denominator, 1);
}

static struct point shrunk_size(struct point size, struct point box)
{
	if (size.x * box.y >= size.y * box.x)
		return (struct point){box.x, in_proportion(size.y, box.x, size.x)};
	return (struct point){in_proportion(size.x, box.y, size.y), box.y};
}

bool fit_init(struct fit *fit, struct point size, struct point box)
{
	int scale = min_int(box.x / size.x, box.y / size.y);

	*fit = (struct fit){size, scale ? size : shrunk_size(size, box), max_int(scale, 1), NULL};
	fit->sums = calloc((size_t)fit->to.x * (fit->to.y + 1), sizeof(*fit->sums));
	return fit->sums != NULL;
}

void fit_finish(struct fit *fit)
{
	free(fit->sums);
	*fit = (struct fit){0};
}

/* A source pixel is `to` units long and a shrunk one `from`. Older Pis are slow to divide. */
static struct share share_of(int position, int earliest, int from, int to)
{
	int start = position * to, index = earliest;

	while ((index + 1) * from <= start)
		index++;

	int first = min_int((index + 1) * from - start, to);
	return (struct share){index, (uint32_t)first, (uint32_t)(to - first)};
}

static void add_weighted(uint32_t *sum, const uint32_t *color, uint32_t weight)
{
	sum[0] += color[0] * weight;
	sum[1] += color[1] * weight;
	sum[2] += color[2] * weight;
}

static uint32_t over_black(uint32_t pixel, int shift)
{
	uint32_t level = pixel >> shift & 0xff, alpha = pixel >> 24;

	return alpha == OPAQUE ? level : (level * alpha + OPAQUE / 2) / OPAQUE;
}

static void shrink_row(const struct fit *fit, const uint32_t *pixels, uint32_t (*row)[CHANNELS])
{
	const int from = fit->from.x, to = fit->to.x;
	struct share across = {0};

	memset(row, 0, to * sizeof(*row));
	for (int x = 0; x < from; x++) {
		uint32_t color[CHANNELS] = {over_black(pixels[x], 0), over_black(pixels[x], 8),
		                            over_black(pixels[x], 16)};

		across = share_of(x, across.index, from, to);
		add_weighted(row[across.index], color, across.first);
		if (across.second)
			add_weighted(row[across.index + 1], color, across.second);
	}
}

void fit_add_row(struct fit *fit, int y, const uint32_t *pixels)
{
	int width = fit->to.x;
	uint32_t(*row)[CHANNELS] = &fit->sums[width * fit->to.y];
	struct share down = share_of(y, 0, fit->from.y, fit->to.y);

	shrink_row(fit, pixels, row);
	for (int x = 0; x < width; x++) {
		add_weighted(fit->sums[down.index * width + x], row[x], down.first);
		if (down.second)
			add_weighted(fit->sums[(down.index + 1) * width + x], row[x], down.second);
	}
}

static uint32_t average(const uint32_t *sum, uint32_t area)
{
	uint32_t pixel = OPAQUE;

	for (int i = CHANNELS - 1; i >= 0; i--)
		pixel = pixel << 8 | (sum[i] + area / 2) / area;
	return pixel;
}

bool fit_make_image(const struct fit *fit, struct image *image)
{
	int scale = fit->scale, width = fit->to.x * scale, height = fit->to.y * scale;
	uint32_t *pixels = calloc((size_t)width * height, sizeof(*pixels));

	if (!pixels)
		return false;
	for (int y = 0; y < height; y++) {
		for (int x = 0; x < width; x++)
			pixels[y * width + x] =
				average(fit->sums[y / scale * fit->to.x + x / scale],
			                (uint32_t)(fit->from.x * fit->from.y));
	}
	*image = (struct image){width, height, pixels};
	return true;
}
