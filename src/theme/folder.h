/* A theme's folder, and the problems found in it. One serves any number of loads. */
#pragma once

#include <stdio.h>

#include "art/load.h"
#include "cabinet/artwork.h"
#include "catalogue.h"
#include "os/path.h"

#define THEME_MAX_PROBLEMS 32
#define THEME_MAX_TOLD 512
#define THEME_MAX_NAMESAKES 8

/* Set the first two members and zero the rest. */
struct theme {
	const char *folder; /* NULL for the built-in art alone */
	bool forgiving;     /* problems are only warnings, and theme_is_valid() passes */
	int problem_count;
	bool surveyed;                             /* the folder itself has been looked at */
	bool unusable;                             /* and could not be opened */
	struct error problems[THEME_MAX_PROBLEMS]; /* the first of those counted */
	uint64_t problem_hashes[THEME_MAX_TOLD];   /* a file that modes share is one problem */
	FILE *listing;               /* if set, problems are printed here and not logged */
	struct error first_misnamed; /* of the files that replace nothing; not counted as a fault */
	int slide_count;
	char slides[SLIDES_MAX][sizeof("slides/") + NAME_MAX]; /* paths within the folder */
};

/* Whether there is a folder to look in. One that cannot be opened is a problem. */
bool theme_has_folder(struct theme *theme);

/* Counts a fault, and tells of it. */
void theme_add_problem(struct theme *theme, const struct error *problem);

void theme_add_closed_folder(struct theme *theme, const char *path, int cause);

/* The fault of a second file for an item, which `used` replaces already. */
void theme_add_namesake(struct theme *theme, const struct item *item, const char *path,
                        const char *used);

struct theme_files {
	int count;
	struct path paths[THEME_MAX_NAMESAKES];
};

/*
 * The files that have the item's name, in any letter case. Names in lower case come first, and then
 * they go by extension.
 */
void theme_find(struct theme *theme, const struct item *item, struct theme_files *files);

/* Prints a line of the listing. */
void theme_list(const struct theme *theme, const struct error *line);

/* After the last load. A forgiving theme is always valid. */
bool theme_is_valid(const struct theme *theme, struct error *error);

/* Pictures from the folder where it has good ones, and else built in. NULL is the built-in art. */
struct art_source theme_art(struct theme *theme);
