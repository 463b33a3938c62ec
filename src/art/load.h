/* Makes sprites from pictures that a front end has decoded. */
#pragma once

#include "coinop/art/sprite.h"
#include "image.h"

struct art_source {
	/* Gives a strip of just the spec's size, whose pixels the caller frees. */
	bool (*load)(void *context, const struct sprite_spec *spec, struct image *strip,
	             struct error *error);
	void *context;
};

/* Takes over a strip of the spec's size. Finish the sprite even if this fails. */
bool sprite_init(struct sprite *sprite, const struct sprite_spec *spec, struct image strip,
                 struct error *error);
void sprite_finish(struct sprite *sprite);

/* An array with a sprite for each spec. */
struct sprite *sprites_load(const struct sprite_spec *specs, int count, struct art_source source,
                            struct error *error);

/* Accepts NULL. */
void sprites_destroy(struct sprite *sprites, int count);
