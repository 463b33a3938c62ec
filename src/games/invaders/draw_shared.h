/* What every mode of Invaders shows alike: colours, marks, shields and parts of the help page. */
#pragma once

#include "body.h"
#include "coinop/gfx/palette.h"
#include "coinop/gfx/particles.h"

#define PANEL_TITLE_HEIGHT 14
#define POP_FRAME_TICKS 3

/* Three colours each, from light to dark. */
#define RAMP(hue) COLOR_##hue##_3, COLOR_##hue##_2, COLOR_##hue##_1
#define FIRE COLOR_YELLOW_3, COLOR_ORANGE_2, COLOR_RED_1
#define GOLD COLOR_WHITE, COLOR_YELLOW_2, COLOR_YELLOW_0

struct shades {
	uint32_t light, middle, dark;
};

/* An event that stays on the screen for a moment, as an explosion or as text. */
struct mark {
	struct game_event event;
	int ticks_left;
};

static inline void tint(struct burst *burst, struct shades shades)
{
	burst->colors[0] = shades.light;
	burst->colors[1] = shades.middle;
	burst->colors[2] = shades.dark;
}

/*
 * The sprite's colours wherever the mask is left, scorched along the craters' edges. `origin` is
 * the field's top left on the canvas.
 */
void invaders_draw_shield(struct canvas *canvas, const struct sprite *sprite, struct body shield,
                          struct point origin);

/* A titled box of a help page. */
void invaders_draw_panel(struct canvas *canvas, const struct game_art *art, struct rect panel,
                         const char *title);
