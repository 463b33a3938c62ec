#include "picture.h"

#include <stdlib.h>

#include "support/unit.h"

void picture_init(struct picture *picture, int width, int height)
{
	assert_true(mask_init(&picture->mask, width, height));
	picture->width = width;
	picture->height = height;
	picture->pixels = calloc(width * height + 1, 1);
	assert_non_null(picture->pixels);
}

void picture_finish(struct picture *picture)
{
	mask_finish(&picture->mask);
	free(picture->pixels);
}

static bool contains(const struct picture *picture, int x, int y)
{
	return x >= 0 && y >= 0 && x < picture->width && y < picture->height;
}

bool picture_get(const struct picture *picture, int x, int y)
{
	return contains(picture, x, y) && picture->pixels[y * picture->width + x];
}

void picture_set(struct picture *picture, int x, int y, bool solid)
{
	mask_set(&picture->mask, x, y, solid);
	if (contains(picture, x, y))
		picture->pixels[y * picture->width + x] = solid;
}

static bool in_ring(const struct picture *picture, int x, int y)
{
	int across = 100 * (2 * x + 1 - picture->width) / picture->width;
	int down = 100 * (2 * y + 1 - picture->height) / picture->height;
	int square = across * across + down * down;

	return square >= 60 * 60 && square <= 100 * 100;
}

void picture_scribble(struct picture *picture, struct rng *rng)
{
	static const int percents[] = {0, 100, 1, 3, 10, 10, 25, 50, 90};
	int percent = percents[rng_range(rng, 0, ARRAY_LEN(percents) - 1)];
	bool ring = rng_chance(rng, 25);

	for (int y = 0; y < picture->height; y++)
		for (int x = 0; x < picture->width; x++)
			picture_set(picture, x, y,
			            ring ? in_ring(picture, x, y) : rng_chance(rng, percent));
}
