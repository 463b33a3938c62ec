/* Whole games, by the autopilot, by nobody and by random buttons. */
#include "arena.h"
#include "coinop/gfx/palette.h"
#include "games/drift/autopilot.h"
#include "games/drift/view.h"
#include "support/unit.h"

#define MINUTE_TICKS 3600

static struct arena arena;
static struct drift *const game = &arena.game;
static struct drift_view view;
static struct canvas canvas;

static void play_by_autopilot(void)
{
	struct drift_pilot pilot = {0};

	for (int tick = 0; !drift_status(game).over; tick++) {
		uint8_t controls = game_drift.autopilot(&pilot, game, arena.masks);

		assert_in_range(controls, 0, CONTROL_ALL);
		assert_in_range(tick, 0, 15 * MINUTE_TICKS);
		arena_run(&arena, controls, 1);
	}
}

static void draw(void)
{
	canvas_clear(&canvas, COLOR_BLACK);
	canvas_clip(&canvas, GAME_AREA);
	game_drift.draw(&canvas, &arena_kit.art, game, &view);
}

TEST(the_autopilot_clears_two_levels_grazes_and_loses_in_the_end)
{
	for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
		for (uint64_t seed = 1; seed <= 10; seed++) {
			arena_start(&arena, seed, (enum difficulty)difficulty);
			play_by_autopilot();
			assert_true(game->level.number >= 3);
			assert_true(arena.seen[DRIFT_EVENT_GRAZE] >= 10);
			assert_int_equal(game->lives, 0);
		}
	}
}

/* The hash follows the rules, the masks and the autopilot. New rules need a new rules_version. */
TEST(a_game_is_the_same_on_every_cpu)
{
	arena_start(&arena, 1, DIFFICULTY_NORMAL);
	play_by_autopilot();
	assert_int_equal(game_drift.hash(game), UINT64_C(0x806c2c8ce2f7846f));
}

TEST(doing_nothing_loses_within_a_minute)
{
	for (uint64_t seed = 1; seed <= 30; seed++) {
		int turns = 0;

		arena_start(&arena, seed, (enum difficulty)(seed % DIFFICULTY_COUNT));
		for (int tick = 0; !drift_status(game).over; tick++) {
			assert_in_range(tick, 0, MINUTE_TICKS);
			arena_run(&arena, 0, 1);
			turns += drift_status(game).turn_ended;
		}
		assert_int_equal(turns, 3);
		assert_int_equal(game->level.number, 1);
	}
}

static void mash_buttons(const struct game_masks *masks, uint64_t seed)
{
	struct rng rng = rng_seeded(seed, 0);
	uint8_t controls = 0;

	arena_start(&arena, seed, DIFFICULTY_HARD);
	drift_planner_begin(&game->planner, &game->level, seed, 1 + (int)seed % 16,
	                    DIFFICULTY_HARD);
	arena.masks = masks;
	view = (struct drift_view){0};
	for (int tick = 0; !drift_status(game).over; tick++) {
		struct sound_list sounds = {0};
		int64_t score = game->score;

		assert_in_range(tick, 0, 5 * MINUTE_TICKS);
		if (rng_chance(&rng, 15))
			controls = (uint8_t)rng_range(&rng, 0, CONTROL_ALL);
		arena_run(&arena, controls, 1);
		game_drift.animate(&view, game, &arena.events, &sounds);
		if (rng_chance(&rng, 1))
			draw();
		assert_true(game->score >= score);
		assert_in_range(drift_multiplier(game), 1, DRIFT_MAX_MULTIPLIER);
		assert_in_range(game->orb.brake, 0, DRIFT_BRAKE_FULL);
		assert_true(drift_in_field(game->orb.at) || game->phase != DRIFT_FLYING);
	}
	draw();
}

TEST(random_buttons_never_break_a_game)
{
	for (uint64_t seed = 0; seed < 48; seed++)
		mash_buttons(&arena_kit.art.masks, seed);
}

