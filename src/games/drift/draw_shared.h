/* What every mode of Drift shows alike: the trail, pop-ups and some drawing. */
#pragma once

#include "coinop/game/game.h"
#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"
#include "coinop/gfx/particles.h"

#define DRIFT_MAGNIFIER_PIXELS 15
#define DRIFT_LONGEST_TRAIL 42
#define DRIFT_POPUP_SIZE 16

struct drift_trail {
	struct point at[DRIFT_LONGEST_TRAIL]; /* newest first */
	int length;
};

struct drift_popup {
	struct point at;
	char text[DRIFT_POPUP_SIZE];
	uint32_t color;
	int ticks_left;
};

/* In flight the trail grows, up to `longest`. Otherwise it draws back into the orb. */
void drift_follow_orb(struct drift_trail *trail, struct point orb, bool flying, int longest);

/* A level opens from its middle row, and closes the same way. Returns the rows to be seen. */
struct rect drift_open_rows(struct rect field, int open_ticks, int full_ticks);

/* Whether the walls glow red, as they do for half of each of the last seconds. */
bool drift_alarm_is_lit(int ticks_left);

/* An arrowhead with arms of so many steps. */
void drift_draw_chevron(struct canvas *canvas, struct point tip, int heading, int arm,
                        uint32_t color);

void drift_blend_disc(struct canvas *canvas, struct point at, int radius, uint32_t color,
                      int opacity);

/* Lights the edge of a rock whose top left is at `corner`, within one stretch of it. */
void drift_draw_rim(struct canvas *canvas, const struct mask *mask, struct point corner,
                    struct point stretch);

/*
 * Frames the spot where the orb touched `age` ticks ago, and enlarges what is drawn there. The
 * field and the spot are on the canvas, and the orb is in the field.
 */
void drift_draw_magnifier(struct canvas *canvas, const struct game_art *art, struct rect field,
                          struct point orb, struct point spot, int age);
