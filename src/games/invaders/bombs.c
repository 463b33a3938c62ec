#include "bombs.h"

#include "shields.h"
#include "ship.h"

static struct body bomb_body(const struct arena *arena, struct point at)
{
	return body_at(arena->masks->of[SPRITE_BOMB], at);
}

static bool is_stopped(struct arena *arena, struct point at)
{
	return invaders_shields_take_hit(arena, bomb_body(arena, at)) ||
	       invaders_ship_stops_bomb(arena, at);
}

/* Returns whether the bomb is still there afterwards. */
static bool fall(struct arena *arena, struct point *at)
{
	for (int left = invaders_bombs_speed(arena->game); left > 0; left -= PIXEL) {
		at->y += min_int(left, PIXEL);
		if (!body_in_field(bomb_body(arena, *at))) {
			arena_emit(arena, EVENT_BOMB_LANDED,
			           (struct point){at->x, FIELD_HEIGHT * PIXEL}, 0);
			return false;
		}
		if (is_stopped(arena, *at))
			return false;
	}
	return true;
}

int invaders_bombs_speed(const struct invaders *game)
{
	return invaders_tuning(game)->bomb_speed * PIXEL_A_SECOND;
}

void invaders_bombs_drop(struct arena *arena, struct point at)
{
	struct invaders *game = arena->game;

	if (!body_in_field(bomb_body(arena, at)) || game->bomb_count == MAX_BOMBS)
		return;
	arena_emit(arena, EVENT_BOMB_DROPPED, at, 0);
	if (!is_stopped(arena, at))
		game->bombs[game->bomb_count++] = at;
}

void invaders_bombs_fall(struct arena *arena)
{
	struct invaders *game = arena->game;
	int kept = 0;

	for (int i = 0; i < game->bomb_count; i++)
		if (fall(arena, &game->bombs[i]))
			game->bombs[kept++] = game->bombs[i];
	game->bomb_count = kept;
}

void invaders_bombs_meet_ship(struct arena *arena)
{
	struct invaders *game = arena->game;
	int kept = 0;

	for (int i = 0; i < game->bomb_count; i++)
		if (!invaders_ship_stops_bomb(arena, game->bombs[i]))
			game->bombs[kept++] = game->bombs[i];
	game->bomb_count = kept;
}
