#include "indexed_strip.h"

#include <stdlib.h>

#define MAX_COLORS 256

struct indexed_strip {
	uint32_t palette[MAX_COLORS];
	int color_count;
	int area;         /* of a frame */
	int frame;        /* the one in `pixels`, or -1 */
	uint8_t *indices; /* frame by frame; they follow the pixels */
	uint32_t pixels[];
};

/* Adds the colour if it is new. MAX_COLORS if there is no room for it. */
static int find_color(struct indexed_strip *strip, uint32_t color)
{
	int index = 0;

	while (index < strip->color_count && strip->palette[index] != color)
		index++;
	if (index == strip->color_count && index < MAX_COLORS)
		strip->palette[strip->color_count++] = color;
	return index;
}

static bool index_frame(struct indexed_strip *strip, const struct sprite *sprite, int frame)
{
	struct sprite_frame from = sprite_frame(sprite, frame);
	uint8_t *to = &strip->indices[frame * strip->area];
	uint8_t guesses[256] = {0}; /* by a hash of the colour, to spare most searches */

	for (int y = 0; y < sprite->height; y++, from.pixels += from.pitch) {
		for (int x = 0; x < sprite->width; x++) {
			uint32_t color = from.pixels[x];
			uint8_t *guess = &guesses[color * 0x9e3779b1U >> 24];

			if (strip->palette[*guess] != color) {
				int index = find_color(strip, color);

				if (index == MAX_COLORS)
					return false;
				*guess = (uint8_t)index;
			}
			*to++ = *guess;
		}
	}
	return true;
}

struct indexed_strip *indexed_strip_create(const struct sprite *sprite)
{
	int area = sprite->width * sprite->height;
	struct indexed_strip *strip =
		malloc(sizeof(*strip) + area * (sizeof(*strip->pixels) + sprite->frames));

	if (!strip)
		return NULL;
	*strip = (struct indexed_strip){.palette = {sprite->pixels[0]},
	                                .color_count = 1,
	                                .area = area,
	                                .frame = -1,
	                                .indices = (uint8_t *)&strip->pixels[area]};
	for (int frame = 0; frame < sprite->frames; frame++) {
		if (!index_frame(strip, sprite, frame)) {
			free(strip);
			return NULL;
		}
	}
	return strip;
}

const uint32_t *indexed_strip_expand(struct indexed_strip *strip, int frame)
{
	const uint8_t *indices = &strip->indices[frame * strip->area];
	int area = strip->area;

	if (frame != strip->frame) {
#pragma GCC unroll 8
		for (int i = 0; i < area; i++)
			strip->pixels[i] = strip->palette[indices[i]];
	}
	strip->frame = frame;
	return strip->pixels;
}
