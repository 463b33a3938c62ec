/* What entries do to the tables and the books. */
#include <stdlib.h>
#include <time.h>

#include "coinop/base/rng.h"
#include "coinop/base/text.h"
#include "os/wall_clock.h"
#include "rig.h"
#include "store/records/edit.h"
#include "store/reports/stored_plays.h"

TEST(scores_rank_with_the_earlier_play_winning_a_tie)
{
	rig_open();
	rig_initials(rig_play(50), "ONE");
	rig_play(70);
	rig_initials(rig_play(50), "TWO");
	const struct score_table *table = &rig_saved()->tables[0];

	assert_int_equal(table->row_count, 3);
	assert_true(table->rows[0].id == 2 && table->rows[0].serial == 3);
	assert_string_equal(table->rows[1].initials, "ONE");
	assert_string_equal(table->latest_ruleset, "r1");
	assert_memory_equal(table->best_recording, &(int64_t){70}, table->best_recording_size);
	assert_int_equal(rig_view()->tables[1].row_count, 0);
	assert_sql("SELECT group_concat(rank || initials || score) FROM high_scores",
	           "170,2ONE50,3TWO50");

	rig_close();
	rig_open();
	table = &rig_loaded()->tables[0];
	assert_true(table->rows[0].score == 70 && table->rows[0].serial == 0);

	/* Serials start again, and must not reach the plays of the last run. */
	rig_initials(rig_play(10), "NEW");
	rig_close();
	assert_sql("SELECT group_concat(initials) FROM play_history", "ONE,,TWO,NEW");
}

static void play_challenge(int day, int64_t score, bool continued)
{
	struct ledger_entry entry = {LEDGER_PLAY, .play = rig_result(&score)};

	entry.play.challenge = day;
	entry.play.continued = continued;
	rig_submit(entry);
}

TEST(a_challenge_has_its_days_table_and_a_continue_has_none_before_or_after_saving)
{
	int today = wall_clock_business_day(time(NULL), rig_options().day_starts_minute);

	rig_open();
	rig_loaded();
	sqlite3 *lock = sql_hold(rig_path(), "BEGIN IMMEDIATE");
	play_challenge(today - 1, 90, false);
	play_challenge(today, 30, false);
	play_challenge(today, 500, true);
	play_challenge(today, 40, false);
	for (int saved = 0; saved < 2; saved++) {
		const struct ledger_view *view = saved ? rig_saved() : rig_view();
		const struct score_table *table = ledger_table(view, "invaders", today);

		assert_int_equal(table->row_count, 2);
		assert_int_equal(table->best_recording_size, sizeof(int64_t));
		assert_memory_equal(table->best_recording, &(int64_t){40}, sizeof(int64_t));
		assert_int_equal(ledger_table(view, "invaders", today - 1)->rows[0].score, 90);
		assert_int_equal(ledger_table(view, "invaders", 0)->all_time.score, 90);
		assert_int_equal(view->totals.lifetime.plays, 4);
		if (!saved)
			sqlite3_close(lock);
	}
	assert_sql("SELECT group_concat(score) FROM high_scores", "90,40,30");
	assert_sql("SELECT score || ' ' || deleted FROM play_history WHERE continued", "500 0");
}

TEST(money_adds_up_and_credit_survives_a_restart)
{
	rig_open();
	rig_money(LEDGER_COIN, 1, 20);
	rig_money(LEDGER_COIN, 2, 100);
	rig_money(LEDGER_SERVICE_CREDIT, 0, 50);
	rig_money(LEDGER_CHARGE, 0, 50);
	rig_money(LEDGER_CHARGE, 0, 50);
	rig_play(10);
	rig_money(LEDGER_COLLECT, 0, 0);
	rig_money(LEDGER_RESET_COUNTERS, 0, 0);
	rig_money(LEDGER_COIN, 1, 20);
	const struct ledger_view *view = rig_saved();

	assert_true(view->opening_balance == 0 && view->totals.cash_box == 20);
	assert_true(view->last_collection.expected == 120);
	assert_memory_equal(&view->totals.lifetime,
	                    (&(struct ledger_counters){{2, 1}, 140, 1, 1, 1, 60, 0}),
	                    sizeof(view->totals.lifetime));
	assert_memory_equal(&view->totals.since_reset,
	                    (&(struct ledger_counters){{1, 0}, 20, 0, 0, 0, 0, 0}),
	                    sizeof(view->totals.since_reset));
	assert_sql(
		"SELECT format('%d %d %d %d %d', sum(coins), sum(takings), sum(service_credits), "
		"sum(plays), sum(play_seconds)) FROM daily_audit",
		"3 140 1 1 60");
	rig_close();

	rig_open();
	rig_money(LEDGER_COIN, 1, 5);
	assert_true(rig_saved()->opening_balance == 90);
}

