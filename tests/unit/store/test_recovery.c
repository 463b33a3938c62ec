/* Databases that are damaged, deleted, swapped, someone else's, newer or taken. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "os/clock.h"
#include "rig.h"
#include "store/backup/backup_file.h"
#include "store/database/files.h"
#include "store/database/open.h"
#include "store/records/edit.h"
#include "store/repair/backups.h"
#include "store/reports/reader.h"

#define SCORES "SELECT group_concat(score) FROM high_scores"

static _Atomic int64_t now_ns;

int64_t clock_now_ns(void)
{
	return now_ns;
}

static void add_play(const char *path, int64_t score)
{
	struct store_options options = rig_options();
	struct play_result play = rig_result(&score);
	struct error error;

	options.path = path;
	if (!store_write(&options, (struct ledger_entry){LEDGER_PLAY, .play = play}, &error))
		fail_msg("%s", error.text);
}

static void back_up(void)
{
	struct db db = db_at(rig_path());

	assert_true(open_for_reading(&db) && backups_add(&db));
	db_close(&db);
}

static void play_and_expect(const char *scores)
{
	rig_play(70);
	rig_saved();
	assert_sql(SCORES, scores);
	assert_sql("PRAGMA integrity_check", "ok");
}

TEST(a_destroyed_header_gives_way_to_the_newest_good_backup)
{
	for (int score = 1; score <= 3; score++) {
		add_play(rig_path(), score);
		back_up();
	}
	file_scribble(rig_sibling(".backup-3"), sql_offset_of(rig_sibling(".backup-3"), "events"));
	file_scribble(rig_path(), 0);
	scratch_write(RIG_DATABASE "-wal", "the log");
	uint64_t damaged = file_fingerprint(rig_path());
	uint64_t log = file_fingerprint(rig_sibling("-wal"));

	rig_open();
	play_and_expect("70,3,2,1");
	assert_true(file_fingerprint(rig_sibling(".damaged-1")) == damaged);
	assert_true(file_fingerprint(rig_sibling(".damaged-1-wal")) == log);
}

TEST(damage_that_no_query_meets_is_found_by_the_check)
{
	add_play(rig_path(), 1);
	back_up();
	file_scribble(rig_path(), sql_offset_of(rig_path(), "sqlite_autoindex_events_1"));
	rig_open();
	rig_wait_for_file(rig_sibling(".damaged-1"));
	play_and_expect("70,1");
}

TEST(with_no_backup_a_new_database_takes_over_and_no_wreck_is_overwritten)
{
	scratch_write(RIG_DATABASE ".damaged-1", "an earlier one");
	add_play(rig_path(), 1);
	assert_int_equal(truncate(rig_path(), 3 * PAGE_BYTES), 0);
	rig_open();
	play_and_expect("70");
	assert_int_equal(path_stat(rig_sibling(".damaged-1")).st_size, strlen("an earlier one"));
	assert_int_equal(path_stat(rig_sibling(".damaged-2")).st_size, 3 * PAGE_BYTES);
}

TEST(a_database_cut_to_nothing_gives_way_to_its_backup)
{
	struct store_options options = rig_options();
	struct play_result play = rig_result(&(int64_t){5});
	struct error error;

	add_play(rig_path(), 1);
	back_up();
	assert_int_equal(truncate(rig_path(), 0), 0);
	assert_false(
		store_write(&options, (struct ledger_entry){LEDGER_PLAY, .play = play}, &error));
	assert_contains(error.text, "has backups");
	rig_open();
	play_and_expect("70,1");
}

TEST(backups_are_few_and_made_only_of_news)
{
	for (int score = 1; score <= 12; score++) {
		add_play(rig_path(), score);
		back_up();
		back_up();
	}
	assert_int_equal(path_newest(rig_path(), SUFFIX_BACKUP, INT_MAX), 12);
	assert_int_equal(path_newest(rig_path(), SUFFIX_BACKUP, 11), 10);
	assert_int_equal(path_newest(rig_path(), SUFFIX_BACKUP, 10), 0);
}

TEST(a_game_in_the_pause_between_backups_is_backed_up_when_it_ends)
{
	add_play(rig_path(), 1);
	rig_open();
	rig_wait_for_file(rig_sibling(".backup-1"));
	play_and_expect("70,1");
	sleep(1);
	assert_false(path_exists(rig_sibling(".backup-2")));
	now_ns += 300 * NS_PER_SECOND;
	rig_wait_for_file(rig_sibling(".backup-2"));
	assert_string_equal(sql_text(rig_sibling(".backup-2"), SCORES), "70,1");
}

TEST(an_operators_own_view_is_no_damage_but_a_changed_one_of_ours_is)
{
	struct error error;

	add_play(rig_path(), 1);
	sql_text(rig_path(), "CREATE VIEW mine AS SELECT 1; CREATE INDEX by_day ON plays (day); "
	                     "ANALYZE; VACUUM");
	add_play(rig_path(), 2);
	sql_text(rig_path(), "DROP VIEW coins; CREATE VIEW coins AS SELECT 1");
	assert_false(backup_file_write(rig_path(), scratch_path("copy.db"), NULL, NULL,
	                               (char[PATH_MAX]){""}, &error));
	assert_contains(error.text, "is damaged (its schema");
	rig_open();
	play_and_expect("70,2,1");
	assert_sql("SELECT count(slot) FROM coins", "0");
}

TEST(files_deleted_underneath_are_put_back)
{
	static const char *const suffixes[] = {"", "-wal", "-shm", ".lock"};

	rig_open();
	for (int i = 0; i < ARRAY_LEN(suffixes); i++) {
		rig_play(i);
		rig_saved();
		assert_int_equal(unlink(rig_sibling(suffixes[i])), 0);
		rig_wait_for_file(rig_sibling(suffixes[i]));
	}
	play_and_expect("70,3,2,1,0");
	assert_true(store_find_cabinet(rig_path()) == getpid());
}

TEST(a_database_swapped_underneath_is_followed_and_the_old_one_kept)
{
	add_play(scratch_path("other.db"), 500);
	rig_open();
	rig_play(1);
	rig_saved();
	assert_int_equal(rename(scratch_path("other.db"), rig_path()), 0);
	play_and_expect("500,70");
	assert_true(rig_view()->tables[0].rows[0].score == 500);
	assert_true(sql_number(rig_sibling(".replaced-1"), "SELECT min(score) FROM plays") == 1);
}

TEST(a_database_overwritten_in_place_is_followed)
{
	static char bytes[64 * PAGE_BYTES];

	add_play(scratch_path("other.db"), 500);
	add_play(rig_path(), 1);
	rig_open();
	rig_wait_for_file(rig_sibling(".backup-1"));

	/* In one write: a cabinet that saw half of a copy would rightly call it damaged. */
	int from = open(scratch_path("other.db"), O_RDONLY);
	int to = open(rig_path(), O_WRONLY);
	ssize_t size = read(from, bytes, sizeof(bytes));
	assert_int_equal(write(to, bytes, size), path_stat(rig_path()).st_size);
	close(from);
	close(to);
	play_and_expect("500,70");
}

