/* The rules of a duel, on fields that are arranged by hand. Both orbs fly a pixel a tick. */
#include "game/play.h"
#include "games/drift_duel/state.h"
#include "support/unit.h"
#include "theme/folder.h"

enum {
	RIGHT = 0,
	DOWN = 2,
	LEFT = 4,
};

static struct game_kit kit;
static struct play play;
static struct drift_duel *duel;
static struct racer *racers;

static void run(uint8_t first, uint8_t second, int ticks)
{
	while (ticks-- > 0)
		play_tick(&play, CONTROLS(first, second), NULL);
}

static void start(uint64_t seed, enum layout layout)
{
	struct game_setup setup = game_default_setup(kit.game, seed);

	setup.layout = layout;
	play_start(&play, &kit, &setup);
	while (!racer_is_flying(racers))
		run(0, 0, 1);
}

/* The first orb is the given seat's. */
static void arrange(int seat, struct drift_orb first, struct drift_orb second)
{
	start(1, LAYOUT_LANDSCAPE);
	duel->level.rock_count = duel->level.hazard_count = duel->level.prize_count = 0;
	drift_terrain_clear(&duel->level.terrain);
	duel->level.pace.speed = DRIFT_TICKS_PER_SECOND;
	racers[seat].orb = first;
	racers[!seat].orb = second;
	racers[0].flight_ticks = racers[1].flight_ticks = 100;
}

#define ORB(x, y, way) ((struct drift_orb){{x, y}, .heading = (way)})

static void add_rock(struct point at)
{
	struct pose pose = {SPRITE_BLOCK, 0, at};

	drift_terrain_apply(&duel->level.terrain, mask_draw, pose_mask(pose, &kit.art.masks),
	                    pose_box(pose));
}

static void add_star(struct point at)
{
	duel->level.prizes[duel->level.prize_count++] =
		(struct prize){PRIZE_STAR, at, .needed = true};
}

TEST(a_star_goes_to_the_nearer_and_in_a_dead_heat_to_both)
{
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		arrange(seat, ORB(100, 90, RIGHT), ORB(206, 90, LEFT));
		add_star((struct point){150, 90});
		run(0, 0, 44);
		assert_true(racers[seat].score == DUEL_STAR_POINTS && racers[!seat].score == 0);
	}
	arrange(0, ORB(100, 90, DOWN), ORB(100, 90, DOWN));
	add_star((struct point){100, 90});
	run(0, 0, 1);
	assert_true(racers[0].stars == 1 && racers[1].stars == 1);
}

TEST(ramming_a_rival_into_rock_is_a_knockout_from_either_seat)
{
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		arrange(seat, ORB(80, 90, RIGHT), ORB(115, 70, DOWN));
		add_rock((struct point){155, 90});
		run(0, 0, 22);
		assert_true(racers[!seat].reeling_ticks > 0 && racers[seat].reeling_ticks == 0);
		run(seat ? CONTROL_LEFT : CONTROL_UP, seat ? CONTROL_UP : CONTROL_LEFT, 20);
		assert_true(racers[!seat].crashes == 1 && racers[seat].crashes == 0);
		assert_int_equal(play.status.seat_scores[seat], KNOCKOUT_POINTS);
	}
}

TEST(head_on_both_reel_unless_one_is_boosted)
{
	for (int boosted = -1; boosted < SEAT_COUNT; boosted++) {
		arrange(0, ORB(100, 90, RIGHT), ORB(140, 90, LEFT));
		if (boosted >= 0)
			racers[boosted].boost_ticks = 40;
		run(0, 0, 20);
		for (int seat = 0; seat < SEAT_COUNT; seat++)
			assert_int_equal(racers[seat].reeling_ticks > 0, seat != boosted);
	}
}

TEST(an_orb_that_has_just_been_launched_cannot_be_rammed)
{
	arrange(0, ORB(100, 90, RIGHT), ORB(130, 90, LEFT));
	racers[1].flight_ticks = 1;
	run(0, 0, 50);
	assert_true(racers[0].orb.at.x > racers[1].orb.at.x && racers[1].reeling_ticks == 0);
}