TEST(a_new_season_keeps_the_all_time_record)
{
	rig_open();
	rig_initials(rig_play(900), "TOP");
	rig_money(LEDGER_NEW_SEASON, 0, 0);
	const struct ledger_view *view = rig_saved();
	assert_true(view->season == 2 && view->tables[0].row_count == 0);
	assert_string_equal(view->tables[0].latest_ruleset, "");

	rig_play(10);
	assert_string_equal(rig_saved()->tables[0].all_time.initials, "TOP");
	assert_sql("SELECT group_concat(score) FROM high_scores", "10");
	assert_sql("SELECT sum(score) FROM season_champions", "910");

	rig_submit((struct ledger_entry){.kind = LEDGER_DELETE_SCORE, .score_id = 1});
	assert_true(rig_saved()->tables[0].all_time.score == 10);
	assert_sql("SELECT count(*) FROM play_history", "2");
}

TEST(rude_initials_are_kept_off_the_screen_but_not_out_of_the_books)
{
	static const char *const typed[] = {"BUM", "POO", "FU ", " FU", "FUN", "BU", ""};
	static const char *const shown[] = {"***", "***", "***", "***", "FUN", "BU", ""};

	rig_open();
	for (int i = 0; i < ARRAY_LEN(typed); i++)
		rig_initials(rig_play(100 - i), typed[i]);
	for (int saved = 0; saved <= 1; saved++) {
		const struct score_table *table = &(saved ? rig_saved() : rig_view())->tables[0];

		for (int i = 0; i < ARRAY_LEN(shown); i++)
			assert_string_equal(table->rows[i].initials, shown[i]);
		assert_string_equal(table->all_time.initials, "***");
	}
	assert_sql("SELECT initials FROM all_time_records", "BUM");
}

TEST(only_a_seasons_best_hundred_keep_their_recordings)
{
	rig_open();
	for (int i = 0; i < 250; i++)
		rig_play(i * 37 % 125);
	rig_saved();
	assert_sql("SELECT count(*) FROM recordings", "100");
	assert_sql("SELECT count(*) || ' ' || sum(has_replay) FROM high_scores", "100 100");

	/* The entry that a deletion promotes has lost its recording; the others must not. */
	rig_submit((struct ledger_entry){.kind = LEDGER_DELETE_SCORE,
	                                 .score_id = rig_view()->tables[0].rows[0].id});
	rig_saved();
	assert_sql("SELECT group_concat(rank) FROM high_scores WHERE NOT has_replay", "100");
	rig_play(1000);
	rig_saved();
	assert_sql("SELECT sum(has_replay) FROM high_scores", "100");

	rig_money(LEDGER_NEW_SEASON, 0, 0);
	rig_play(1);
	rig_saved();
	assert_sql("SELECT count(*) FROM recordings", "101");
}

static void delete_the_best(int count)
{
	for (int i = 0; i < count; i++)
		rig_submit((struct ledger_entry){.kind = LEDGER_DELETE_SCORE, .score_id = 1 + i});
	rig_saved();
}

/* `coinop verify` asks for a recording only in the top ten. */
TEST(it_takes_91_deletions_to_lift_an_entry_with_no_recording_into_the_top_ten)
{
	rig_open();
	for (int i = 0; i < 120; i++)
		rig_play(1000 - i);
	delete_the_best(90);
	assert_sql("SELECT min(rank) FROM high_scores WHERE NOT has_replay", "11");
	delete_the_best(91);
	assert_sql("SELECT min(rank) FROM high_scores WHERE NOT has_replay", "10");
}

static void submit_at_random(struct rng *rng)
{
	static const enum ledger_entry_kind rare[] = {LEDGER_NEW_SEASON, LEDGER_COLLECT,
	                                              LEDGER_RESET_COUNTERS, LEDGER_SERVICE_CREDIT};
	int choice = rng_range(rng, 0, 59);

	if (choice < ARRAY_LEN(rare))
		rig_money(rare[choice], 0, 50);
	else if (choice < 20)
		rig_money(LEDGER_COIN, 1 + choice % 2, choice);
	else if (choice < 40)
		rig_play(rng_range(rng, 1, 30));
	else
		rig_initials(rig_play(rng_range(rng, 1, 30)), choice % 2 ? "ABC" : "BUM");
}

static void assert_rows_equal(const struct score_row *a, const struct score_row *b)
{
	assert_true(a->serial == b->serial && a->score == b->score && a->level == b->level);
	assert_string_equal(a->initials, b->initials);
}

