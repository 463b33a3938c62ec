/* What the aliens and bosses drop. */
#pragma once

#include "state.h"

enum {
	BOMB_REACH = 3 * PIXEL, /* from its middle */
	LANCE_WARNING_TICKS = 50,
	LANCE_SPEED = 420 * PIXEL_A_SECOND,
	WAVY_REACH = 6 * PIXEL, /* to either side */
	FLAME_TICKS = 70,
};

_Static_assert(SPRITE_FLAME - SPRITE_BOMB_PLAIN == BOMB_FLAME - BOMB_PLAIN, "in the same order");

static inline enum invaders_sprite bomb_sprite(enum bomb_kind kind)
{
	return (enum invaders_sprite)(SPRITE_BOMB_PLAIN + (int)kind - BOMB_PLAIN);
}

static inline int bomb_frame(const struct bomb *bomb)
{
	return bomb->age_ticks / 4 % BOMB_FRAMES;
}

/* A lance first shows the line that it will take, and is harmless meanwhile. */
static inline bool bomb_is_warning(const struct bomb *bomb)
{
	return bomb->kind == BOMB_LANCE && bomb->age_ticks < LANCE_WARNING_TICKS;
}

static inline struct body bomb_body(const struct arena *arena, const struct bomb *bomb)
{
	return sprite_body(arena, bomb_sprite(bomb->kind), bomb_frame(bomb), bomb->at);
}

/* More than one make a fan. */
void invaders_arcade_drop_bombs(struct arena *arena, enum bomb_kind kind, struct point at,
                                int count);

void invaders_arcade_move_bombs(struct arena *arena);
void invaders_arcade_burst_bomb(struct arena *arena, struct bomb *bomb);

/* For when it is a ship that has moved. */
void invaders_arcade_bombs_meet_ships(struct arena *arena);

void invaders_arcade_clear_bombs(struct arena *arena);
