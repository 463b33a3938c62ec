/* The classic games look as they did in release 1. Their pictures never change. */
#include "cabinet/scene.h"
#include "pictures.h"
#include "rig.h"

#define PICTURES "tests/unit/cabinet/classic-frames"

static void compare(const struct game *game, const char *what, int tick)
{
	char name[64];

	text_format(name, sizeof(name), "%s-%s-%d", game->name, what, tick);
	picture_compare(PICTURES, name, &rig.canvas, false);
}

/* The autopilot plays for a minute, and then lets go until the game is over. */
static void compare_a_game(const struct game_kit *kit)
{
	struct game_setup setup = game_default_setup(kit->game, 7);
	struct error error;
	struct play play;

	assert_true(play_init(&play, &error));
	play_start(&play, kit, &setup);
	for (int tick = 1; !play.status.over; tick++) {
		play_tick(&play, tick < SECONDS(60) ? play_decide(&play) : CONTROLS(0),
		          &(struct sound_list){0});
		if (tick % 331 == 1 || play.status.over) {
			scene_draw_alone(&play, &rig.canvas);
			compare(kit->game, "play", tick);
		}
	}
	play_finish(&play);
}

static void compare_help(const struct game_kit *kit)
{
	struct game_setup setup = game_default_setup(kit->game, 0);

	for (int tick = 20; tick < 480; tick += 150) {
		canvas_clear(&rig.canvas, COLOR_NIGHT_0);
		kit->game->draw_help(&rig.canvas, &kit->art, &setup, tick);
		compare(kit->game, "help", tick);
	}
}

static void compare_all_of(const char *name)
{
	const struct game_kit *kit = game_kits_find(rig_artwork.kits, games_find(name));

	compare_a_game(kit);
	compare_help(kit);
	assert_pictures_matched();
}

TEST(invaders)
{
	compare_all_of("invaders");
}

TEST(drift)
{
	compare_all_of("drift");
}

int main(void)
{
	const struct CMUnitTest tests[] = {rig_test(invaders), rig_test(drift)};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