TEST(the_preview_of_held_entries_is_what_the_database_makes_of_them)
{
	struct rng rng = rng_seeded(6, 0);

	rig_open();
	rig_loaded();
	for (int round = 0; round < 20; round++) {
		sqlite3 *lock = sql_hold(rig_path(), "BEGIN IMMEDIATE");
		uint64_t durable = rig_view()->durable_serial;

		for (int i = 0; i < 15; i++)
			submit_at_random(&rng);
		struct ledger_view held = *rig_view();
		assert_true(held.durable_serial == durable);
		sqlite3_close(lock);

		const struct ledger_view *saved = rig_saved();
		assert_true(held.season == saved->season &&
		            held.totals.cash_box == saved->totals.cash_box);
		assert_true(held.last_collection.expected == saved->last_collection.expected);
		assert_memory_equal(&held.totals.lifetime, &saved->totals.lifetime,
		                    sizeof(held.totals.lifetime));
		assert_memory_equal(&held.totals.since_reset, &saved->totals.since_reset,
		                    sizeof(held.totals.lifetime));
		assert_int_equal(held.tables[0].row_count, saved->tables[0].row_count);
		for (int i = 0; i < held.tables[0].row_count; i++)
			assert_rows_equal(&held.tables[0].rows[i], &saved->tables[0].rows[i]);
		assert_rows_equal(&held.tables[0].all_time, &saved->tables[0].all_time);
	}
}

TEST(outside_changes_reach_the_view)
{
	struct store_options options = rig_options();
	struct play_result play = rig_result(&(int64_t){30});
	struct error error;
	int rounds = 0, season;

	rig_open();
	rig_loaded();
	assert_true(
		store_write(&options, (struct ledger_entry){LEDGER_PLAY, .play = play}, &error));
	while (rig_view()->tables[0].row_count != 1)
		rig_wait(&rounds);

	sql_text(rig_path(), "UPDATE plays SET initials = 'SQL'");
	while (strcmp(rig_view()->tables[0].rows[0].initials, "SQL") != 0)
		rig_wait(&rounds);

	assert_true(store_delete_score(&options, 1, &play, &error));
	assert_true(store_new_season(&options, &season, &error));
	while (rig_view()->season != 2)
		rig_wait(&rounds);
	assert_true(rig_view()->tables[0].all_time.score == 0);
}

static void describe_play(void *text, const struct stored_play *stored)
{
	text_append(text, 128, "#%d id %d: %d, %d bytes; ", stored->rank, (int)stored->id,
	            (int)stored->play.score, (int)stored->play.recording_size);
}

TEST(a_reader_hands_over_scores_as_the_views_show_them)
{
	struct stored_play stored;
	struct error error;
	char text[128] = "";
	int64_t count;

	rig_open();
	for (int i = 1; i <= 3; i++)
		rig_play(i * 10);
	rig_close();
	sql_text(rig_path(), "UPDATE plays SET score = 99 WHERE id = 1;"
	                     "UPDATE plays SET score = 20.5 WHERE id = 2;"
	                     "DELETE FROM recordings WHERE play = 3");

	struct store_reader *reader = store_reader_open(rig_path(), &error);
	assert_true(store_count_ranked_plays(reader, &count, &error) && count == 3);
	assert_true(store_each_ranked_play(reader, describe_play, text, &error));
	assert_string_equal(text,
	                    "#1 id 1: 99, 8 bytes; #2 id 3: 30, 0 bytes; #3 id 2: -1, 8 bytes; ");
	assert_false(store_find_play(reader, 4, &stored, &error));
	assert_contains(error.text, "entry 4 does not exist");
	assert_true(store_find_play(reader, 1, &stored, &error));
	assert_true(stored.play.ticks == 3600 && stored.play.finished);
	assert_memory_equal(stored.play.recording, &(int64_t){10}, sizeof(int64_t));

	/* With no log there was no lock to take, so a writer could tear what it reads. */
	sql_text(rig_path(), "INSERT INTO recordings VALUES (3, zeroblob(9000))");
	assert_false(store_count_ranked_plays(reader, &count, &error));
	assert_contains(error.text, "changed while it was being read");
	store_reader_close(reader);
}

TEST(counters_go_past_32_bits)
{
	rig_open();
	rig_loaded();
	sql_text(rig_path(), "UPDATE meters SET slot1_coins = 4294967295, plays = 4294967295");
	rig_money(LEDGER_COIN, 1, INT64_C(5000000000));
	rig_play(INT64_C(6000000000));
	const struct ledger_view *view = rig_saved();

	assert_true(view->totals.lifetime.coins[0] == INT64_C(4294967296));
	assert_true(view->totals.lifetime.plays == INT64_C(4294967296));
	assert_true(view->totals.cash_box == INT64_C(5000000000));
	assert_true(view->tables[0].rows[0].score == INT64_C(6000000000));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(scores_rank_with_the_earlier_play_winning_a_tie),
		rig_test(
			a_challenge_has_its_days_table_and_a_continue_has_none_before_or_after_saving),
		rig_test(money_adds_up_and_credit_survives_a_restart),
		rig_test(a_new_season_keeps_the_all_time_record),
		rig_test(rude_initials_are_kept_off_the_screen_but_not_out_of_the_books),
		rig_test(only_a_seasons_best_hundred_keep_their_recordings),
		rig_test(it_takes_91_deletions_to_lift_an_entry_with_no_recording_into_the_top_ten),
		rig_test(the_preview_of_held_entries_is_what_the_database_makes_of_them),
		rig_test(outside_changes_reach_the_view),
		rig_test(a_reader_hands_over_scores_as_the_views_show_them),
		rig_test(counters_go_past_32_bits),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
