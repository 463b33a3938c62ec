/* What is seen and heard of Drift Arcade. The view's places are the field's. */
#pragma once

#include "games/drift/draw_shared.h"
#include "state.h"

#define TRAIL_LENGTH DRIFT_LONGEST_TRAIL
#define POPUP_TICKS 48
#define RIPPLES 6
#define RIPPLE_TICKS 20
#define ARCS 4
#define ARC_TICKS 9
#define GLOW_TICKS 12
#define WIPE_TICKS 12
#define DEBRIS_TICKS 26

/* A ring that spreads from a burst, a prize or a bounce. */
struct ripple {
	struct point at;
	int radius; /* that it reaches */
	uint32_t color;
	int ticks_left;
};

/* A spark that jumps from the orb to what it has just grazed. */
struct arc {
	struct point to;
	bool close;
	int ticks_left;
};

struct view {
	unsigned tick;
	struct particles particles;
	struct drift_trail trail;
	struct drift_popups popups;
	struct ripple ripples[RIPPLES];
	struct arc arcs[ARCS];
	int next_ripple, next_arc;
	int stars_taken; /* as of the last tick, to mark each star that comes out */
	int burst_ages[MAX_ROCKS];

	/* Ticks left of each effect. */
	int graze_glow, close_glow, multiplier_glow, time_glow, life_glow, shake;

	/* A run is the grazes of one pass, which share a rising scale and one pop-up. */
	int run_notes, run_points, run_ticks_left, note_ticks_left;

	bool caption_on_top;
	int time_bonus;
	int brake_ticks; /* all game, to know whether the player has found it */
};

static inline struct rect field_area(const struct drift_arcade *game)
{
	struct rect area = game_area(game->setup.layout);

	return (struct rect){area.x + DRIFT_WALL, area.y + DRIFT_WALL, game->level.width,
	                     game->level.height};
}

/* The members of struct game. */
void drift_arcade_animate(void *memory, const void *state, const struct game_events *events,
                          struct sound_list *sounds);
void drift_arcade_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                           const void *memory);
void drift_arcade_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                       const void *memory);
void drift_arcade_draw_help(struct canvas *canvas, const struct game_art *art,
                            const struct game_setup *setup, int tick);

extern const struct sound drift_arcade_sounds[EVENT_COUNT];
