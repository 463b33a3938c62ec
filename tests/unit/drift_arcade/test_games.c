/* Whole games: with any masks, and as they are seen and heard. */
#include <stdlib.h>

#include "games/drift_arcade/draw.h"
#include "games/drift_arcade/rules.h"
#include "rig.h"
#include "support/unit.h"

#define HOUR (60 * 60 * 60)

static struct canvas canvas;

static void start(const struct game_kit *with, uint64_t seed, enum layout layout, int level)
{
	struct game_setup setup = game_default_setup(with->game, seed);

	setup.layout = layout;
	play_start(&play, with, &setup);
	drift_arcade_begin_level(game, level);
}

static struct mask *uniform_masks(const struct sprite_spec *spec, bool solid)
{
	struct mask *masks = calloc(spec->frames, sizeof(*masks));

	for (int frame = 0; frame < spec->frames; frame++) {
		assert_true(mask_init(&masks[frame], spec->width, spec->height));
		for (int pixel = 0; solid && pixel < spec->width * spec->height; pixel++)
			mask_set(&masks[frame], pixel % spec->width, pixel / spec->width, true);
	}
	return masks;
}

static void play_with_uniform_masks(bool solid)
{
	struct game_kit themed = kit;
	struct mask *masks[SPRITE_COUNT] = {0};

	for (int i = 0; i < SPRITE_COUNT; i++)
		if (drift_arcade_sprites[i].collides)
			themed.art.masks.of[i] = masks[i] =
				uniform_masks(&drift_arcade_sprites[i], solid);
	for (int level = 1; level <= LAST_LEVEL; level++) {
		struct rng rng = rng_seeded(level, 0);
		uint8_t controls = 0;

		start(&themed, level, level % LAYOUT_COUNT, level);
		while (!play.status.over && play.ticks < HOUR) {
			if (play.ticks % 20 == 0)
				controls = (uint8_t)rng_range(&rng, 0, CONTROL_ALL);
			play_tick(&play, level == 1 ? play_decide(&play) : CONTROLS(controls),
			          NULL);
		}
		assert_true(play.status.over);
	}
	for (int i = 0; i < SPRITE_COUNT; i++) {
		for (int frame = 0; masks[i] && frame < drift_arcade_sprites[i].frames; frame++)
			mask_finish(&masks[i][frame]);
		free(masks[i]);
	}
}

TEST(games_end_with_empty_masks)
{
	play_with_uniform_masks(false);
}

TEST(games_end_with_solid_masks)
{
	play_with_uniform_masks(true);
}

TEST(a_player_who_does_nothing_loses_on_the_first_level)
{
	for (int seed = 1; seed <= 10; seed++) {
		start(&kit, seed, seed % LAYOUT_COUNT, 1);
		while (!play.status.over && play.ticks < HOUR)
			play_tick(&play, CONTROLS(0), NULL);
		assert_true(play.status.over);
		assert_int_equal(play.status.level, 1);
	}
}

/* Over nothing, every pixel of rock must be drawn and no other, whatever was drilled or burst. */
static void assert_terrain_is_drawn(void)
{
	struct stage stage = {&canvas, &kit.art, {0}, 0};

	canvas_set_layout(&canvas, play.setup.layout);
	canvas_clear(&canvas, COLOR_BLACK);
	drift_draw_terrain(&stage, &game->level);
	for (int y = 0; y < game->level.height; y++)
		for (int x = 0; x < game->level.width; x++)
			if ((canvas_row(&canvas, y)[x] != COLOR_BLACK) !=
			    (drift_terrain_row(&game->level.terrain, x, y) & 1))
				fail_msg("level %d, at %d, %d", game->level.number, x, y);
}

