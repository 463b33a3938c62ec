/* The fifty invaders. They have one position between them, so their rows cannot part. */
#pragma once

#include "rules.h"

static inline int rank_of_row(int row)
{
	return ROWS - 1 - row;
}

static inline int rank_points(int rank)
{
	return rank + 1;
}

static inline struct point invader_centre(const struct course *course, int row, int column)
{
	return (struct point){course->at.x + column * INVADER_SPACING * PIXEL,
	                      course->at.y + row * INVADER_SPACING * PIXEL};
}

static inline int swarm_frame(const struct swarm *swarm)
{
	return swarm->age_ticks / FRAME_TICKS % 2;
}

/* A full swarm, about to fly in. */
void invaders_swarm_spawn(struct invaders *game);

/* In units a tick. */
int invaders_swarm_speed(const struct invaders *game);

/* The box of the living, of whom there must be one, in units from the course's position. */
struct rect invaders_swarm_extent(const struct swarm *swarm);

/* The row of a column's lowest living invader, or -1. */
int invaders_swarm_lowest_row(const struct swarm *swarm, int column);

bool invaders_swarm_has_landed(const struct swarm *swarm);

/* Goes `distance` units, or to the end of the present leg if nearer. Returns how far it went. */
int invaders_course_advance(struct course *course, struct rect extent, int wave, int distance);

void invaders_swarm_move(struct arena *arena);
void invaders_swarm_fire(struct arena *arena);

/* Whether `body` touches an invader in the field. The lowest that it touches dies and scores. */
bool invaders_swarm_take_hit(struct arena *arena, struct body body);
