/* Every picture that the program shows: the fonts, the cabinet's own, each game's, and slides. */
#pragma once

#include "art/image.h"
#include "coinop/art/sprite.h"
#include "coinop/gfx/font.h"
#include "game/game_kit.h"

#define SLIDES_MAX 20

enum cabinet_sprite {
	CABINET_LOGO,
	CABINET_COIN,
	CABINET_TROPHY,
	CABINET_WARNING,
	CABINET_SPRITE_COUNT,
};

extern const struct sprite_spec cabinet_sprite_specs[CABINET_SPRITE_COUNT];

/* The rest of what a theme may replace. A NULL ends each. */
extern const struct sound *const cabinet_sounds[];
extern const struct tune *const cabinet_tunes[];

/* One of the owner's screens. */
struct slide {
	struct image fitted[LAYOUT_COUNT]; /* opaque, and no larger than the layout */
};

/* Accepts a zeroed struct. */
void slide_finish(struct slide *slide);

/* The kits point at the fonts, so it stays where it was loaded. */
struct artwork {
	struct fonts fonts;
	struct sprite *sprites;
	struct game_kit *kits; /* a list */
	int slide_count;       /* a front end may add slides between any two ticks */
	struct slide slides[SLIDES_MAX];
};

bool artwork_load(struct artwork *artwork, struct art_source source, struct error *error);

/* Accepts a zeroed or half-loaded struct. */
void artwork_finish(struct artwork *artwork);
