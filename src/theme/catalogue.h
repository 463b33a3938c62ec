/* Everything that a theme can replace, once each, gathered from the cabinet and the games. */
#pragma once

#include "coinop/model/tune.h"
#include "game/registry.h"

#define CATALOGUE_MAX (GAMES_MAX * 2 * GAME_MAX_SPRITES)
#define COLORS_FILE "colors.conf"

enum item_kind {
	ITEM_COLORS,
	ITEM_PICTURE,
	ITEM_SOUND,
	ITEM_TUNE,
};

struct item {
	enum item_kind kind;
	const char *name; /* its file, but for a sound's or a tune's extension */
	const struct sprite_spec *picture;
	const struct sound *sound;
	const struct tune *tune;
};

/* A NULL name ends them. They last until the next call. */
const struct item *catalogue_list(void);

/* The preferred one first, which export uses. A NULL ends them. */
extern const char *const sound_extensions[];

/* What may follow the item's name in a theme. */
const char *const *item_extensions(const struct item *item);
