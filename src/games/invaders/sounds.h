/* The sounds of Invaders. */
#pragma once

#include "rules.h"

#define MARCH_NOTES 4

/* One for each event comes first. */
enum {
	SOUND_MARCH = EVENT_COUNT,
	SOUND_SAUCER = SOUND_MARCH + MARCH_NOTES, /* one turn of its siren */
	SOUND_COUNT,
};

extern const struct sound invaders_sounds[SOUND_COUNT];
