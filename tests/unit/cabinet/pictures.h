/*
 * Compares the canvas with a reference picture, FOLDER/NAME.png. For one that differs,
 * PICTURE_DIFFS gets NAME.png: the reference, the canvas, and the pixels that changed, side by
 * side.
 */
#pragma once

#include "coinop/gfx/canvas.h"

/* A mismatch is only printed, so that one run shows them all. `accept` replaces the reference. */
void picture_compare(const char *folder, const char *name, const struct canvas *canvas,
                     bool accept);

/* Fails if any picture since the last call did not match. */
void assert_pictures_matched(void);

/* Fails if the folder has more pictures than have been compared. */
void assert_no_picture_is_left_over(const char *folder);
