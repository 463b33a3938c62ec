/* The game in Lua that is built in. `make test-delve` runs these at full length. */
#include <sys/param.h>
#include <sys/resource.h>

#include "../../tools/playtest/mindless.h"
#include "base/time_units.h"
#include "folder.h"
#include "script/instance.h"

#define MINUTE_TICKS (60 * TICKS_PER_SECOND)
#define MOST_HEAP_BYTES (600 << 10)
#define MOST_GROWTH_KIB 1024

static struct solo solo;

static void restart(uint64_t seed, enum difficulty difficulty)
{
	struct game_setup setup = game_default_setup(solo.kit.game, seed);

	setup.layout = (enum layout)(seed % LAYOUT_COUNT);
	setup.difficulty = difficulty;
	play_start(&solo.play, &solo.kit, &setup);
}

/* With no place given, those that park hold left or right for good. */
static int64_t play_mindlessly(const struct mindless *player, uint64_t seed)
{
	restart(seed, DIFFICULTY_EASY);
	while (!solo.play.status.over && solo.play.ticks < 3 * MINUTE_TICKS)
		play_tick(&solo.play,
		          CONTROLS(mindless_controls(player, seed, solo.play.ticks, 20)), NULL);
	assert_null(solo.play.failure);
	if (!solo.play.status.over)
		fail_msg("\"%s\" lasts three minutes on seed %d", player->name, (int)seed);
	return solo.play.ticks;
}

TEST(no_mindless_play_lasts_three_minutes)
{
	struct mindless players[MINDLESS_MAX];
	int count = mindless_list(40, players), seeds = environment_number("DELVE_SEEDS", 0);
	int64_t longest = 0;

	/* The brief run takes every fourth, which gives each way of firing its turn. */
	for (int i = 0; i < count; i += seeds ? 1 : 4) {
		for (int seed = 0; seed < max_int(seeds * LAYOUT_COUNT, 1); seed++)
			longest = max_i64(longest, play_mindlessly(&players[i], seed + i / 4));
	}
	print_message("the longest lasted %d s\n", (int)(longest / TICKS_PER_SECOND));
}

static long peak_kib(void)
{
	struct rusage usage;

	assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
	return usage.ru_maxrss;
}

TEST(its_memory_stays_flat)
{
	int minutes = environment_number("DELVE_MINUTES", 1);
	size_t most_heap = 0;
	long settled_kib = 0;

	restart(2, DIFFICULTY_NORMAL);
	for (int tick = 0; tick < minutes * MINUTE_TICKS; tick++) {
		if (solo.play.status.over)
			restart(solo.play.setup.seed + 1, DIFFICULTY_NORMAL);
		play_tick(&solo.play, play_decide(&solo.play), &(struct sound_list){0});
		solo_draw(&solo);
		most_heap = MAX(most_heap, sandbox_memory(&instance_in(solo.play.state)->sandbox));
		if (tick == minutes * MINUTE_TICKS / 6)
			settled_kib = peak_kib();
	}
	print_message("the heap reached %zu KiB, and the process grew from %ld KiB to %ld\n",
	              most_heap >> 10, settled_kib, peak_kib());
	assert_in_range(most_heap, 0, MOST_HEAP_BYTES);
	assert_in_range(peak_kib() - settled_kib, 0, MOST_GROWTH_KIB);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(its_memory_stays_flat),
		cmocka_unit_test(no_mindless_play_lasts_three_minutes),
	};

	solo_start(&solo, "assets/delve", 1, LAYOUT_LANDSCAPE);

	int failures = cmocka_run_group_tests(tests, NULL, NULL);

	solo_finish(&solo);
	return failures;
}
