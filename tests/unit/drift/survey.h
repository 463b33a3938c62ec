/*
 * A second opinion on a level. It reads the pictures' alpha and searches pixel by pixel, with none
 * of the game's grid, the fit map or the mask module.
 */
#pragma once

#include "games/drift/level.h"

#define SURVEY_MARGIN 2
#define SURVEY_UNREACHED INT32_MAX

struct survey {
	/* Centres at which the orb is within the margin of a wall, a rock or a rock's sweep. */
	bool blocked[DRIFT_HEIGHT][DRIFT_WIDTH];
	int32_t milli_pixels[DRIFT_HEIGHT][DRIFT_WIDTH];
};

void survey_level(struct survey *survey, const struct drift_level *level);

/* Fills in the length of the shortest way to each centre, in eight directions. */
void survey_search(struct survey *survey, struct point from);
