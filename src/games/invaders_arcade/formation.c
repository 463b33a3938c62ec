/* The formation: where each alien's place is, and how the whole marches and drops. */
#include <string.h>

#include "aliens.h"

enum {
	HOME_Y = 16 * PIXEL,
	SIDE_MARGIN = 10 * PIXEL,
	DROP_SPEED = 40 * PIXEL_A_SECOND,
	FIRST_BOMB_TICKS = 2 * SECOND,
	FIRST_DIVE_TICKS = 3 * SECOND,
};

/* An alien's place in its wave's rows, and the distance between neighbours. */
struct slot {
	int row, column, columns;
	struct point pitch;
	int tick;
};

static struct point in_block(struct slot slot)
{
	return (struct point){(2 * slot.column + 1 - slot.columns) * slot.pitch.x / 2,
	                      slot.row * slot.pitch.y};
}

static struct point in_wings(struct slot slot)
{
	struct point at = in_block(slot);
	int span = slot.columns / 2;
	int beat = invaders_arcade_sine(angle_at(slot.tick, 4 * SECOND), slot.pitch.y / 4);

	at.y += span * slot.pitch.y * 5 / 8 -
	        abs(slot.column - span) * (slot.pitch.y * 3 / 8 + beat);
	return at;
}

static struct point on_ring(struct slot slot, struct point radius, int period, int heading)
{
	int angle = slot.column * TURN / slot.columns + heading * angle_at(slot.tick, period);

	return (struct point){invaders_arcade_sine(angle + TURN / 4, radius.x),
	                      invaders_arcade_sine(angle, radius.y)};
}

static struct point in_wheel(struct slot slot)
{
	struct point radius = {slot.row * slot.pitch.x * 3 / 2, slot.row * slot.pitch.y * 5 / 4};
	struct point at = on_ring(slot, radius, 16 * SECOND, slot.row % 2 ? 1 : -1);

	return (struct point){at.x, at.y + slot.pitch.y * 5 / 2};
}

static struct point in_shuttle(struct slot slot)
{
	struct point at = in_block(slot);
	int slide = invaders_arcade_sine(angle_at(slot.tick, 5 * SECOND), slot.pitch.x * 3 / 4);

	return (struct point){at.x + (slot.row % 2 ? slide : -slide), at.y * 5 / 4};
}

static struct point in_pulse(struct slot slot)
{
	struct point at = in_block(slot);
	int middle = 2 * slot.pitch.y;
	int permille = 900 + invaders_arcade_sine(angle_at(slot.tick, 3 * SECOND), 110);

	return (struct point){at.x * permille / 1000, middle + (at.y - middle) * permille / 1000};
}

static struct point in_gears(struct slot slot)
{
	int side = slot.row < 2 ? -1 : 1;
	int radius = slot.row % 2 ? 36 * PIXEL : 12 * PIXEL;
	struct point at = on_ring(slot, (struct point){radius, radius}, 10 * SECOND, side);

	return (struct point){at.x + side * slot.pitch.x * 5 / 2, at.y + 36 * PIXEL};
}

/* Nose to tail round a figure of eight. */
static struct point in_serpent(struct slot slot)
{
	int angle = angle_at(slot.tick, 18 * SECOND) - slot.column * TURN / (slot.columns + 2);

	return (struct point){invaders_arcade_sine(angle, slot.pitch.x * 9 / 2),
	                      2 * slot.pitch.y + invaders_arcade_sine(2 * angle, 2 * slot.pitch.y)};
}

static struct point in_ripple(struct slot slot)
{
	struct point at = in_block(slot);
	int angle = angle_at(slot.tick, 3 * SECOND) + slot.column * TURN / 8;

	at.y += slot.pitch.y * 3 / 4 + invaders_arcade_sine(angle, slot.pitch.y * 3 / 4);
	return at;
}

struct point invaders_arcade_place_of(const struct invaders_arcade *game, const struct alien *alien)
{
	static struct point (*const shapes[])(struct slot) = {
		[SHAPE_BLOCK] = in_block,     [SHAPE_WINGS] = in_wings,   [SHAPE_WHEEL] = in_wheel,
		[SHAPE_SHUTTLE] = in_shuttle, [SHAPE_PULSE] = in_pulse,   [SHAPE_GEARS] = in_gears,
		[SHAPE_SERPENT] = in_serpent, [SHAPE_RIPPLE] = in_ripple,
	};
	/* A campaign's swarms are wider. In portrait they lose their outer columns instead. */
	static const struct point pitches[][LAYOUT_COUNT] = {{{24, 16}, {20, 22}},
	                                                     {{22, 16}, {21, 22}}};
	const struct wave *wave = invaders_arcade_wave(game);
	struct slot slot = {alien->row, alien->column, (int)strlen(wave->rows[alien->row]),
	                    units_of(pitches[game->campaign.on][game->layout]), game->wave_ticks};

	if (game->campaign.on && wave->shape == SHAPE_SERPENT) /* so that it has room to march */
		slot.pitch.x = game->width / 15;
	return point_add(game->formation.at, shapes[wave->shape](slot));
}

void invaders_arcade_reset_formation(struct invaders_arcade *game)
{
	game->formation = (struct formation){
		.at = {game->width / 2, upright(game, HOME_Y)},
		.heading = rng_chance(&game->rng, 50) ? 1 : -1,
		/* A campaign's swarm takes longer to come in. */
		.bomb_ticks = FIRST_BOMB_TICKS + (game->campaign.on ? SECOND / 2 : 0),
		.dive_ticks = FIRST_DIVE_TICKS,
	};
}

static bool is_at_side(const struct invaders_arcade *game)
{
	for (int i = 0; i < MAX_ALIENS; i++) {
		const struct alien *alien = &game->aliens[i];

		if (alien->flight == FLIGHT_NONE || alien->flight == FLIGHT_SINKING)
			continue;

		int x = invaders_arcade_place_of(game, alien).x;

		if ((game->formation.heading > 0 ? game->width - x : x) <= SIDE_MARGIN)
			return true;
	}
	return false;
}

/* It comes down at a set rate however wide it is, but only in steps, as it turns. */
void invaders_arcade_move_formation(struct invaders_arcade *game)
{
	struct formation *formation = &game->formation;
	struct pace pace = invaders_arcade_pace(game);
	int losses = min_int(game->wave_kills, game->wave_size);
	int drop = min_int(formation->drop_left, upright(game, DROP_SPEED));

	formation->at.x += formation->heading *
	                   (pace.march_speed + pace.march_speed * losses / game->wave_size);
	formation->at.y += drop;
	formation->drop_left -= drop;
	if (game->ceasefire_ticks == 0)
		formation->drop_due += pace.sink_speed;
	if (is_at_side(game)) {
		formation->heading = -formation->heading;
		formation->drop_left += formation->drop_due;
		formation->drop_due = 0;
	}
}
