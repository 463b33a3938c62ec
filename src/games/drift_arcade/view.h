/* What is seen and heard of Drift Arcade. The view's places are the field's. */
#pragma once

#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"
#include "coinop/gfx/particles.h"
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

/* Where and with what a part of the picture is drawn. */
struct stage {
	struct canvas *canvas;
	const struct game_art *art;
	struct point origin; /* of the field, on the canvas */
	unsigned tick;
};

struct orb_look {
	struct pose pose;
	int heading;
	int multiplier;
	bool braking, fading;
	int graze_glow, close_glow;
};

static inline struct rect field_area(const struct drift_arcade *game)
{
	struct rect area = game_area(game->setup.layout);

	return (struct rect){area.x + DRIFT_WALL, area.y + DRIFT_WALL, game->level.width,
	                     game->level.height};
}

static inline void stage_fill(const struct stage *stage, struct rect area, uint32_t color)
{
	canvas_fill(stage->canvas, rect_move(area, stage->origin), color);
}

static inline void stage_plot(const struct stage *stage, struct point at, uint32_t color)
{
	canvas_plot(stage->canvas, stage->origin.x + at.x, stage->origin.y + at.y, color);
}

/* The hotter the chain, the hotter the trail and the gauge. */
uint32_t drift_multiplier_color(int multiplier);

void drift_draw_pose(const struct stage *stage, struct pose pose);
void drift_draw_glow(const struct stage *stage, struct point at, int radius, uint32_t color,
                     int opacity);
void drift_arcade_draw_chevron(const struct stage *stage, struct point tip, int heading,
                               uint32_t color);

/* A dot at every `step` of the angle. */
void drift_draw_ring(const struct stage *stage, struct point center, int radius, int step,
                     uint32_t color);
void drift_arcade_draw_trail(const struct stage *stage, const struct point *trail, int length,
                             const struct orb_look *look);
void drift_arcade_draw_orb(const struct stage *stage, const struct orb_look *look);
void drift_draw_arc(const struct stage *stage, struct point from, const struct arc *arc);
void drift_draw_prizes(const struct stage *stage, const struct level *level);
void drift_draw_terrain(const struct stage *stage, const struct level *level);

/* Glowing cracks that spread from a rock's middle, and reach its rim at 100 percent. */
void drift_draw_cracks(const struct stage *stage, struct pose rock, int percent);

/* A rock that burst so many ticks ago, as shards that fly apart and dwindle. */
void drift_draw_debris(const struct stage *stage, struct pose rock, int age);

/* Tracks and gates go under the terrain, and the other hazards over it. */
void drift_draw_low_hazards(const struct stage *stage, const struct level *level);
void drift_draw_high_hazards(const struct stage *stage, const struct level *level);

void drift_arcade_draw_gauges(const struct stage *stage, const struct drift_arcade *game,
                              const struct view *view);
/* Pop-ups go under the orb, and the other messages over everything. */
void drift_draw_popups(const struct stage *stage, const struct drift_arcade *game,
                       const struct view *view);
void drift_arcade_draw_notices(const struct stage *stage, const struct drift_arcade *game,
                               const struct view *view);

/* The members of struct game. */
void drift_arcade_animate(void *memory, const void *state, const struct game_events *events,
                          struct sound_list *sounds);
void drift_arcade_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                           const void *memory);
void drift_arcade_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                       const void *memory);
void drift_arcade_draw_help(struct canvas *canvas, const struct game_art *art,
                            const struct game_setup *setup, int tick);
