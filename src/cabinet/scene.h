/* A game as it is seen: the field, with the scores above it and the lives and level below. */
#pragma once

#include "coinop/gfx/canvas.h"
#include "replay/ghost.h"

struct scene {
	const struct play *plays[SEAT_COUNT]; /* the second is NULL for one player */
	int turn;
	int64_t score_to_beat;
	uint64_t tick;
	bool is_entry;                           /* the score to beat is a tournament's leader's */
	const int64_t *first_scores[SEAT_COUNT]; /* after a continue, those that count; else NULL */
	const struct ghost *ghost;               /* of the play whose turn it is; may be NULL */
};

/* Over a sky that is already drawn. */
void scene_draw(const struct scene *scene, struct canvas *canvas);

/* Of a play that is over: "GAME OVER", or something better. */
const char *scene_outcome(const struct play *play);

/* The whole picture of one play, away from any cabinet. */
void scene_draw_alone(const struct play *play, struct canvas *canvas);
