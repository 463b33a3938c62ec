/* A cabinet whose clock is wrong, is set, or goes back; and what it keeps of its own running. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "fake_clock.h"
#include "os/wall_clock.h"
#include "store/backup/backup_file.h"
#include "store/backup/restore.h"
#include "store/rig.h"

#define DAY INT64_C(86400)

/* An hour out, so that a clock chip in this machine does not agree. */
#define RIGHT 3600

/* Of each coin, play and run: how many days it is from today, and whether that is sure. */
#define DATES                                                                                      \
	"SELECT group_concat(CAST(round(julianday(at) - julianday()) AS INTEGER) || "              \
	"iif(clock_synced, '', '?'), ' ') FROM (SELECT inserted_at AS at, clock_synced FROM "      \
	"coins "                                                                                   \
	"UNION ALL SELECT played_at, clock_synced FROM play_history "                              \
	"UNION ALL SELECT started_at, clock_synced FROM running_time)"

#define DAYS                                                                                       \
	"SELECT group_concat(takings || '/' || plays || iif(clock_synced, '', '?'), ' ') "         \
	"FROM daily_audit"

static int setup(void **fixture)
{
	int status = scratch_setup(fixture);

	setenv("RUNTIME_DIRECTORY", scratch_path("."), true);
	fake_clock_set(-9 * DAY, false);
	return status;
}

static void trade(int64_t amount)
{
	rig_money(LEDGER_COIN, 1, amount);
	rig_play(amount);
	rig_saved();
}

static void await_sql(const char *sql, const char *expected)
{
	for (int rounds = 0; strcmp(sql_text(rig_path(), sql), expected) != 0;)
		rig_wait(&rounds);
}

TEST(the_true_time_dates_this_run_again_and_no_other)
{
	rig_open();
	trade(10);
	rig_close();
	fake_clock_set(-5 * DAY, false);
	rig_open();
	trade(20);
	assert_sql(DATES, "-9? -5? -9? -5? -9? -5?");
	assert_sql(DAYS, "10/1? 20/1?");

	fake_clock_set(RIGHT, true);
	await_sql(DATES, "-9? 0 -9? 0 -9? 0");
	assert_sql(DAYS, "10/1? 20/1");
	assert_sql("SELECT count(*) FROM daily_audit JOIN coins USING (day)", "2");

	/* What a network has dated stays where it is. */
	fake_clock_set(30 * DAY, false);
	trade(40);
	assert_sql(DATES, "-9? 0 30 -9? 0 30 -9? 0");
}

TEST(records_that_wait_for_the_disk_get_the_true_time_too)
{
	rig_open();
	trade(10);
	sqlite3 *lock = sql_hold(rig_path(), "BEGIN IMMEDIATE");
	rig_money(LEDGER_COIN, 1, 20);
	rig_trouble("DATABASE LOCKED");
	fake_clock_set(RIGHT, true);
	sqlite3_close(lock);
	rig_saved();
	assert_sql(DATES, "0 0 0 0");
}

TEST(a_clock_set_by_hand_is_trusted_until_the_power_goes)
{
	rig_open();
	trade(10);
	assert_false(wall_clock_read(0, &(struct clock_details){0}).trusted);

	/* A wrong year, and then the right one. */
	fake_clock_set(365 * DAY, false);
	assert_true(wall_clock_note_set_by_hand(&(struct error){""}));
	await_sql(DATES, "365 365 365");
	fake_clock_set(RIGHT, false);
	await_sql(DATES, "0 0 0");
	rig_close();
	assert_true(wall_clock_read(0, &(struct clock_details){0}).trusted);

	assert_int_equal(unlink(scratch_path("clock-set")), 0);
	assert_false(wall_clock_read(0, &(struct clock_details){0}).trusted);
	rig_open();
	trade(20);
	assert_sql(DATES, "0 0? 0 0? 0 0?");
}

TEST(so_is_one_that_is_set_from_a_shell)
{
	while (wall_clock_uptime_ms() <= 60000)
		sleep(1);
	rig_open();
	trade(10);
	fake_clock_set(RIGHT, false);
	await_sql(DATES, "0 0 0");
	assert_int_equal(wall_clock_source(), CLOCK_FROM_HAND);
}

