#include "games/invaders/view.h"
#include "rig.h"

#define BACKDROP 0x010203

static struct rig rig;
static struct invaders_view view;
static struct sound_list sounds;
static struct canvas canvas, other;

static void start(void)
{
	rig_start_quiet(&rig, 1);
	view = (struct invaders_view){.wave = 1};
}

static void animate(void)
{
	sounds.count = 0;
	game_invaders.animate(&view, &rig.game, &rig.events, &sounds);
}

static void draw(struct canvas *onto)
{
	canvas_clear(onto, BACKDROP);
	game_invaders.draw(onto, rig_art(), &rig.game, &view);
}

/* The pixels in which the two canvases differ, within an area. */
static int changes_in(struct rect area)
{
	int count = 0;

	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			count += canvas.pixels[y][x] != other.pixels[y][x];
	return count;
}

TEST(march_has_four_notes_and_quickens_from_52_ticks_to_5)
{
	static const int cases[][2] = {{50, 52}, {25, 28}, {1, 5}};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		start();
		rig_thin_to(&rig, cases[i][0]);
		for (int note = 0; note < 9; note++) {
			for (int tick = 1; tick <= cases[i][1]; tick++) {
				animate();
				assert_int_equal(sounds.count, tick == cases[i][1]);
			}
			assert_ptr_equal(sounds.sounds[0],
			                 &invaders_sounds[SOUND_MARCH + note % 4]);
		}
	}
}

TEST(march_rests_while_the_ship_explodes_and_after_the_game)
{
	for (int over = 0; over <= 1; over++) {
		start();
		rig.game.over = over;
		rig.game.ship.exploding_ticks = !over;
		for (int tick = 0; tick < 120; tick++) {
			animate();
			assert_int_equal(sounds.count, 0);
		}
	}
}

TEST(the_siren_loops_and_follows_the_saucer)
{
	start();
	rig.game.saucer.heading = 1;
	for (int tick = 0; tick <= 30; tick++) {
		rig.game.saucer.x = 10 * tick * PIXEL;
		animate();
		assert_ptr_equal(sounds.sounds[0], &invaders_sounds[SOUND_SAUCER]);
		assert_true(sounds.styles[0].loop);
		assert_int_equal(sounds.styles[0].pan, 4 * tick - 60);
	}
}

TEST(every_event_is_heard_and_seen)
{
	for (int kind = 0; kind < EVENT_COUNT; kind++) {
		start();
		rig_add_shields(&rig);
		draw(&other);
		game_emit(&rig.events, kind, 150, 90, 3);
		animate();
		assert_int_equal(sounds.count, 1);
		assert_true(sounds.sounds[0]->tone_count > 0);
		draw(&canvas);
		assert_true(changes_in(GAME_AREA) > 0);
	}
}

TEST(drawing_is_clipped_to_the_field)
{
	struct rect field = {FIELD_LEFT, FIELD_TOP, 300, 180};
	struct rng rng = rng_seeded(1, 1);
	uint8_t held = 0;

	start();
	draw(&other);
	rig_start(&rig, rig_setup(1));
	invaders_begin_wave(&rig.game, &rig.masks, 3);
	for (int tick = 0, ticks_over = 0; ticks_over < 120; tick++) {
		held = rig_mash(&rng, held);
		rig.events.count = 0;
		if (rig.game.over)
			ticks_over++;
		else
			rig_run(&rig, held, 1);
		animate();
		if (tick % 23 == 0) {
			draw(&canvas);
			assert_int_equal(changes_in(CANVAS_AREA), changes_in(field));
		}
	}
}

/* Asserts that what `canvas` has and `other` lacks is just this mask, at this field position. */
static void assert_drawn_as(const struct mask *mask, int left, int top)
{
	for (int y = 0; y < mask->height; y++)
		for (int x = 0; x < mask->width; x++)
			assert_int_equal(changes_in((struct rect){FIELD_LEFT + left + x,
			                                          FIELD_TOP + top + y, 1, 1}),
			                 mask_get(mask, x, y));
	assert_int_equal(changes_in(CANVAS_AREA), mask_count(mask));
}

TEST(invaders_are_drawn_where_their_masks_are)
{
	for (int frame = 0; frame < 2; frame++) {
		start();
		draw(&other);
		rig_thin_to(&rig, 1);
		rig_place_invader(&rig, 4, 9, 100, 100);
		rig.game.swarm.age_ticks = 30 * frame;
		draw(&canvas);
		assert_drawn_as(&rig.masks.of[SPRITE_RANK_0][frame], 93, 95);
	}
}

TEST(a_worn_shield_is_drawn_as_its_mask)
{
	start();
	rig_add_shields(&rig);
	rig_place_bomb(&rig, 60, 130);
	rig_run_until(&rig, 0, EVENT_SHIELD_HIT);
	rig_place_invader(&rig, 0, 0, 50, 10);
	draw(&canvas);

	struct mask worn = rig.game.shields[0];

	rig.game.shields[0] = (struct mask){0};
	draw(&other);
	assert_drawn_as(&worn, 49, 144);
}

TEST(a_protected_ship_blinks)
{
	int blinks = 0;

	start();
	draw(&other);
	for (int ticks = 1; ticks <= 60; ticks++) {
		rig.game.ship.protected_ticks = ticks;
		draw(&canvas);
		blinks += changes_in((struct rect){FIELD_LEFT + 90, FIELD_TOP + 170, 20, 10}) > 0;
	}
	assert_in_range(blinks, 25, 35);
}

static void draw_help(struct canvas *onto, struct game_setup setup, int tick)
{
	canvas_clear(onto, BACKDROP);
	game_invaders.draw_help(onto, rig_art(), &setup, tick);
}

TEST(help_moves_and_keeps_to_its_area)
{
	draw_help(&canvas, rig_setup(1), 0);
	for (int tick = 13; tick < 600; tick += 13) {
		other = canvas;
		draw_help(&canvas, rig_setup(1), tick);
		assert_true(changes_in(GAME_HELP_AREA) > 0);
		canvas_clear(&other, BACKDROP);
		assert_int_equal(changes_in(CANVAS_AREA), changes_in(GAME_HELP_AREA));
	}
}

TEST(help_follows_each_option)
{
	draw_help(&other, rig_setup(1), 400);
	for (int option = 0; option < OPTION_COUNT; option++) {
		struct game_setup setup = rig_setup(1);

		setup.options[option] = 0;
		draw_help(&canvas, setup, 400);
		assert_true(changes_in(GAME_HELP_AREA) > 0);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(march_has_four_notes_and_quickens_from_52_ticks_to_5),
		cmocka_unit_test(march_rests_while_the_ship_explodes_and_after_the_game),
		cmocka_unit_test(the_siren_loops_and_follows_the_saucer),
		cmocka_unit_test(every_event_is_heard_and_seen),
		cmocka_unit_test(drawing_is_clipped_to_the_field),
		cmocka_unit_test(invaders_are_drawn_where_their_masks_are),
		cmocka_unit_test(a_worn_shield_is_drawn_as_its_mask),
		cmocka_unit_test(a_protected_ship_blinks),
		cmocka_unit_test(help_moves_and_keeps_to_its_area),
		cmocka_unit_test(help_follows_each_option),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
