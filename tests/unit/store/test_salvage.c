/* What was saved after the last backup comes back out of a damaged database, and only once. */
#include <stdlib.h>
#include <unistd.h>

#include "coinop/base/rng.h"
#include "os/file.h"
#include "rig.h"
#include "store/backup/backup_file.h"
#include "store/database/files.h"

#define BOOKS                                                                                      \
	"SELECT format('%d %d %d %d %d / %d %d %d / %s', coins, takings, paid_credits, plays, "    \
	"(SELECT sum(takings) FROM daily_audit), season, balance, cash_box, "                      \
	"(SELECT group_concat(id || initials || deleted || (id IN (SELECT play FROM recordings))," \
	"' ') FROM plays)) FROM counters, cabinet_status WHERE period = 'lifetime'"
#define ALL_BOOKS "3 170 2 3 170 / 2 70 20 / 1OLD01 210 3NEW01"

/* Two plays and a coin are in the backup. All else, also what became of those plays, is not. */
static void do_business(void)
{
	struct error error;

	rig_open();
	rig_money(LEDGER_COIN, 1, 50);
	rig_money(LEDGER_CHARGE, 0, 50);
	uint64_t first = rig_play(10);
	rig_play(20);
	rig_saved();
	assert_true(backup_file_write(rig_path(), scratch_path("backup.db"), NULL, NULL,
	                              (char[PATH_MAX]){""}, &error));

	rig_initials(first, "OLD");
	rig_submit((struct ledger_entry){.kind = LEDGER_DELETE_SCORE, .score_id = 2});
	rig_money(LEDGER_COIN, 2, 100);
	rig_money(LEDGER_COLLECT, 0, 0);
	rig_money(LEDGER_NEW_SEASON, 0, 0);
	rig_money(LEDGER_CHARGE, 0, 50);
	rig_initials(rig_play(30), "NEW");
	rig_submit((struct ledger_entry){LEDGER_START_TOURNAMENT,
	                                 .tournament = &(struct tournament){.name = "Cup"}});
	rig_money(LEDGER_COIN, 1, 20);
	rig_close();
	assert_sql(BOOKS, ALL_BOOKS);
	file_copy(scratch_path("backup.db"), rig_sibling(".backup-99"));
}

static void delete_backups(void)
{
	for (int n; (n = path_newest(rig_path(), SUFFIX_BACKUP, INT_MAX));)
		assert_int_equal(unlink(path_numbered(rig_path(), SUFFIX_BACKUP, n).text), 0);
}

static void start_and_recover(void)
{
	rig_open();
	rig_wait_for_file(rig_sibling(".damaged-1"));
	rig_close();
	assert_sql("PRAGMA integrity_check", "ok");
}

TEST(all_that_the_backup_lacks_comes_back)
{
	do_business();
	file_scribble(rig_path(), sql_offset_of(rig_path(), "meters"));
	uint64_t wreck = file_fingerprint(rig_path());

	start_and_recover();
	assert_sql(BOOKS, ALL_BOOKS);
	assert_sql("SELECT amount FROM collections", "150");
	assert_true(file_fingerprint(rig_sibling(".damaged-1")) == wreck);
}

