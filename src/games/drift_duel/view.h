/* What is seen and heard of Drift Duel. */
#pragma once

#include "games/drift_arcade/view.h"
#include "state.h"

struct duel_view {
	unsigned tick;
	struct effects effects;
	struct drift_trail trails[SEAT_COUNT];
	int knockout_ticks, knockout_seat; /* for which it is announced, and whose it was */
};

/* The members of struct game. */
void drift_duel_animate(void *memory, const void *state, const struct game_events *events,
                        struct sound_list *sounds);
void drift_duel_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                         const void *memory);
void drift_duel_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                     const void *memory);
void drift_duel_draw_help(struct canvas *canvas, const struct game_art *art,
                          const struct game_setup *setup, int tick);
