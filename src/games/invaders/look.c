/* Classic Invaders as the simulated player sees it, and as `make playtest` measures it. */
#include "bombs.h"
#include "player.h"
#include "rules.h"
#include "saucer.h"
#include "shields.h"
#include "ship.h"
#include "swarm.h"

enum {
	SAUCER_TAG = SWARM_SIZE,
	SAUCER_APPEAL = 60 * PIXEL,
};

static void look_at_swarm(const struct invaders *game, struct sight *sight)
{
	const struct course *course = &game->swarm.course;
	int speed = invaders_swarm_speed(game);
	struct point velocity = {course->heading * speed, 0};

	if (course->leg != LEG_MARCHING)
		velocity = (struct point){0, speed};
	for (int column = 0; column < COLUMNS; column++) {
		int row = invaders_swarm_lowest_row(&game->swarm, column);
		struct seen invader = {row * COLUMNS + column, invader_centre(course, row, column),
		                       velocity, .reach = {INVADER_WIDTH * PIXEL / 2, 0}};

		if (row >= 0 && invader.at.y > 0)
			sight_add_target(sight, invader);
	}
}

static void look(const void *state, void *memory)
{
	const struct invaders *game = state;
	struct sight *sight = memory;
	struct seen saucer = {SAUCER_TAG,
	                      saucer_centre(&game->saucer),
	                      {game->saucer.heading * SAUCER_SPEED, 0},
	                      {SAUCER_WIDTH * PIXEL / 2, 0},
	                      .appeal = SAUCER_APPEAL};

	sight->width = FIELD_WIDTH * PIXEL;
	sight->ship_y = SHIP_Y * PIXEL;
	sight->ship_speed = SHIP_SPEED;
	sight->shot_speed = SHOT_SPEED;
	sight->most_shots = 1;
	sight->ships[0] = (struct seen_ship){ship_is_alive(&game->ship), game->ship.x,
	                                     .shots = game->shot.flying};

	for (int i = 0; i < SHIELD_COUNT; i++)
		invaders_sight_add_shield(sight, invaders_shield_body(game, i));
	look_at_swarm(game, sight);
	if (game->saucer.heading != 0)
		sight_add_target(sight, saucer);
	/* A bomb falls straight, so its x tells it from the others. */
	for (int i = 0; i < game->bomb_count; i++)
		sight_add_threat(sight, (struct seen){game->bombs[i].x + game->wave,
		                                      game->bombs[i],
		                                      {0, invaders_bombs_speed(game)},
		                                      .reach = {0, MISSILE_HEIGHT * PIXEL / 2}});
}

static struct game_probe probe(const void *state, int seat)
{
	const struct invaders *game = state;
	bool alive = ship_is_alive(&game->ship);

	(void)seat;
	return (struct game_probe){
		.x = game->ship.x / PIXEL,
		.in_control = alive,
		.vulnerable = alive && game->ship.protected_ticks == 0,
		.threatened = game->bomb_count > 0,
		.dying = !alive,
		.measures = {game->bomb_count > 0},
	};
}

const struct game_player invaders_classic_player = {
	.sight_size = sizeof(struct sight),
	.look = look,
	.memory_size = sizeof(struct player_memory),
	.decide = invaders_decide,
	.probe = probe,
	.measures = {"A bomb is on the screen"},
};