static void assert_never_changed(const char *trouble, const char *complaint)
{
	struct store_options options = rig_options();
	struct play_result play = rig_result(&(int64_t){5});
	uint64_t before = file_fingerprint(rig_path());
	struct stat log = path_stat(rig_sibling("-wal"));
	struct error error;
	int season;

	assert_false(
		store_write(&options, (struct ledger_entry){LEDGER_PLAY, .play = play}, &error));
	assert_contains(error.text, complaint);
	assert_false(store_new_season(&options, &season, &error));
	assert_null(store_reader_open(rig_path(), &error));
	assert_contains(error.text, complaint);

	rig_open();
	rig_play(70);
	assert_true(rig_trouble(trouble)->durable_serial == 0);
	assert_false(rig_try_close(&error));
	assert_contains(error.text, complaint);

	struct stat log_now = path_stat(rig_sibling("-wal"));
	assert_true(file_fingerprint(rig_path()) == before && stat_is_unchanged(&log, &log_now));
}

/* As if its program had been killed. */
static void leave_in_log(const char *sql)
{
	sqlite3 *handle = sql_hold(rig_path(), sql);

	sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	sqlite3_close(handle);
	assert_true(path_stat(rig_sibling("-wal")).st_size > 0);
}

TEST(someone_elses_database_is_never_changed)
{
	scratch_write(RIG_DATABASE, "");
	sql_text(rig_path(), "CREATE TABLE plays (title)");
	assert_never_changed("NOT A COINOP DATABASE", "not a coinop database");
	leave_in_log("PRAGMA journal_mode = WAL; INSERT INTO plays VALUES ('Hamlet')");
	assert_never_changed("NOT A COINOP DATABASE", "not a coinop database");

	rig_open();
	rig_play(70);
	rig_trouble("NOT A COINOP DATABASE");
	unlink(rig_sibling("-wal"));
	assert_int_equal(rename(rig_path(), scratch_path("theatre.db")), 0);
	rig_saved();
	assert_sql(SCORES, "70");
}

TEST(a_newer_database_is_never_changed)
{
	add_play(rig_path(), 1);
	leave_in_log("PRAGMA user_version = 99");
	assert_never_changed("DATABASE IS FROM A NEWER VERSION", "newer coinop");
	sql_text(rig_path(), "PRAGMA wal_checkpoint");
	assert_never_changed("DATABASE IS FROM A NEWER VERSION", "newer coinop");
}

TEST(a_file_named_by_mistake_stays_where_it_is)
{
	struct store_options options = rig_options();
	struct error error;

	options.path = scratch_write("thesis.txt", "Chapter one");
	assert_true(store_close(store_open(&options, &error), &error));
	assert_int_equal(path_stat(options.path).st_size, strlen("Chapter one"));
}

TEST(a_second_cabinet_is_told_so_by_any_name)
{
	struct store_options options = rig_options();
	struct error error;

	assert_int_equal(store_find_cabinet(rig_path()), 0);
	rig_open();
	rig_loaded();
	options.path = scratch_path("link.db");
	assert_int_equal(symlink(rig_path(), options.path), 0);
	assert_null(store_open(&options, &error));
	assert_contains(error.text, "in use by another cabinet");
	assert_int_equal(store_find_cabinet(options.path), getpid());
	rig_close();
	assert_int_equal(store_find_cabinet(rig_path()), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_destroyed_header_gives_way_to_the_newest_good_backup),
		rig_test(damage_that_no_query_meets_is_found_by_the_check),
		rig_test(with_no_backup_a_new_database_takes_over_and_no_wreck_is_overwritten),
		rig_test(a_database_cut_to_nothing_gives_way_to_its_backup),
		rig_test(backups_are_few_and_made_only_of_news),
		rig_test(a_game_in_the_pause_between_backups_is_backed_up_when_it_ends),
		rig_test(an_operators_own_view_is_no_damage_but_a_changed_one_of_ours_is),
		rig_test(files_deleted_underneath_are_put_back),
		rig_test(a_database_swapped_underneath_is_followed_and_the_old_one_kept),
		rig_test(a_database_overwritten_in_place_is_followed),
		rig_test(someone_elses_database_is_never_changed),
		rig_test(a_newer_database_is_never_changed),
		rig_test(a_file_named_by_mistake_stays_where_it_is),
		rig_test(a_second_cabinet_is_told_so_by_any_name),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
