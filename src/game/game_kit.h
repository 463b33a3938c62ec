/* A game together with its loaded art: all that is needed to play it. */
#pragma once

#include "art/load.h"
#include "coinop/game/game.h"

struct game_kit {
	const struct game *game;
	struct game_art art;
	uint64_t fingerprint;      /* of the masks that collide */
	struct sprite *loaded;     /* NULL if the art is another kit's */
	struct game_kit *previous; /* of game->previous */
	uint8_t *packed_masks;     /* see packed_masks.h */
	size_t packed_masks_size;
};

/* `fonts` may be NULL if nothing will be drawn. */
bool game_kit_load(struct game_kit *kit, const struct game *game, const struct fonts *fonts,
                   struct art_source source, struct error *error);

/* Uses the art of `owner`, which must outlive it. False if the games' sprites may differ. */
bool game_kit_share(struct game_kit *kit, const struct game *game, const struct game_kit *owner);

/* Accepts a zeroed struct. */
void game_kit_finish(struct game_kit *kit);

/* The kit of game_version(). */
const struct game_kit *game_kit_version(const struct game_kit *kit, int rules_version);

/* Whether a fingerprint is the kit's, or was before more sprites were added after the rest. */
bool game_kit_matches(const struct game_kit *kit, uint64_t fingerprint);

/* Three lives, normal difficulty and every option's default. */
struct game_setup game_default_setup(const struct game *game, uint64_t seed);
