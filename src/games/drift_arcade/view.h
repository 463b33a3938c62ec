/* What is seen and heard of Drift Arcade. The view's places are the field's. */
#pragma once

#include "games/campaign/view.h"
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
#define SOUND_COUNT (EVENT_COUNT + CAMPAIGN_SOUND_COUNT)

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

struct effects {
	struct particles particles;
	struct ripple ripples[RIPPLES];
	int next_ripple;
	int stars_taken; /* as of the last tick, to mark each star that comes out */
};

struct view {
	unsigned tick;
	struct campaign_view campaign;
	struct effects effects;
	struct drift_trail trail;
	struct drift_popup popup;
	struct arc arcs[ARCS];
	int next_arc;
	int burst_ages[MAX_ROCKS];
	int bursts; /* that count toward a life, as of the last tick */

	/* Ticks left of each effect. */
	int graze_glow, close_glow, multiplier_glow, time_glow, life_glow, shake;

	/* A run is the grazes of one pass, which share a rising scale and one pop-up. */
	int run_notes, run_points, run_ticks_left, note_ticks_left;

	bool caption_on_top;
	int time_bonus;
	int brake_ticks; /* all game, to know whether the player has found it */
	bool has_steered;
};

/* It starts at the same place in both layouts. */
static inline struct rect field_area(const struct level *level)
{
	return (struct rect){GAME_AREA.x + DRIFT_WALL, GAME_AREA.y + DRIFT_WALL, level->width,
	                     level->height};
}

void drift_animate_effects(struct effects *effects, const struct level *level,
                           const struct game_events *events);
void drift_fire_jets(struct effects *effects, const struct level *level,
                     const struct drift_orb *orb);

/* Plays its effect, unless this tick has that already. */
void drift_sound_event(const struct level *level, const struct game_event *event, int semitones,
                       struct sound_list *sounds);

/* The members of struct game. */
void drift_arcade_animate(void *memory, const void *state, const struct game_events *events,
                          struct sound_list *sounds);
void drift_arcade_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                           const void *memory);
void drift_arcade_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                       const void *memory);
void drift_arcade_draw_help(struct canvas *canvas, const struct game_art *art,
                            const struct game_setup *setup, int tick);

extern const struct sound drift_arcade_sounds[SOUND_COUNT];
extern const struct tune drift_deep_tune, drift_sun_tune;
