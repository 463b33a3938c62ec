/* The owner's own screens: the PNGs in a theme's slides/, each fitted to both layouts. */
#pragma once

#include "cabinet/artwork.h"
#include "folder.h"
#include "os/job.h"

#define SLIDES_FOLDER "slides"

/* Lists the slides of a theme that has a folder, in their order. It opens none of them. */
void slides_find(struct theme *theme);

/* Whether slides_find() answers for this path within a theme, as a slide or as a fault. */
bool slides_has_name(const char *name);

struct path slide_path(const struct theme *theme, int index);

/* A large one takes seconds. It gives up if `job`, which may be NULL, is cancelled. */
bool slide_load(struct slide *slide, const char *path, const struct job *job, struct error *error);

/* Reads each slide that was found, and adds a problem for each bad one. */
void slides_check(struct theme *theme);
