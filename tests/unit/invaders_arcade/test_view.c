#include "coinop/gfx/canvas.h"
#include "games/invaders_arcade/boss.h"
#include "games/invaders_arcade/view.h"
#include "rig.h"

#define UNTOUCHED 0x123456

static struct canvas canvas, other;
static struct view view;
static struct sound_list sounds;

static void run_shown(uint8_t controls, int ticks)
{
	while (ticks-- > 0) {
		rig_run(controls, 1);
		sounds = (struct sound_list){0};
		invaders_arcade_animate(&view, &rig.game, &rig.events, &sounds);
	}
}

static int count_same(const struct canvas *a, const struct canvas *b)
{
	int same = 0;

	for (int i = 0; i < ARRAY_LEN(a->flat); i++)
		same += a->flat[i] == b->flat[i];
	return same;
}

TEST(each_wave_has_its_own_backdrop_which_fills_the_canvas_and_stands_still)
{
	struct game_setup setup = game_default_setup(&game_invaders_arcade, 1);

	for (setup.layout = 0; setup.layout < LAYOUT_COUNT; setup.layout++) {
		canvas_set_layout(&canvas, setup.layout);
		for (int wave = 1; wave <= WAVES_IN_A_LAP; wave++) {
			rig_start(setup, 1, wave);
			rig_run(0, SECOND);
			other = canvas;
			canvas_clear(&canvas, UNTOUCHED);
			invaders_arcade_draw_sky(&canvas, &rig_kit(1)->art, &rig.game, &view);
			for (int i = 0; i < ARRAY_LEN(canvas.flat); i++)
				assert_int_not_equal(canvas.flat[i], UNTOUCHED);
			assert_true(count_same(&canvas, &other) < ARRAY_LEN(canvas.flat) * 3 / 4);

			run_shown(0, SECOND);
			other = canvas;
			invaders_arcade_draw_sky(&other, &rig_kit(1)->art, &rig.game, &view);
			assert_true(count_same(&canvas, &other) > ARRAY_LEN(canvas.flat) - 50);
		}
	}
}

TEST(a_hull_is_drawn_exactly_where_it_can_be_hit)
{
	const struct boss *boss = &rig.game.boss;

	rig_start_quiet(1, 12);
	memset(&view, 0, sizeof(view));
	run_shown(CONTROL_FIRE, 12 * SECOND);
	run_shown(0, 2 * SECOND);
	assert_true(rig.seen[EVENT_HULL_BITTEN] > 8 && boss->phase == BOSS_FIGHTING);
	rig.game.boss.at.x = rig.game.width / 2;
	memset(rig.game.capsules, 0, sizeof(rig.game.capsules));
	canvas_set_layout(&canvas, LAYOUT_LANDSCAPE);
	canvas_clear(&canvas, UNTOUCHED);
	invaders_arcade_draw(&canvas, &rig_kit(1)->art, &rig.game, &view);

	struct point corner = hull_corner(boss);

	for (int y = 0; y < HULL_HEIGHT; y++) {
		for (int x = 0; x < HULL_WIDTH; x++) {
			bool drawn = canvas.pixels[GAME_AREA.y + corner.y + y][corner.x + x] !=
			             UNTOUCHED;

			if (abs(x - CORE_X) > CORE_SIZE / 2 || abs(y - CORE_Y) > CORE_SIZE / 2)
				assert_int_equal(drawn, invaders_hull_get(&boss->hull, x, y));
		}
	}
}

static struct sound_style style_of_kill(void)
{
	int i = 0;

	while (i < sounds.count - 1 && sounds.sounds[i] != &invaders_arcade_sounds[SOUND_KILL])
		i++;
	assert_ptr_equal(sounds.sounds[i], &invaders_arcade_sounds[SOUND_KILL]);
	return sounds.styles[i];
}

TEST(a_chain_rises_in_pitch_and_pans_with_its_kills_as_the_danger_grows)
{
	struct sound_style last = {.pan = -100, .semitones = -24};

	rig_start_quiet(1, 1);
	run_shown(0, 1);

	int calm = sounds.danger;

	for (int kill = 0; kill < 8; kill++) {
		rig_place_shot(rig_find(SPECIES_CROAKER)->at);
		run_shown(0, 1);
		assert_true(style_of_kill().semitones > last.semitones &&
		            style_of_kill().pan > last.pan);
		last = style_of_kill();
	}
	assert_true(sounds.music && sounds.danger > calm);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			each_wave_has_its_own_backdrop_which_fills_the_canvas_and_stands_still),
		cmocka_unit_test(a_hull_is_drawn_exactly_where_it_can_be_hit),
	};
	/* These lean on the order or the rows of its waves. */
	const struct CMUnitTest rules_1_tests[] = {
		cmocka_unit_test(
			a_chain_rises_in_pitch_and_pans_with_its_kills_as_the_danger_grows),
	};

	return cmocka_run_group_tests(tests, rig_use_rules_1, NULL) +
	       cmocka_run_group_tests(tests, rig_use_rules_2, NULL) +
	       cmocka_run_group_tests(rules_1_tests, rig_use_rules_1, NULL);
}
