/* Scales canvases onto a screen's buffers, writing only what each buffer does not hold yet. */
#pragma once

#include "display/display.h"
#include "surface.h"

#define SCALER_MAX_BUFFERS 2

struct scaler;

/* Release it with free(). */
struct scaler *scaler_create(struct error *error);

/* For a new look, or new buffers. Each buffer is next drawn whole, border included. */
void scaler_configure(struct scaler *scaler, const struct display_look *look);

/*
 * Brings buffer number `buffer` up to date, with a canvas of either layout and either way up.
 * All buffers have one size and format. The damage covers all that has changed in any frame
 * since that buffer was last drawn, so it holds for a driver that keeps a copy of each buffer
 * and for one that keeps a copy of the screen.
 */
void scaler_draw(struct scaler *scaler, const struct canvas *canvas, const struct surface *surface,
                 int buffer, struct damage *damage);