TEST(so_does_what_is_only_in_the_wal)
{
	do_business();
	int64_t offset = sql_offset_of(rig_path(), "plays_by_rank");
	sqlite3 *killed = sql_hold(rig_path(), "UPDATE plays SET initials = 'LOG' WHERE id = 3");

	sqlite3_db_config(killed, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	sqlite3_close(killed);
	file_scribble(rig_path(), offset);
	start_and_recover();
	assert_sql("SELECT initials FROM high_scores", "LOG");
}

TEST(a_row_of_the_wrong_shape_is_left_behind)
{
	do_business();
	sql_text(rig_path(), "UPDATE events SET amount = 'x' WHERE amount = 100;"
	                     "UPDATE events SET day = '2026-02-31' WHERE amount = 20;"
	                     "UPDATE plays SET uid = lower(hex(randomblob(16))) WHERE id = 1");
	file_scribble(rig_path(), sql_offset_of(rig_path(), "meters"));
	start_and_recover();
	assert_sql(BOOKS, "1 50 2 3 50 / 2 0 0 / 101 210 3NEW01");
}

/* Version 1 kept no order between plays and events, and a Pi's clock can say anything. */
TEST(the_old_meters_place_version_1_plays_about_a_reset)
{
	static const char play[] =
		"INSERT INTO plays SELECT NULL, hex(randomblob(16)), cabinet, "
		"'2001-01-01T00:00:00Z', 0, day, 2, "
		"game, '', 5, 1, 60, difficulty, ruleset, 1, 0, NULL, NULL FROM plays WHERE id = 1";

	file_copy("tests/unit/store/version-1.db", rig_path());
	file_copy(rig_path(), rig_sibling(".backup-1"));
	for (int i = 0; i < 5; i++) {
		if (i == 3)
			sql_text(rig_path(),
			         "INSERT INTO events VALUES (NULL, hex(randomblob(16)), 1, "
			         "'2030-01-01T00:00:00Z', 0, '2030-01-01', 'reset', 0, 0)");
		sql_text(rig_path(), play);
	}
	file_scribble(rig_path(), 0);
	start_and_recover();
	assert_sql("SELECT group_concat(plays) FROM counters", "7,2");
}

/* A new table fails this until do_business() fills it, and salvage.c lists it. */
TEST(with_no_backup_every_table_comes_back)
{
	char sql[1024];

	do_business();
	sql_text(rig_path(), "INSERT INTO masks VALUES ('r1', randomblob(9000));"
	                     "INSERT INTO ended_tournaments SELECT uid, at FROM tournaments");
	file_copy(rig_path(), scratch_path("sound.db"));
	delete_backups();
	file_scribble(rig_path(), 0);
	start_and_recover();
	sql_text(rig_path(), "UPDATE state SET saves = 0; DELETE FROM runs WHERE id = 2;"
	                     "UPDATE sqlite_sequence SET seq = 1 WHERE name = 'runs'");
	sql_text(scratch_path("sound.db"), "UPDATE state SET saves = 0");

	sqlite3_snprintf(sizeof(sql), sql, "ATTACH %Q AS sound", scratch_path("sound.db"));
	struct db db = {.handle = sql_hold(rig_path(), sql)};
	sqlite3_stmt *tables =
		db_query(&db, "SELECT name FROM sqlite_schema WHERE type = 'table'", NULL);
	while (db_step(&db, tables)) {
		const char *name = db_text(tables, 0);

		sqlite3_snprintf(
			sizeof(sql), sql,
			"SELECT count(*) > 0 AND NOT EXISTS (SELECT * FROM sound.%s EXCEPT "
			"SELECT * FROM main.%s) FROM main.%s",
			name, name, name);
		if (!db_number(&db, sql, NULL))
			fail_msg("the table %s is empty, or not as it was", name);
	}
	sqlite3_finalize(tables);
	db_close(&db);
	assert_int_equal(db.fault, FAULT_NONE);
}

TEST(a_backup_that_is_damaged_too_still_gives_its_rows)
{
	do_business();
	file_copy(rig_path(), rig_sibling(".backup-99"));
	file_scribble(rig_sibling(".backup-99"), 0);
	assert_int_equal(truncate(rig_path(), 100), 0);
	start_and_recover();
	assert_sql(BOOKS, ALL_BOOKS);
}

/* The pages are read by our own code, so it must stand any bytes; ASan watches it do so. */
TEST(scrambled_pages_give_books_that_add_up)
{
	struct rng rng = rng_seeded(4, 0);
	struct error error;
	size_t size;

	do_business();
	uint8_t *sound = file_read(rig_path(), 1 << 20, &size, &error);
	uint8_t *bytes = malloc(size);
	for (int round = 0; round < 10; round++) {
		memcpy(bytes, sound, size);
		for (int i = 0; i < 200; i++) {
			int page = rng_range(&rng, 1, (int)(size / PAGE_BYTES));

			/* A page's header is at its start, and its rows are at its end. */
			bytes[wrap_int(page * PAGE_BYTES + rng_range(&rng, -200, 20), (int)size)] =
				(uint8_t)rng_range(&rng, 0, 255);
		}
		bytes[0] = 0;
		assert_true(file_write(rig_path(), bytes, size, &error));
		rig_open();
		rig_play(70);
		rig_close();
		assert_sql("SELECT count(*) - (SELECT plays FROM counters WHERE period = "
		           "'lifetime') FROM plays",
		           "0");
	}
	free(bytes);
	free(sound);
}

#define COINS 600

static void take_coins_with_no_backup(void)
{
	rig_open();
	for (int i = 0; i < COINS; i++)
		rig_money(LEDGER_COIN, 1, 1);
	rig_close();
	delete_backups();
}

#define LEAVES "FROM dbstat WHERE name = 'events' AND pagetype = 'leaf' ORDER BY path"

TEST(a_spoilt_page_costs_its_own_rows_and_no_others)
{
	take_coins_with_no_backup();
	int64_t lost = sql_number(rig_path(), "SELECT ncell " LEAVES " LIMIT 1 OFFSET 3");
	int64_t page = sql_number(rig_path(), "SELECT pageno " LEAVES " LIMIT 1 OFFSET 3");

	assert_true(lost > 0);
	file_scribble(rig_path(), (page - 1) * PAGE_BYTES);
	start_and_recover();
	assert_int_equal(sql_number(rig_path(), "SELECT count(*) FROM coins"), COINS - lost);
	assert_int_equal(sql_number(rig_path(), "SELECT cash_box FROM state"), COINS - lost);
}

TEST(a_file_that_is_cut_short_costs_only_its_end)
{
	take_coins_with_no_backup();
	int64_t lost = sql_number(rig_path(), "SELECT ncell " LEAVES " DESC LIMIT 1");
	int64_t page = sql_number(rig_path(), "SELECT pageno " LEAVES " DESC LIMIT 1");

	assert_int_equal(truncate(rig_path(), (page - 1) * PAGE_BYTES), 0);
	start_and_recover();
	assert_int_equal(sql_number(rig_path(), "SELECT count(*) FROM coins"), COINS - lost);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(all_that_the_backup_lacks_comes_back),
		rig_test(so_does_what_is_only_in_the_wal),
		rig_test(a_row_of_the_wrong_shape_is_left_behind),
		rig_test(the_old_meters_place_version_1_plays_about_a_reset),
		rig_test(with_no_backup_every_table_comes_back),
		rig_test(a_backup_that_is_damaged_too_still_gives_its_rows),
		rig_test(scrambled_pages_give_books_that_add_up),
		rig_test(a_spoilt_page_costs_its_own_rows_and_no_others),
		rig_test(a_file_that_is_cut_short_costs_only_its_end),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
