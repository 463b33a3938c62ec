/* The course that both arcade games share: by itself, and in every mode that runs it. */
#include "game/play.h"
#include "games/campaign/campaign.h"
#include "support/unit.h"
#include "theme/folder.h"

static struct campaign campaign;

static void open_fork(uint64_t seed, int level)
{
	campaign = campaign_start(&(struct game_setup){seed, .rules_version = 2});
	assert_true(campaign_finish_level(&campaign, level));
}

/* Returns whether the fork has closed. */
static bool hold_both(uint8_t first, uint8_t second, int ticks)
{
	while (ticks-- > 0)
		if (campaign_tick_fork(&campaign, 8, (const uint8_t[]){first, second}))
			return true;
	return false;
}

static bool hold(uint8_t controls, int ticks)
{
	return hold_both(controls, 0, ticks);
}

TEST(the_stick_picks_a_way_and_fire_takes_it)
{
	for (int way = 0; way < 2; way++) {
		open_fork(1, 8);
		hold(way ? CONTROL_LEFT : CONTROL_RIGHT, 60);
		hold(way ? CONTROL_RIGHT : CONTROL_LEFT, 1);
		assert_int_equal(campaign.upgrades, 0);
		assert_true(hold(CONTROL_FIRE, CHOSEN_TICKS + 1));
		assert_int_equal(campaign.upgrades, 1 << (2 + way));
		assert_int_equal(campaign_way_to(&campaign, 9), way);
	}
}

TEST(hands_that_are_still_playing_choose_nothing)
{
	open_fork(1, 8);
	hold(CONTROL_LEFT, 20);
	for (int tap = 0; tap < 20; tap++) {
		hold(CONTROL_FIRE, 5);
		hold(0, 5);
	}
	hold(CONTROL_FIRE, 1);
	hold(CONTROL_FIRE | CONTROL_RIGHT, 60);
	assert_int_equal(campaign.upgrades, 0);
}

TEST(in_duo_only_the_seat_that_picked_a_way_can_take_it)
{
	open_fork(1, 8);
	hold_both(0, CONTROL_RIGHT, 60);
	hold_both(CONTROL_FIRE, 0, 60);
	assert_int_equal(campaign.upgrades, 0);
	assert_true(hold_both(CONTROL_FIRE, CONTROL_FIRE, CHOSEN_TICKS + 1));
	assert_int_equal(campaign_way_to(&campaign, 9), 1);
}

TEST(a_fork_that_is_left_alone_closes_by_the_seed_s_way)
{
	int rights = 0;

	for (int seed = 0; seed < 100; seed++) {
		open_fork(seed, 8);
		assert_true(hold(0, FORK_TICKS));
		assert_int_equal(__builtin_popcount(campaign.upgrades), 1);
		rights += campaign_way_to(&campaign, 9);
	}
	assert_in_range(rights, 35, 65);
}

TEST(rules_1_have_no_warm_up_fever_fork_or_ending)
{
	campaign = campaign_start(&(struct game_setup){.rules_version = 1});
	campaign_resume(&campaign);
	campaign_die(&campaign);
	assert_false(campaign.forgiven);
	assert_false(campaign_charge(&campaign, FEVER_FULL));
	for (int level = 1; level <= 2 * LAST_LEVEL; level++)
		assert_false(campaign_finish_level(&campaign, level));
}

static void play_blindly(struct play *play, uint64_t seed)
{
	struct rng rng = rng_seeded(seed, 0);
	int64_t start = play->ticks;
	uint8_t held = CONTROL_FIRE;

	while (!play->status.over) {
		if (seed % 2 && play->ticks % 30 == 0)
			held = (uint8_t)rng_range(&rng, 0, CONTROL_ALL);
		play_tick(play, CONTROLS(held, held), NULL);
	}
	assert_in_range(play->ticks - start, 45 * 60, 5 * 60 * 60);
}

TEST(one_life_on_any_difficulty_lasts_45_seconds_and_so_does_a_continue)
{
	static const char *const names[] = {"invaders-arcade", "invaders-duo", "invaders-daily",
	                                    "drift-arcade", "drift-daily"};
	struct game_kit *kits = NULL;
	struct error error;
	struct play play;

	assert_true(game_kits_load(&kits, NULL, theme_art(NULL), &error) &&
	            play_init(&play, &error));
	for (int i = 0; i < 6 * ARRAY_LEN(names); i++) {
		const struct game *game = games_find(names[i / 6]);
		struct game_setup setup = game_default_setup(game, i);

		setup.lives = 1;
		setup.difficulty = (enum difficulty)(i % DIFFICULTY_COUNT);
		setup.layout = (enum layout)(i / 2 % LAYOUT_COUNT);
		play_start(&play, game_kits_find(kits, game), &setup);
		play_blindly(&play, i);
		play_resume(&play);
		play_blindly(&play, i);
	}
	play_finish(&play);
	game_kits_destroy(kits);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_stick_picks_a_way_and_fire_takes_it),
		cmocka_unit_test(hands_that_are_still_playing_choose_nothing),
		cmocka_unit_test(in_duo_only_the_seat_that_picked_a_way_can_take_it),
		cmocka_unit_test(a_fork_that_is_left_alone_closes_by_the_seed_s_way),
		cmocka_unit_test(rules_1_have_no_warm_up_fever_fork_or_ending),
		cmocka_unit_test(
			one_life_on_any_difficulty_lasts_45_seconds_and_so_does_a_continue),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
