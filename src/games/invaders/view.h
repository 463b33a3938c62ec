/* All that is seen and heard of Invaders but has no say in the rules. */
#pragma once

#include "draw_shared.h"
#include "rules.h"

/* The field's top left on the canvas. */
#define FIELD_LEFT 10
#define FIELD_TOP 28

enum {
	BLAST_FRAME_TICKS = 5,
	MAX_MARKS = 16,
	MARK_TICKS = 80, /* longer than any explosion */
	BANNER_TICKS = 130,
};

struct invaders_view {
	int tick;
	struct particles particles;
	struct mark marks[MAX_MARKS];
	int next_mark;

	int wave; /* that the banner has announced */
	int banner_ticks, muzzle_ticks, extra_life_ticks, return_ticks;
	int march_ticks, march_note;
};

extern const struct shades invaders_rank_shades[ROWS];

void invaders_animate(void *memory, const void *state, const struct game_events *events,
                      struct sound_list *sounds);
void invaders_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                   const void *memory);
void invaders_draw_help(struct canvas *canvas, const struct game_art *art,
                        const struct game_setup *setup, int tick);

#define MARCH_NOTES 4

/* One for each event comes first. */
enum {
	SOUND_MARCH = EVENT_COUNT,
	SOUND_SAUCER = SOUND_MARCH + MARCH_NOTES, /* one turn of its siren */
	SOUND_COUNT,
};

extern const struct sound invaders_sounds[SOUND_COUNT];
