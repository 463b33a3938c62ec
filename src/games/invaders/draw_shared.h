/* What every mode of Invaders draws alike. */
#pragma once

#include "body.h"
#include "coinop/game/game.h"

#define PANEL_TITLE_HEIGHT 14

/*
 * The sprite's colours wherever the mask is left, scorched along the craters' edges. `origin` is
 * the field's top left on the canvas.
 */
void invaders_draw_shield(struct canvas *canvas, const struct sprite *sprite, struct body shield,
                          struct point origin);

/* A titled box of a help page. */
void invaders_draw_panel(struct canvas *canvas, const struct game_art *art, struct rect panel,
                         const char *title);
