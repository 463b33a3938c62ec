/*
 * The masks of a kit as bytes, which the database keeps so that a score can be played again
 * whatever the theme has become. They are one bit a pixel, lowest first, in reading order, through
 * each frame of each sprite that collides. The sizes are not stored: a game's specs are frozen.
 */
#pragma once

#include "game_kit.h"

/* A kit that draws with one theme, and collides with the masks of another. */
struct unpacked_kit {
	struct game_kit kit;
	struct mask *masks;
	int mask_count;
};

/* Sets the kit's `packed_masks`, which game_kit_finish() frees. */
bool masks_pack(struct game_kit *kit, struct error *error);

/*
 * Fails unless the bytes are masks for the game of `model`, and have this fingerprint. The model
 * must outlast the result, which the caller finishes also after a failure.
 */
bool masks_unpack(struct unpacked_kit *unpacked, const struct game_kit *model, const uint8_t *bytes,
                  size_t size, uint64_t fingerprint, struct error *error);

/* Accepts a zeroed struct. */
void unpacked_kit_finish(struct unpacked_kit *unpacked);
