/* Ghosts and continues, in every real game that has them. */
#include "replay/ghost.h"
#include "replay/recorder.h"
#include "support/unit.h"
#include "theme/folder.h"

#define DAY 20818
#define BEST_TICKS 5400

static struct game_kit *kits;
static struct recorder best, now;
static struct ghost ghost;

static void start(struct recorder *recorder, const struct game *game, enum skill_level level)
{
	struct game_setup setup = game_default_setup(game, DAY);

	recorder_start(recorder, game_kits_find(kits, game), &setup);
	play_set_skill(&recorder->play, &skills[level], 0);
}

static void tick(struct recorder *recorder)
{
	recorder_tick(recorder, play_decide(&recorder->play), NULL);
}

/* Returns on how many ticks the ghost was to be seen. */
static int race(const struct game *game, enum skill_level ghosts, enum skill_level players)
{
	struct game_ghost found;
	int seen = 0;

	for (start(&best, game, ghosts); best.play.ticks < BEST_TICKS && !best.play.status.over;)
		tick(&best);

	struct play_result result = recorder_result(&best);
	struct score_table table = {.rows = {{.score = result.score}},
	                            .best_recording = result.recording,
	                            .best_recording_size = result.recording_size};

	start(&now, game, players);
	ghost_start(&ghost, &table, &now.play);
	while (ghost.play.ticks < result.ticks && !now.play.status.over) {
		tick(&now);
		ghost_follow(&ghost, &now.play);
		assert_true(ghost.play.status.level <= now.play.status.level ||
		            ghost.play.level_ticks == 0);
		if (ghosts == players)
			assert_int_equal(ghost.play.ticks, now.play.ticks);
		if (ghost_find(&ghost, &now.play, &found)) {
			assert_in_range(found.at.x, 0, GAME_AREA.width);
			assert_in_range(found.at.y, GAME_AREA.y, GAME_AREA.y + GAME_AREA.height);
			seen += now.play.status.level > 1;
		}
	}
	return seen;
}

TEST(a_ghost_keeps_step_on_later_levels_with_the_slower_and_the_faster)
{
	int challenges = 0;

	for (int i = 0; i < games_all()->count; i++) {
		const struct game *game = games_all()->all[i];

		if (!game_is_daily(game))
			continue;
		/* One that is just where the player is would be taken for the player. */
		assert_int_equal(race(game, SKILL_REGULAR, SKILL_REGULAR), 0);
		assert_int_equal(play_hash(&ghost.play), play_hash(&best.play));
		assert_true(race(game, SKILL_EXPERT, SKILL_REGULAR) > 600);
		assert_true(race(game, SKILL_REGULAR, SKILL_EXPERT) > 600);
		challenges++;
	}
	assert_int_equal(challenges, 2);
}

TEST(a_continue_goes_on_from_where_the_game_was_lost)
{
	int games = 0;

	for (int i = 0; i < games_all()->count; i++) {
		const struct game *game = games_all()->all[i];

		if (!game->resume)
			continue;
		for (start(&now, game, SKILL_EXPERT); !now.play.status.over;)
			recorder_tick(&now, CONTROLS(0), NULL);

		struct game_status lost = now.play.status;

		assert_true(play_can_resume(&now.play));
		recorder_resume(&now);
		assert_int_equal(now.play.status.lives, now.play.setup.lives * game_seats(game));
		assert_int_equal(now.play.status.level, lost.level);
		assert_int_equal(now.play.status.score, lost.score);
		for (int ticks = 0; ticks < 600; ticks++) {
			tick(&now);
			assert_false(now.play.status.over ||
			             (ticks < 100 && now.play.status.turn_ended));
		}
		assert_true(now.play.status.score > lost.score);
		games++;
	}
	assert_int_equal(games, 5);
}

static int setup(void **fixture)
{
	struct error error;

	(void)fixture;
	return !(game_kits_load(&kits, NULL, theme_art(NULL), &error) &&
	         recorder_init(&best, &error) && recorder_init(&now, &error) &&
	         ghost_init(&ghost, &error));
}

static int teardown(void **fixture)
{
	(void)fixture;
	ghost_finish(&ghost);
	recorder_finish(&now);
	recorder_finish(&best);
	game_kits_destroy(kits);
	return 0;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_ghost_keeps_step_on_later_levels_with_the_slower_and_the_faster),
		cmocka_unit_test(a_continue_goes_on_from_where_the_game_was_lost),
	};

	return cmocka_run_group_tests(tests, setup, teardown);
}
