/* Every picture that the program shows: the fonts, the cabinet's own, and each game's. */
#pragma once

#include "coinop/art/sprite.h"
#include "coinop/gfx/font.h"
#include "game/game_kit.h"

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

/* The kits point at the fonts, so it stays where it was loaded. */
struct artwork {
	struct fonts fonts;
	struct sprite *sprites;
	struct game_kit *kits; /* a list */
};

bool artwork_load(struct artwork *artwork, struct art_source source, struct error *error);

/* Accepts a zeroed or half-loaded struct. */
void artwork_finish(struct artwork *artwork);
