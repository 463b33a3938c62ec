#include "swarm.h"

#include "bombs.h"
#include "shields.h"
#include "ship.h"

enum {
	HOME_X = 50 * PIXEL,
	HOME_Y = 10 * PIXEL,
	FLY_IN = 100 * PIXEL,
	SIDE_MARGIN = 5 * PIXEL,
	BOMB_BAY = 5 * PIXEL,
	LEAST_RELOAD_TICKS = SECOND,
	MOST_RELOAD_TICKS = 5 * SECOND,
};

void invaders_swarm_spawn(struct invaders *game)
{
	struct swarm *swarm = &game->swarm;

	swarm->course = (struct course){
		.at = {HOME_X, HOME_Y - FLY_IN},
		.leg = LEG_FLYING_IN,
		.heading = 1,
		.stop_y = HOME_Y,
	};
	swarm->age_ticks = 0;
	swarm->alive = SWARM_SIZE;
	for (int row = 0; row < ROWS; row++) {
		for (int column = 0; column < COLUMNS; column++) {
			int wait = rng_range(&game->rng, 0, MOST_RELOAD_TICKS);

			swarm->all[row][column] = (struct invader){true, wait};
		}
	}
}

int invaders_swarm_speed(const struct invaders *game)
{
	const struct tuning *tuning = invaders_tuning(game);
	int when_full = (tuning->speed + tuning->speed_per_wave * game->wave) * PIXEL_A_SECOND;

	return when_full / SWARM_SIZE * (2 * SWARM_SIZE - game->swarm.alive);
}

struct rect invaders_swarm_extent(const struct swarm *swarm)
{
	struct point first = {COLUMNS, ROWS};
	struct point last = {0, 0};

	for (int row = 0; row < ROWS; row++) {
		for (int column = 0; column < COLUMNS; column++) {
			if (!swarm->all[row][column].alive)
				continue;
			first = (struct point){min_int(first.x, column), min_int(first.y, row)};
			last = (struct point){max_int(last.x, column), row};
		}
	}
	return (struct rect){
		.x = first.x * INVADER_SPACING * PIXEL - INVADER_WIDTH * PIXEL / 2,
		.y = first.y * INVADER_SPACING * PIXEL - INVADER_HEIGHT * PIXEL / 2,
		.width = ((last.x - first.x) * INVADER_SPACING + INVADER_WIDTH) * PIXEL,
		.height = ((last.y - first.y) * INVADER_SPACING + INVADER_HEIGHT) * PIXEL,
	};
}

int invaders_swarm_lowest_row(const struct swarm *swarm, int column)
{
	int row = ROWS - 1;

	while (row >= 0 && !swarm->all[row][column].alive)
		row--;
	return row;
}

bool invaders_swarm_has_landed(const struct swarm *swarm)
{
	struct rect extent = invaders_swarm_extent(swarm);

	return swarm->course.at.y + extent.y + extent.height > (SHIP_Y + SHIP_HEIGHT / 2) * PIXEL;
}

static int march(struct course *course, struct rect extent, int wave, int distance)
{
	int left = course->at.x + extent.x;
	int gap = course->heading > 0 ? FIELD_WIDTH * PIXEL - left - extent.width : left;
	int step = clamp_int(gap - SIDE_MARGIN, 0, distance);

	course->at.x += course->heading * step;
	if (gap - step <= SIDE_MARGIN) {
		course->leg = LEG_DROPPING;
		course->stop_y = course->at.y + wave * PIXEL;
	}
	return step;
}

static int descend(struct course *course, int distance)
{
	int step = min_int(course->stop_y - course->at.y, distance);

	course->at.y += step;
	if (course->at.y == course->stop_y) {
		if (course->leg == LEG_DROPPING)
			course->heading = -course->heading;
		course->leg = LEG_MARCHING;
	}
	return step;
}

int invaders_course_advance(struct course *course, struct rect extent, int wave, int distance)
{
	if (course->leg == LEG_MARCHING)
		return march(course, extent, wave, distance);
	return descend(course, distance);
}

static struct body invader_body(const struct arena *arena, int row, int column)
{
	const struct swarm *swarm = &arena->game->swarm;
	const struct mask *frames = arena->masks->of[SPRITE_RANK_0 + rank_of_row(row)];

	return body_at(&frames[swarm_frame(swarm)], invader_centre(&swarm->course, row, column));
}

static void crush_shields(struct arena *arena)
{
	for (int row = 0; row < ROWS; row++) {
		if (!bodies_share_rows(invader_body(arena, row, 0),
		                       invaders_shield_body(arena->game, 0)))
			continue;
		for (int column = 0; column < COLUMNS; column++)
			if (arena->game->swarm.all[row][column].alive)
				invaders_shields_crush(arena, invader_body(arena, row, column));
	}
}

/* A tick's move stops at the end of a leg, so each corner of the course is seen on screen. */
void invaders_swarm_move(struct arena *arena)
{
	struct invaders *game = arena->game;
	struct swarm *swarm = &game->swarm;
	enum leg leg = swarm->course.leg;

	for (int left = invaders_swarm_speed(game);
	     left > 0 && swarm->alive > 0 && swarm->course.leg == leg; left -= PIXEL) {
		invaders_course_advance(&swarm->course, invaders_swarm_extent(swarm), game->wave,
		                        min_int(left, PIXEL));
		crush_shields(arena);
		invaders_shot_strike(arena);
		invaders_ship_meet_swarm(arena);
	}
}

void invaders_swarm_fire(struct arena *arena)
{
	struct invaders *game = arena->game;
	struct swarm *swarm = &game->swarm;
	const struct tuning *tuning = invaders_tuning(game);
	int chance = min_int(tuning->chance + tuning->chance_per_wave * game->wave, 100);

	for (int row = 0; row < ROWS; row++) {
		for (int column = 0; column < COLUMNS; column++) {
			struct invader *invader = &swarm->all[row][column];

			if (!invader->alive || --invader->reload_ticks > 0)
				continue;
			invader->reload_ticks =
				rng_range(&game->rng, LEAST_RELOAD_TICKS, MOST_RELOAD_TICKS);
			if (row == invaders_swarm_lowest_row(swarm, column) &&
			    rng_chance(&game->rng, chance)) {
				struct point at = invader_centre(&swarm->course, row, column);

				invaders_bombs_drop(arena, (struct point){at.x, at.y + BOMB_BAY});
			}
		}
	}
}

bool invaders_swarm_take_hit(struct arena *arena, struct body body)
{
	struct swarm *swarm = &arena->game->swarm;

	for (int row = ROWS - 1; row >= 0; row--) {
		struct body leftmost = invader_body(arena, row, 0);

		if (!bodies_share_rows(leftmost, body) || !body_in_field(leftmost))
			continue;
		for (int column = 0; column < COLUMNS; column++) {
			if (!swarm->all[row][column].alive ||
			    !bodies_touch(invader_body(arena, row, column), body))
				continue;
			swarm->all[row][column].alive = false;
			swarm->alive--;
			invaders_award(arena, EVENT_INVADER_KILLED,
			               invader_centre(&swarm->course, row, column),
			               rank_points(rank_of_row(row)));
			return true;
		}
	}
	return false;
}