TEST(a_close_shave_boosts_and_a_crash_costs_only_time)
{
	arrange(0, ORB(100, 68, RIGHT), ORB(100, 90, RIGHT));
	add_rock((struct point){150, 90});
	run(0, 0, 50);
	assert_int_equal(drift_duel_speed(duel, 0), 72);
	assert_true(racers[1].crashes == 1 && play.status.score == 0);
	run(0, 0, SHATTERED_TICKS + READY_TICKS);
	assert_true(racer_is_flying(&racers[1]));
}

TEST(a_level_match_goes_to_sudden_death_and_ends_even_then)
{
	for (int scores = 0; scores < 2; scores++) {
		arrange(0, ORB(100, 40, RIGHT), ORB(100, 140, RIGHT));
		duel->level.number = ROUND_COUNT;
		run(0, 0, ROUND_TICKS + 300);
		assert_int_equal(duel->phase, DUEL_RACING);
		if (scores)
			add_star(racers[0].orb.at);
		run(0, 0, ROUND_OVER_TICKS + (scores ? 1 : SUDDEN_DEATH_TICKS));
		assert_true(play.status.over);
		assert_int_equal(play.status.score, scores * 2 * DUEL_STAR_POINTS);
		assert_int_equal(play.status.winner, !scores);
	}
}

TEST(every_round_is_planned_with_a_safe_start_at_each_player_s_own_end)
{
	for (int seed = 1; seed <= 24; seed++) {
		start(seed, seed % LAYOUT_COUNT);
		for (int round = 1; round <= ROUND_COUNT; round++) {
			struct point gap = point_subtract(racers[1].orb.at, racers[0].orb.at);
			int crashes = racers[0].crashes + racers[1].crashes;

			assert_true(duel->planner.failures < PLAN_ATTEMPTS);
			assert_true((seed % LAYOUT_COUNT ? gap.y : gap.x) > 200);
			run(0, 0, DRIFT_TICKS_PER_SECOND);
			assert_int_equal(racers[0].crashes + racers[1].crashes, crashes);
			duel->ticks_left = 1;
			run(0, 0, 1);
			while (round < ROUND_COUNT &&
			       (duel->phase != DUEL_RACING || !racer_is_flying(racers)))
				run(0, 0, 1);
		}
	}
}

TEST(stars_keep_coming)
{
	start(1, LAYOUT_LANDSCAPE);
	while (duel->level.number == 1) {
		int shown = 0;

		for (int i = 0; i < duel->level.prize_count; i++)
			shown += prize_is_shown(&duel->level, &duel->level.prizes[i]);
		assert_int_equal(shown, 3);
		play_tick(&play, play_decide(&play), NULL);
	}
	assert_true(racers[0].stars + racers[1].stars > 28);
}

static int load(void **fixture)
{
	struct error error;

	(void)fixture;
	if (!game_kit_load(&kit, games_find("drift-duel"), NULL, theme_art(NULL), &error) ||
	    !play_init(&play, &error))
		return -1;
	duel = play.state;
	racers = duel->racers;
	return 0;
}

static int unload(void **fixture)
{
	(void)fixture;
	play_finish(&play);
	game_kit_finish(&kit);
	return 0;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_star_goes_to_the_nearer_and_in_a_dead_heat_to_both),
		cmocka_unit_test(ramming_a_rival_into_rock_is_a_knockout_from_either_seat),
		cmocka_unit_test(head_on_both_reel_unless_one_is_boosted),
		cmocka_unit_test(an_orb_that_has_just_been_launched_cannot_be_rammed),
		cmocka_unit_test(a_close_shave_boosts_and_a_crash_costs_only_time),
		cmocka_unit_test(a_level_match_goes_to_sudden_death_and_ends_even_then),
		cmocka_unit_test(every_round_is_planned_with_a_safe_start_at_each_player_s_own_end),
		cmocka_unit_test(stars_keep_coming),
	};

	return cmocka_run_group_tests(tests, load, unload);
}