TEST(a_run_goes_on_through_a_reopening_and_a_restore)
{
	struct store_options options = rig_options();
	struct store_run run = {0};
	struct restore_report report;
	struct error error;

	rig_open();
	trade(10);
	rig_close();
	assert_true(backup_file_write(rig_path(), scratch_path("old.db"), NULL, NULL,
	                              (char[PATH_MAX]){""}, &error));

	options.path = scratch_path("new-card.db");
	options.run = &run;
	fake_clock_set(-5 * DAY, false);
	struct store *store = store_open(&options, &error);
	store_submit(store, &(struct ledger_entry){LEDGER_COIN, 1, .serial = 1, .amount = 20});
	assert_true(store_close(store, &error));
	assert_true(
		store_restore(&options, scratch_path("old.db"), &options.terms, &report, &error));

	fake_clock_set(RIGHT, true);
	assert_true(store_close(store_open(&options, &error), &error));
	assert_string_equal(sql_text(options.path, DATES), "-9? 0 -9? -9? 0");
}

static void start_tournament(int64_t seconds)
{
	rig_submit((struct ledger_entry){
		LEDGER_START_TOURNAMENT,
		.tournament =
			&(struct tournament){.name = "Cup", .end_seconds = time(NULL) + seconds}});
	rig_saved();
}

TEST(a_tournament_that_has_ended_stays_so_when_the_clock_goes_back)
{
	rig_open();
	start_tournament(1);
	for (int rounds = 0; !rig_view()->tournament.stopped;)
		rig_wait(&rounds);
	rig_close();

	fake_clock_set(-10 * DAY, false);
	rig_open();
	assert_false(tournament_is_running(&rig_loaded()->tournament, time(NULL)));
}

TEST(one_of_three_hours_lasts_three_hours_whatever_the_clock_said)
{
	rig_open();
	start_tournament(3 * 3600);
	fake_clock_set(RIGHT, true);
	await_sql(DATES, "0");
	trade(10);
	assert_true(tournament_is_running(&rig_view()->tournament, time(NULL) + 3 * 3600 - 120));
	assert_false(tournament_is_running(&rig_view()->tournament, time(NULL) + 3 * 3600 + 5));
}

TEST(a_lost_tournaments_id_is_not_used_again)
{
	rig_open();
	start_tournament(3600);
	struct ledger_entry play = {LEDGER_PLAY, .play = rig_result(&(int64_t){5})};
	play.play.tournament = 1;
	rig_submit(play);
	rig_saved();
	sql_text(rig_path(),
	         "DELETE FROM tournaments; DELETE FROM sqlite_sequence WHERE name = 'tournaments'");
	start_tournament(3600);
	assert_sql("SELECT id FROM tournaments", "2");
}

TEST(switches_and_running_time_go_with_other_saves)
{
	static const char usage[] = "SELECT format('%s %d', group_concat(switch || closures), "
				    "(SELECT stopped_cleanly FROM running_time)) "
				    "FROM switch_counts WHERE last_closed_at NOTNULL";
	struct switch_reading switches[SWITCH_COUNT] = {[SWITCH_P1_FIRE].presses = 500};
	struct store_options options = rig_options();
	struct error error;
	struct store *store = store_open(&options, &error);

	for (int rounds = 0; !store_view(store)->loaded;)
		rig_wait(&rounds);
	await_sql("SELECT count(*) FROM switch_counts", "16");
	for (int i = 0; i <= 3; i++, switches[SWITCH_P1_FIRE].presses++)
		store_count_switches(store, switches);
	sleep(2);
	assert_sql(usage, " 0");

	store_save_usage(store);
	await_sql(usage, "fire3 0");
	assert_sql("SELECT seconds >= 2 FROM running_time", "1");
	switches[SWITCH_COIN2].presses++;
	store_count_switches(store, switches);
	assert_true(store_close(store, &error));
	assert_sql(usage, "fire4,coin21 1");
}

#define clock_test(name) cmocka_unit_test_setup_teardown(name, setup, rig_teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		clock_test(the_true_time_dates_this_run_again_and_no_other),
		clock_test(records_that_wait_for_the_disk_get_the_true_time_too),
		clock_test(a_clock_set_by_hand_is_trusted_until_the_power_goes),
		clock_test(so_is_one_that_is_set_from_a_shell),
		clock_test(a_run_goes_on_through_a_reopening_and_a_restore),
		clock_test(a_tournament_that_has_ended_stays_so_when_the_clock_goes_back),
		clock_test(one_of_three_hours_lasts_three_hours_whatever_the_clock_said),
		clock_test(a_lost_tournaments_id_is_not_used_again),
		clock_test(switches_and_running_time_go_with_other_saves),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
