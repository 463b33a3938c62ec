/*
 * Drift as it is seen and heard. The view remembers what the rules do not care about: the trail,
 * sparks and pop-ups. All the drawing calls take canvas pixels, unless they take the game.
 */
#pragma once

#include "draw_shared.h"
#include "rules.h"

#define DRIFT_TRAIL_LENGTH 40
#define DRIFT_POPUPS 6
#define DRIFT_POPUP_TICKS 44
#define DRIFT_FADE_TICKS 16

/* The inside of the walls, on the canvas. The gauges are below it. */
#define DRIFT_FIELD_AREA                                                                           \
	((struct rect){GAME_AREA.x + DRIFT_WALL, GAME_AREA.y + DRIFT_WALL, DRIFT_WIDTH,            \
	               DRIFT_HEIGHT})

struct drift_view {
	unsigned tick;
	struct particles particles;
	struct drift_trail trail;
	struct drift_popup popups[DRIFT_POPUPS];
	int next_popup; /* the oldest */
	int graze_glow; /* ticks left */
	int time_bonus;
};

/* How an orb is to be drawn. */
struct drift_orb_look {
	int sprite;
	struct point at;
	int heading;
	bool braking, grazing;
	unsigned tick;
};

static inline struct point drift_on_canvas(struct point at)
{
	return (struct point){DRIFT_FIELD_AREA.x + at.x, DRIFT_FIELD_AREA.y + at.y};
}

void drift_draw_centered(struct canvas *canvas, const struct game_art *art, int sprite, int frame,
                         struct point at);
void drift_draw_trail(struct canvas *canvas, const struct point *trail, int length, int orb_sprite);
void drift_draw_orb(struct canvas *canvas, const struct game_art *art,
                    const struct drift_orb_look *look);
void drift_draw_star(struct canvas *canvas, const struct game_art *art, struct point at, int frame,
                     bool sheltered, unsigned tick);
void drift_draw_rock(struct canvas *canvas, const struct game_art *art,
                     const struct drift_rock *rock, struct point at);

/* The pixels that met, and an enlargement of them. */
void drift_draw_contact(struct canvas *canvas, const struct game_art *art,
                        const struct drift *game);
void drift_draw_gauges(struct canvas *canvas, const struct game_art *art, const struct drift *game,
                       const struct drift_view *view);
void drift_draw_notices(struct canvas *canvas, const struct game_art *art, const struct drift *game,
                        const struct drift_view *view);

/* The members of struct game. */
void drift_animate(void *memory, const void *state, const struct game_events *events,
                   struct sound_list *sounds);
void drift_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                const void *memory);
void drift_draw_help(struct canvas *canvas, const struct game_art *art,
                     const struct game_setup *setup, int tick);

extern const struct sound drift_sounds[DRIFT_EVENT_COUNT];
