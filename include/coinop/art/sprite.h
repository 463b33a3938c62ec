/*
 * A sprite is a strip of frames with a mask for each; a pixel is solid when its alpha is at least
 * half. Sprites come from the embedded assets, or from a theme folder that has a file of the same
 * name. All are loaded before the first frame.
 */
#pragma once

#include <stdio.h>

#include "coinop/art/runs.h"
#include "coinop/base/error.h"
#include "coinop/model/sprite_spec.h"

struct indexed_strip;
struct mask;

struct sprite {
	int width, height; /* of one frame */
	int frames;
	uint32_t *pixels;               /* 0xAARRGGBB; the whole strip, width * frames to a row */
	struct mask *masks;             /* one a frame */
	const struct sprite *extension; /* a font's second strip, else NULL */
	struct sprite_runs *runs;       /* NULL in one that is put together by hand */
	struct indexed_strip *indexed;  /* in place of `pixels`, in a strip of 1 MiB or more */
};

struct sprite_frame {
	const uint32_t *pixels;
	int pitch; /* in pixels */
};

/* For any sprite. An indexed one has room for one frame, which lasts until the next call. */
struct sprite_frame sprite_frame(const struct sprite *sprite, int frame);

/* Whether its masks and runs were made from its pixels, which then must not change. */
static inline bool sprite_is_loaded(const struct sprite *sprite)
{
	const struct sprite_runs *runs = sprite->runs;

	return runs && runs->pixels == sprite->pixels && runs->width == sprite->width &&
	       runs->height == sprite->height && runs->frames == sprite->frames;
}

#define THEME_MAX_PROBLEMS 32
#define THEME_MAX_TOLD 512

/* Set the first two members and zero the rest. One theme serves any number of loads. */
struct theme {
	const char *folder; /* NULL for the built-in art alone */
	bool forgiving;     /* a bad file is logged and counted, and the built-in one is used */
	int problem_count;
	struct error first_problem;
	bool surveyed;   /* the folder itself has been looked at */
	bool unusable;   /* and could not be opened */
	bool keep_going; /* a bad file is logged, and theme_is_valid() fails in place of the load */
	struct error problems[THEME_MAX_PROBLEMS]; /* the first of those counted */
	uint64_t problem_hashes[THEME_MAX_TOLD];   /* a file that modes share is one problem */
	FILE *listing;               /* if set, problems are printed here and not logged */
	struct error first_misnamed; /* of the files that replace nothing; not counted as a fault */
};

/* Whether there is a folder to look in. One that cannot be opened is a problem. */
bool theme_has_folder(struct theme *theme);

/* Counts a fault, and tells of it. */
void theme_add_problem(struct theme *theme, const struct error *problem);

/* Prints a line of the listing. */
void theme_list(const struct theme *theme, const struct error *line);

/* After the last load. A forgiving theme is always valid. */
bool theme_is_valid(const struct theme *theme, struct error *error);

/* An array with a sprite for each spec. A NULL theme is the built-in art. */
struct sprite *sprites_load(const struct sprite_spec *specs, int count, struct theme *theme,
                            struct error *error);

/* Accepts NULL. */
void sprites_destroy(struct sprite *sprites, int count);
