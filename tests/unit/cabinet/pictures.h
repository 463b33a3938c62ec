/*
 * Compares pictures with the hashes in a list, a name and a hash to a line. With SCREENSHOTS=DIR
 * each picture is also saved there, and DIR/hashes.txt gains the line that would accept it.
 */
#pragma once

#include "coinop/gfx/canvas.h"

/* A mismatch is only printed, so that one run shows them all. */
void picture_compare(const char *list, const char *name, const struct canvas *canvas);

/* Fails if any picture since the last call did not match. */
void assert_pictures_matched(void);
