/* An operator holds the database while coins drop and games end, on the real clock. */
#include <inttypes.h>
#include <linux/input.h>
#include <sqlite3.h>
#include <sys/resource.h>

#include "os/clock.h"
#include "rig.h"

#define FRAME_NS (NS_PER_SECOND / TICKS_PER_SECOND)

static struct machine *machine;
static int coins, plays, blocked_frames;

static void tap(int key)
{
	input_feed_key(machine->devices.input, key, true);
	input_feed_key(machine->devices.input, key, false);
}

static long times_slept(void)
{
	struct rusage usage;

	getrusage(RUSAGE_THREAD, &usage);
	return usage.ru_nvcsw;
}

/* A busy machine can make a frame late too, but only waiting makes it sleep as well. */
static void frame(void)
{
	int ticks = devices_wait(&machine->devices);
	int64_t begin_ns = clock_now_ns();
	long slept = times_slept();

	for (; ticks > 0; ticks--) {
		bool was_playing = rig_is_on(machine, "playing");

		machine_tick(machine);
		plays += !was_playing && rig_is_on(machine, "playing");
	}
	machine_present(machine);
	blocked_frames += times_slept() > slept && clock_now_ns() - begin_ns > 4 * FRAME_NS;
}

static void play_for(int seconds)
{
	for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
		if (i % 30 == 0) {
			tap(KEY_5);
			coins++;
		} else if (i % 30 == 20) {
			tap(KEY_1);
		}
		frame();
	}
}

static void play_until(bool (*done)(void))
{
	for (int i = 0; !done(); i++) {
		assert_true(i < 60 * TICKS_PER_SECOND);
		frame();
	}
}

static bool is_loaded(void)
{
	return store_view(machine->store)->loaded;
}

static bool all_coins_are_stored(void)
{
	return rig_query("SELECT total(coins) FROM daily_audit") == coins;
}

TEST(no_frame_waits_and_no_record_is_lost)
{
	int seconds = environment_number("LOCK_SECONDS", 1);
	sqlite3 *other;

	machine = rig_start((const char *[]){"coins.free_play=no", "game.lives=1",
	                                     "cabinet.games=drift-classic", NULL});
	play_until(is_loaded);
	assert_int_equal(sqlite3_open(scratch_path("scores.db"), &other), SQLITE_OK);
	sqlite3_busy_timeout(other, 10000);

	const struct display_status *display = display_status(machine->devices.display);
	assert_int_equal(sqlite3_exec(other, "BEGIN; SELECT * FROM play_history", 0, 0, 0),
	                 SQLITE_OK);
	uint64_t missed = display->missed_flips;
	play_for(seconds);
	missed = display->missed_flips - missed;
	play_until(all_coins_are_stored);

	assert_int_equal(sqlite3_exec(other, "COMMIT; BEGIN IMMEDIATE", 0, 0, 0), SQLITE_OK);
	missed -= display->missed_flips;
	play_for(seconds);
	missed += display->missed_flips;
	assert_non_null(cabinet_warning(machine->cabinet));
	assert_int_equal(cabinet_credits(machine->cabinet), coins - plays);
	assert_false(all_coins_are_stored());
	sqlite3_close(other);

	play_until(all_coins_are_stored);
	rig_stop(machine);
	assert_int_equal(rig_query("SELECT count(*) FROM play_history"), plays);
	assert_int_equal(blocked_frames, 0);
	print_message("%d s of each lock: %d coins and %d plays kept, %" PRIu64 " frames late\n",
	              seconds, coins, plays, missed);
}

int main(void)
{
	const struct CMUnitTest tests[] = {scratch_test(no_frame_waits_and_no_record_is_lost)};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
