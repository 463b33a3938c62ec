/* Where aliens come from, and the curves that bring them in. */
#include <string.h>

#include "aliens.h"

enum {
	ENTRY_GAP_TICKS = 6,
	SQUAD_DELAY_TICKS = 80,
	SQUAD_GAP_TICKS = 170,
	MOTH_GAP_TICKS = 16,
	RESERVES_AT_PERCENT = 25, /* of a wave that is left */
	FRY_SPEED = 34 * PIXEL_A_SECOND,
	FRY_HOP = 50 * PIXEL_A_SECOND,
};

/* In percent of the field, for those who come from the left. An entry ends at the alien's place. */
static const struct point entries[][CURVE_POINTS] = {
	{{20, -6}, {25, 60}, {110, 75}},  {{-5, 55}, {80, 70}, {70, -10}},
	{{48, -6}, {48, 100}, {-35, 40}}, {{-5, 5}, {125, 20}, {55, 95}},
	{{-5, 62}, {30, -30}, {60, 85}},
};

static const struct point passes[][CURVE_POINTS] = {
	{{-5, 10}, {30, 80}, {70, 80}, {105, 10}},
	{{-5, 60}, {150, -10}, {-50, -10}, {105, 60}},
	{{10, -6}, {150, 90}, {-50, 90}, {90, -6}},
	{{-5, 25}, {45, 130}, {55, -55}, {105, 45}},
};

static void lay_curve(const struct invaders_arcade *game, struct alien *alien,
                      const struct point *percent, bool mirrored)
{
	for (int i = 0; i < CURVE_POINTS; i++) {
		int x = game->width / 100 * percent[i].x;

		alien->curve[i] = (struct point){mirrored ? game->width - x : x,
		                                 game->ground / 100 * percent[i].y};
	}
	alien->at = alien->curve[0];
}

static void post_guards(struct invaders_arcade *game)
{
	for (int i = 0; i < game->wave_size; i++) {
		const struct alien *overlord = &game->aliens[i];

		for (int j = 0; overlord->species == SPECIES_OVERLORD && j < game->wave_size; j++) {
			struct alien *alien = &game->aliens[j];

			if (alien->row == overlord->row &&
			    abs(alien->column - overlord->column) == 1)
				alien->guard = i + 1;
		}
	}
}

/* A row of ten or eleven would leave no room to march in portrait. Longer ones are rings. */
static bool is_cropped(const struct invaders_arcade *game, int column, int columns)
{
	return game->campaign.on && game->layout == LAYOUT_PORTRAIT &&
	       (columns == 10 || columns == 11) && column % (columns - 1) == 0;
}

/* Whoever is still alive keeps their place. */
static void fill_places(struct invaders_arcade *game)
{
	const struct wave *wave = invaders_arcade_wave(game);
	int queued[2] = {0, 0};

	game->wave_size = 0;
	for (int row = 0; row < WAVE_MAX_ROWS && wave->rows[row]; row++) {
		int columns = (int)strlen(wave->rows[row]);

		for (int column = 0; column < columns; column++) {
			struct alien alien = {FLIGHT_WAITING,
			                      invaders_arcade_species_at(game, row, column),
			                      .row = row, .column = column};
			bool mirrored = column < columns / 2;

			if (alien.species == SPECIES_COUNT || is_cropped(game, column, columns))
				continue;
			if (wave->kind == WAVE_BONUS) {
				lay_curve(game, &alien, passes[row], (row + laps_done(game)) % 2);
				alien.ticks = -SQUAD_DELAY_TICKS - row * SQUAD_GAP_TICKS -
				              column * MOTH_GAP_TICKS;
			} else {
				lay_curve(game, &alien,
				          entries[(game->wave - 1 + game->reserves) %
				                  ARRAY_LEN(entries)],
				          mirrored);
				alien.ticks = -ENTRY_GAP_TICKS * ++queued[mirrored];
			}
			if (game->aliens[game->wave_size].flight == FLIGHT_NONE)
				game->aliens[game->wave_size] = alien;
			game->wave_size++;
		}
	}
	post_guards(game);
}

void invaders_arcade_spawn_aliens(struct invaders_arcade *game)
{
	const struct wave *wave = invaders_arcade_wave(game);

	memset(game->aliens, 0, sizeof(game->aliens));
	game->reserves = wave->kind == WAVE_SWARM ? max_int(wave->reserves, game->seats - 1) : 0;
	fill_places(game);
}

void invaders_arcade_call_reserves(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;
	int left = game->wave_size - game->wave_kills;

	if (game->reserves == 0 || left * 100 > game->wave_size * RESERVES_AT_PERCENT)
		return;
	game->reserves--;
	game->wave_kills = 0;
	invaders_arcade_regroup(game);
	fill_places(game);
	arena_emit(arena, EVENT_REINFORCED, game->formation.at, 0);
}

void invaders_arcade_spawn_fry(struct invaders_arcade *game, struct point at)
{
	int heading = -1;

	for (int i = game->wave_size; i < MAX_ALIENS && heading <= 1; i++) {
		if (game->aliens[i].flight != FLIGHT_NONE)
			continue;
		game->aliens[i] = (struct alien){
			.flight = FLIGHT_SINKING,
			.species = SPECIES_FRY,
			.at = {at.x + heading * 7 * PIXEL, at.y},
			.velocity = {heading * FRY_SPEED, -FRY_HOP},
		};
		heading += 2;
	}
}
