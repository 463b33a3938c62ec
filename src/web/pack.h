/*
 * What a page carries for the WebAssembly module: the settings, and the theme already decoded. It
 * is a run of records, which one build both writes and reads, on little-endian CPUs alone.
 */
#pragma once

#include "venue/house_rules.h"

enum pack_kind {
	PACK_SETTINGS, /* struct pack_settings */
	PACK_GAME,     /* one that is on offer: an int32_t for each of GAME_MAX_OPTIONS */
	PACK_COLORS,   /* a uint32_t for each of the palette's */
	PACK_PICTURE,  /* the pixels of a struct image */
	PACK_EFFECT,   /* stereo frames */
	PACK_TUNE,     /* struct pack_loop and the file: decoded, it would be ten times the size */
};

/* Its `size` bytes follow, and then zeros up to a multiple of four. */
struct pack_record {
	uint32_t kind, size;
	char name[96];
};

struct pack_settings {
	int32_t lives, difficulty, continues, attract_sound, day_starts_minute, music;
	char venue_name[HOUSE_RULES_TEXT_SIZE], venue_message[HOUSE_RULES_TEXT_SIZE];
	char rude_initials[HOUSE_RULES_TEXT_SIZE];
};

struct pack_loop {
	int32_t start, end; /* in frames */
};

static inline uint32_t pack_padding(uint32_t size)
{
	return -size % 4;
}
