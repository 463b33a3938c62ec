/* A game together with its loaded art: all that is needed to play it. */
#pragma once

#include "art/load.h"
#include "registry.h"

struct game_kit {
	const struct game *game;
	struct game_art art;
	uint64_t fingerprint;  /* of the masks that collide, and of a script */
	struct sprite *loaded; /* NULL if the art is another kit's */
	uint8_t *packed_masks; /* see packed_masks.h */
	size_t packed_masks_size;
	struct game_kit *next; /* in the list of all the games' kits */
};

/* `fonts` may be NULL if nothing will be drawn. */
bool game_kit_load(struct game_kit *kit, const struct game *game, const struct fonts *fonts,
                   struct art_source source, struct error *error);

/* Accepts a zeroed struct. */
void game_kit_finish(struct game_kit *kit);

/* A list with a kit for each game of the registry. Destroy it even after a failure. */
bool game_kits_load(struct game_kit **kits, const struct fonts *fonts, struct art_source source,
                    struct error *error);
bool game_kits_add(struct game_kit **kits, const struct game *game, const struct fonts *fonts,
                   struct art_source source, struct error *error);
void game_kits_destroy(struct game_kit *kits);
const struct game_kit *game_kits_find(const struct game_kit *kits, const struct game *game);

/* Whether a fingerprint is the kit's, or was before more sprites were added after the rest. */
bool game_kit_matches(const struct game_kit *kit, uint64_t fingerprint);

/* Three lives, normal difficulty and every option's default. */
struct game_setup game_default_setup(const struct game *game, uint64_t seed);
