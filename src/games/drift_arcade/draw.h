/* What the parts of the picture share. Places are the field's. */
#pragma once

#include "coinop/art/sprite.h"
#include "view.h"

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
	uint32_t trail, ring; /* their colours */
	bool braking, fading, fever;
	int graze_glow, close_glow;
};

/* The rows of the field that the wipe between levels leaves to be seen. */
static inline struct rect open_area(const struct drift_arcade *game)
{
	int open = game->phase == PHASE_CLEARED   ? CLEARED_TICKS - game->phase_ticks
	           : game->phase == PHASE_BETWEEN ? game->campaign.ending_ticks
	                                          : game->level.clock;

	return drift_open_rows(field_area(&game->level), open, WIPE_TICKS);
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

/* Both are given the part of the field that is open, on the canvas. */
void drift_draw_sky(struct canvas *canvas, const struct game_art *art, const struct level *level,
                    struct rect open);
void drift_draw_walls(struct canvas *canvas, const struct level *level, struct rect open,
                      bool alarm);

/* Arrowheads that run out along the heading, and a ring that closes in until the launch. */
void drift_draw_aim(const struct stage *stage, const struct drift_orb *orb, int launch_ticks);
void drift_draw_effects(const struct stage *stage, const struct effects *effects);

/* Words are centred on a row. A caption is small, and has a plate. */
void drift_announce(const struct stage *stage, const struct level *level, int y, const char *text,
                    uint32_t color, uint32_t shade);
void drift_caption(const struct stage *stage, const struct level *level, int y, uint32_t color,
                   const char *text);

/* The stage's origin is at the left of the row of gauges. */
void drift_draw_bar(const struct stage *row, int x, int width, int value, int full, uint32_t color);

void drift_draw_panel(struct canvas *canvas, struct rect panel); /* of a help page */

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
                              const struct view *view, const struct campaign_stage *campaign);

/* Pop-ups keep out of the orb's ring, and go under it. The other messages go over everything. */
void drift_draw_popups(const struct stage *stage, const struct drift_arcade *game,
                       const struct view *view);
void drift_arcade_draw_notices(const struct stage *stage, const struct drift_arcade *game,
                               const struct view *view, const struct campaign_stage *campaign);
