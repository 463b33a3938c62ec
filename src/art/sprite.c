/* Cuts a strip into frames, and finds each one's mask and runs. */
#include <stdlib.h>

#include "coinop/mask/mask.h"
#include "indexed_strip.h"
#include "load.h"
#include "runs.h"

#define LARGE_STRIP_PIXELS (1 << 18)

static bool is_large(const struct sprite_spec *spec)
{
	return spec->width * spec->frames * spec->height >= LARGE_STRIP_PIXELS;
}

bool sprite_init(struct sprite *sprite, const struct sprite_spec *spec, struct image strip,
                 struct error *error)
{
	*sprite = (struct sprite){
		.width = spec->width,
		.height = spec->height,
		.frames = spec->frames,
		.pixels = strip.pixels,
		.masks = calloc(spec->frames, sizeof(*sprite->masks)),
	};
	for (int i = 0; i < spec->frames; i++) {
		struct rect frame = {i * spec->width, 0, spec->width, spec->height};

		if (!sprite->masks || !image_mask(&strip, frame, &sprite->masks[i]))
			return error_set(error, "%s: out of memory", spec->file);
	}
	sprite->runs = sprite_runs_create(sprite);
	if (!sprite->runs)
		return error_set(error, "%s: out of memory", spec->file);

	if (is_large(spec))
		sprite->indexed = indexed_strip_create(sprite);
	if (sprite->indexed) {
		free(sprite->pixels);
		sprite->runs->pixels = sprite->pixels = NULL;
	}
	return true;
}

struct sprite_frame sprite_frame(const struct sprite *sprite, int frame)
{
	if (!sprite->pixels)
		return (struct sprite_frame){indexed_strip_expand(sprite->indexed, frame),
		                             sprite->width};
	return (struct sprite_frame){&sprite->pixels[frame * sprite->width],
	                             sprite->width * sprite->frames};
}

struct sprite *sprites_load(const struct sprite_spec *specs, int count, struct art_source source,
                            struct error *error)
{
	struct sprite *sprites = calloc(count, sizeof(*sprites));

	if (!sprites) {
		error_format(error, "out of memory for sprites");
		return NULL;
	}
	/* The large ones go first, so that the rest take the memory in which they were decoded. */
	for (int large = 1; large >= 0; large--) {
		for (int i = 0; i < count; i++) {
			struct image strip;

			if (is_large(&specs[i]) == large &&
			    !(source.load(source.context, &specs[i], &strip, error) &&
			      sprite_init(&sprites[i], &specs[i], strip, error))) {
				sprites_destroy(sprites, count);
				return NULL;
			}
		}
	}
	return sprites;
}

void sprite_finish(struct sprite *sprite)
{
	for (int frame = 0; sprite->masks && frame < sprite->frames; frame++)
		mask_finish(&sprite->masks[frame]);
	sprite_runs_destroy(sprite->runs);
	free(sprite->masks);
	free(sprite->pixels);
	free(sprite->indexed);
}

void sprites_destroy(struct sprite *sprites, int count)
{
	for (int i = 0; sprites && i < count; i++)
		sprite_finish(&sprites[i]);
	free(sprites);
}
