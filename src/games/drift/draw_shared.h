/* Drawing that every mode of Drift uses. */
#pragma once

#include "coinop/game/game.h"

#define DRIFT_MAGNIFIER_PIXELS 15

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
