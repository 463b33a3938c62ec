/* A large mask that a script builds up and eats away. Places are on the field. */
#pragma once

#include <stddef.h>

#include "coinop/gfx/canvas.h"
#include "coinop/mask/mask.h"

#define TERRAIN_MAX_SIZE 2048

struct terrain {
	struct mask mask, spare; /* a scroll goes from one to the other */
	struct point at;
	struct point scrolled; /* so that its texture moves with it */
};

struct terrain_look {
	const struct sprite *texture; /* tiled; or NULL for `color` */
	uint32_t color;
	bool has_rim;
	uint32_t rim_color;
};

/* About what terrain_init() allocates. */
size_t terrain_size(struct rect area);

/* The struct starts zeroed, and is finished even after a failure. */
bool terrain_init(struct terrain *terrain, struct rect area);
void terrain_finish(void *terrain);

void terrain_fill(struct terrain *terrain, struct rect area, bool solid);

/* Moves what it holds. What passes its edge is lost. */
void terrain_scroll(struct terrain *terrain, struct point by);

void terrain_draw(const struct terrain *terrain, const struct terrain_look *look,
                  struct canvas *canvas, struct point origin);