static bool shape_specks(int x, int y)
{
	return x % 11 == 0 && y % 7 == 0;
}

TEST(games_end_with_any_masks)
{
	static bool (*const shapes[])(int x, int y) = {shape_empty, shape_solid, shape_specks};
	static const int groups[][2] = {
		{DRIFT_SPRITE_ORB, DRIFT_SPRITE_RING},
		{DRIFT_SPRITE_ORB, DRIFT_SPRITE_STAR},
		{DRIFT_SPRITE_PEBBLE, DRIFT_SPRITE_RING},
	};
	static struct reskin reskin;

	for (int i = 0; i < ARRAY_LEN(shapes) * ARRAY_LEN(groups); i++) {
		const int *group = groups[i / ARRAY_LEN(shapes)];

		reskin_init(&reskin, group[0], group[1], shapes[i % ARRAY_LEN(shapes)]);
		mash_buttons(&reskin.masks, (uint64_t)i);
		arena_start(&arena, (uint64_t)i, DIFFICULTY_NORMAL);
		arena.masks = &reskin.masks;
		play_by_autopilot();
		reskin_finish(&reskin);
	}
}

TEST(every_event_has_a_sound)
{
	for (int kind = 0; kind < DRIFT_EVENT_COUNT; kind++) {
		struct game_events events = {1, {{.kind = kind}}};
		struct sound_list sounds = {0};

		game_drift.animate(&view, game, &events, &sounds);
		assert_int_equal(sounds.count, 1);
		assert_true(sounds.sounds[0]->tone_count > 0);
	}
}

TEST(the_freeze_marks_the_pixels_that_met_and_no_others)
{
	int marked = 0;

	view = (struct drift_view){0};
	arena_start_empty(&arena, (struct point){100, 84});
	arena_add_rock(&arena, DRIFT_SPRITE_ROCK, 0, (struct point){140, 90});
	arena_finish_phase(&arena, 0);
	draw();
	for (int y = 0; y < 20; y++) {
		for (int x = 0; x < 20; x++) {
			struct point pixel = {game->orb.at.x - 10 + x, game->orb.at.y - 10 + y};
			struct point at = drift_on_canvas(pixel);
			bool met = art_is_solid(DRIFT_SPRITE_ORB, 0, x, y) &&
			           art_is_solid(DRIFT_SPRITE_ROCK, 0, pixel.x - 124, pixel.y - 74);

			assert_int_equal(canvas.pixels[at.y][at.x] == COLOR_RED_2, met);
			marked += met;
		}
	}
	assert_true(marked > 0);
}

static bool is_lit_outside(struct rect area)
{
	canvas_fill(&canvas, area, COLOR_BLACK);
	for (int y = 0; y < CANVAS_HEIGHT; y++)
		for (int x = 0; x < CANVAS_WIDTH; x++)
			if (canvas.pixels[y][x] != COLOR_BLACK)
				return true;
	return false;
}

TEST(the_instructions_keep_to_their_area)
{
	struct game_setup setup = game_default_setup(&game_drift, 1);

	for (int tick = 0; tick < 600; tick += 17) {
		canvas_clear(&canvas, COLOR_BLACK);
		game_drift.draw_help(&canvas, &arena_kit.art, &setup, tick);
		assert_true(is_lit_outside((struct rect){0}));
		assert_false(is_lit_outside(GAME_HELP_AREA));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_autopilot_clears_two_levels_grazes_and_loses_in_the_end),
		cmocka_unit_test(a_game_is_the_same_on_every_cpu),
		cmocka_unit_test(doing_nothing_loses_within_a_minute),
		cmocka_unit_test(random_buttons_never_break_a_game),
		cmocka_unit_test(games_end_with_any_masks),
		cmocka_unit_test(every_event_has_a_sound),
		cmocka_unit_test(the_freeze_marks_the_pixels_that_met_and_no_others),
		cmocka_unit_test(the_instructions_keep_to_their_area),
	};

	return cmocka_run_group_tests(tests, arena_load, arena_unload);
}