TEST(the_rock_that_is_seen_is_the_rock_that_kills)
{
	int drilled = 0;
	int burst = 0;

	for (int run = 0; run < 2 * LAST_LEVEL; run++) {
		start(&kit, run, run / LAST_LEVEL, 1 + run % LAST_LEVEL);
		play_set_skill(&play, &skills[SKILL_EXPERT], 1);
		while (game->phase < PHASE_CRASHED) {
			struct sound_list sounds = {0};

			play_tick(&play, play_decide(&play), &sounds);
			assert_non_null(sounds.music);
			if (play.ticks % 64 == 0) {
				canvas_set_layout(&canvas, play.setup.layout);
				play_draw_sky(&play, &canvas);
				kit.game->draw(&canvas, &kit.art, game, play.view);
			}
		}
		assert_terrain_is_drawn();
		for (int i = 0; i < game->level.rock_count; i++) {
			drilled += game->level.rocks[i].drilled;
			burst += game->level.rocks[i].burst;
		}
	}
	assert_true(drilled > 0 && burst > 0);
}

TEST(the_grazes_of_one_pass_rise_in_pitch)
{
	int notes = 0;
	int last = -24;

	rig_start_empty((struct point){60, 60});
	for (int x = 100; x < 170; x += 24)
		rig_add_rock(SPRITE_BLOCK, (struct point){x, 88});
	for (int tick = 0; tick < 120; tick++) {
		struct sound_list sounds = {0};

		play_tick(&play, CONTROLS(0), &sounds);
		for (int i = 0; i < sounds.count; i++) {
			if (sounds.sounds[i] != &drift_arcade_sounds[EVENT_GRAZE])
				continue;
			assert_true(sounds.styles[i].semitones > last);
			last = sounds.styles[i].semitones;
			notes++;
		}
	}
	assert_true(notes >= 6);
}

TEST(every_scene_s_words_fit_the_portrait_field)
{
	struct pen name = {.font = kit.art.fonts->bold, .scale = 2};
	struct pen tip = {.font = kit.art.fonts->small};

	for (int scene = 0; scene < SCENE_COUNT; scene++) {
		assert_true(text_width(name, drift_scenes[scene].name) <= 230);
		assert_true(text_width(tip, drift_scenes[scene].tip) <= 230);
	}
}

TEST(no_pop_up_comes_into_the_ring)
{
	struct stage stage = {&canvas, &kit.art, {0}, 0};
	int shown = 0;

	start(&kit, 3, LAYOUT_PORTRAIT, 1);
	play_set_skill(&play, &skills[SKILL_EXPERT], 1);
	canvas_set_layout(&canvas, LAYOUT_PORTRAIT);
	while (play.ticks < 3000) {
		const struct view *view = play.view;

		play_tick(&play, play_decide(&play), &(struct sound_list){0});

		struct rect ring =
			rect_intersect(pose_box(zone_pose(game, ZONE_GRAZE)), canvas.clip);

		canvas_fill(&canvas, ring, COLOR_BLACK);
		drift_draw_popups(&stage, game, view);
		shown += view->popup.ticks_left > 0 || view->run_points > 0;
		for (int y = ring.y; y < ring.y + ring.height; y++)
			for (int x = ring.x; x < ring.x + ring.width; x++)
				if (canvas_row(&canvas, y)[x] != COLOR_BLACK)
					fail_msg("tick %d, at %d, %d", (int)play.ticks, x, y);
	}
	assert_true(shown > 1000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(games_end_with_empty_masks),
		cmocka_unit_test(games_end_with_solid_masks),
		cmocka_unit_test(a_player_who_does_nothing_loses_on_the_first_level),
		cmocka_unit_test(the_rock_that_is_seen_is_the_rock_that_kills),
		cmocka_unit_test(the_grazes_of_one_pass_rise_in_pitch),
		cmocka_unit_test(no_pop_up_comes_into_the_ring),
		cmocka_unit_test(every_scene_s_words_fit_the_portrait_field),
	};

	return cmocka_run_group_tests(tests, rig_load, rig_unload);
}
