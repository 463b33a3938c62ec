/*
 * Keeps a KMS or fbdev output open whenever one can be had and our terminal is in front. It
 * searches for one, watches it, closes it when it is lost and searches again. All of that runs as a
 * background job: reading a monitor's EDID or setting a mode takes many frames, and a driver that
 * has lost a flip blocks for ten seconds and more.
 */
#pragma once

#include "output.h"

struct output_manager;

/* Takes the terminal over and makes the first search, waiting for it. */
struct output_manager *output_manager_create(const struct display_options *options,
                                             struct error *error);

/* Gives the console back. Accepts NULL. */
void output_manager_destroy(struct output_manager *manager);

/*
 * Call this at least once a frame. It returns the output to use until the next call, or NULL; there
 * is always a NULL between one output and the next. It sets the status's `has_console`, and while
 * there is no output, puts the reason in `screen`.
 */
struct output *output_manager_update(struct output_manager *manager, struct display_status *status);

/* The output no longer works: it is to be closed and opened afresh. */
void output_manager_reset(struct output_manager *manager, const char *reason);

/* Off, the output is kept so that no console takes its place. On again, it is opened afresh. */
void output_manager_set_power(struct output_manager *manager, bool on);
