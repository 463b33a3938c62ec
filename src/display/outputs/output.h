/*
 * One open output, and the search for the best. It is a KMS connector, a framebuffer or a window,
 * whose back end embeds this first in its own struct. An output does not repair itself: when it is
 * lost, the output manager closes it and searches again.
 */
#pragma once

#include "display/display.h"
#include "display/pacing/pacer.h"
#include "display/scaling/scaler.h"

struct output;

struct output_ops {
	/* Shows the back buffer, now or at a flip to come. False if it was refused. */
	bool (*show)(struct output *output, const struct damage *damage);

	/* Handles what `event_fd` has, or without one, what has happened since the last frame. */
	void (*dispatch)(struct output *output);

	/*
	 * Whether the monitor has gone or is another. To `probe` it is slow, and may make it
	 * flicker. This runs in a background job: it reads only what is fixed while the output
	 * is open.
	 */
	bool (*has_changed)(const struct output *output, bool probe);

	/* Makes a window wide or tall, as the picture is. */
	void (*take_shape)(struct output *output, struct point picture);

	/* Stops the signal, so that the monitor sleeps. Slow. Only `close` may follow. */
	void (*switch_off)(struct output *output);

	void (*close)(struct output *output);
};

struct output {
	const struct output_ops *ops; /* only `close` is never NULL */
	char name[96];
	struct point aspect; /* 0:0 for square pixels */
	int rotate;          /* degrees clockwise that make a picture upright on its panel */
	struct refresh refresh;
	bool fallback; /* not what was asked for, or a last resort: a better one may turn up */
	int event_fd;  /* -1 for none */

	struct surface buffers[SCALER_MAX_BUFFERS];
	int back;
	bool needs_repaint; /* the buffers are new, or hold something other than what was drawn */

	bool flip_pending;
	int64_t flip_ns;
	bool closed;      /* by the user */
	bool needs_reset; /* it stopped working: closing it switches the output off */
};

/* What a search found, besides its output. */
struct search_result {
	struct error error; /* why there is no output */
	struct error unmet; /* which settings the output does not meet, or "" */
	bool saw_outputs;   /* some KMS card has connectors, with a monitor or not */
	bool saw_framebuffer;
	bool master_is_held; /* of some card with connectors */
	bool had_monitor; /* KMS has driven one that it could sense, now or in an earlier search */
};

struct output *kms_open(const struct display_options *options, struct search_result *result);

/* Passes over the framebuffers that KMS drivers emulate, if `saw_outputs` is set. */
struct output *fbdev_open(const struct display_options *options, struct search_result *result);

struct output *window_open(const struct display_options *options, struct error *error);

/* The best of KMS and fbdev that the options allow. Slow. Of the result, set `had_monitor`. */
struct output *output_search(const struct display_options *options, struct search_result *result);

bool output_has_desktop(void);

/* Whether the options come to a window, here. */
bool output_wants_window(const struct display_options *options);

bool output_names_framebuffer(const char *device);

/* What to do about a device that could not be opened with this errno. */
const char *output_open_remedy(int cause);

/* 4:3 for the modes of television and arcade tubes, whose pixels are not square; else 0:0. */
struct point output_guess_aspect(int width, int height);

/* Adds a setting to those that the output does not meet. */
void output_note_unmet(struct error *unmet, const char *setting, const char *value);
