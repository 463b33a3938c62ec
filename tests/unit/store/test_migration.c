/* Upgrades, tried with steps that no release has, on the format that the first release wrote. */
#include <unistd.h>

#include "rig.h"
#include "store/database/files.h"
#include "store/database/open.h"

#define VERSION_1_FIXTURE "tests/unit/store/version-1.db"
#define MOST_STEPS 16

static const char *const add_column[] = {"ALTER TABLE plays ADD COLUMN note TEXT", NULL};
static const char *const fill_column[] = {"UPDATE plays SET note = 'old'", NULL};
static const char *const stumble[] = {"DELETE FROM plays", "DROP TABLE no_such_table", NULL};

static bool upgrade(const char *const *first, const char *const *second)
{
	const char *const *steps[MOST_STEPS];
	struct schema next = {schema_current.version, steps};
	struct db db;

	memcpy((void *)steps, (const void *)schema_current.steps, next.version * sizeof(*steps));
	steps[next.version++] = first;
	steps[next.version++] = second;
	db = db_at(rig_path());
	bool upgraded = open_for_writing(&db, &next, &(struct store_terms){0}, 0);
	db_close(&db);
	return upgraded;
}

TEST(the_first_releases_format_opens)
{
	file_copy(VERSION_1_FIXTURE, rig_path());
	rig_open();
	const struct ledger_view *view = rig_loaded();

	assert_true(view->season == 2 && view->opening_balance == 70);
	assert_true(view->totals.lifetime.takings == 120 && view->last_collection.expected == 100);
	assert_string_equal(view->tables[0].all_time.initials, "OLD");
	assert_string_equal(view->tables[0].rows[0].initials, "NEW");
	assert_int_equal(view->tables[0].best_recording_size, 8);
	rig_play(1);
	assert_true(rig_saved()->totals.lifetime.plays == 3);
}

/* This fails if a released step is edited, where a new one should have been added. */
TEST(an_upgraded_database_is_like_a_new_one)
{
	char sql[1024];
	struct db db;

	file_copy(VERSION_1_FIXTURE, scratch_path("old.db"));
	for (int old = 0; old <= 1; old++) {
		db = db_at(old ? scratch_path("old.db") : rig_path());
		assert_true(open_for_writing(&db, &schema_current, &(struct store_terms){0}, 0));
		db_close(&db);
	}
	sqlite3_snprintf(sizeof(sql), sql,
	                 "ATTACH %Q AS old; SELECT group_concat(name) FROM ("
	                 "SELECT name FROM (SELECT name, sql FROM main.sqlite_schema UNION ALL "
	                 "SELECT name, sql FROM old.sqlite_schema) "
	                 "GROUP BY name, sql HAVING count(*) != 2)",
	                 scratch_path("old.db"));
	assert_sql(sql, "NULL");
}

static const char *columns_of(const char *view)
{
	char sql[128];

	sqlite3_snprintf(sizeof(sql), sql, "SELECT group_concat(name) FROM pragma_table_info(%Q)",
	                 view);
	return sql_text(rig_sibling(".version-1"), sql);
}

TEST(an_upgrade_leaves_every_view_as_it_was)
{
	static const char *const views[] = {
		"play_history",
		"high_scores",
		"season_champions",
		"all_time_records",
		"daily_audit",
		"counters",
		"coins",
		"collections",
		"cabinet_status",
	};
	char sql[1024];

	file_copy(VERSION_1_FIXTURE, rig_path());
	rig_open();
	rig_loaded();
	rig_close();
	assert_true(sql_number(rig_path(), "PRAGMA user_version") == schema_current.version);
	for (int i = 0; i < ARRAY_LEN(views); i++) {
		sqlite3_snprintf(
			sizeof(sql), sql,
			"ATTACH %Q AS old; SELECT min(copies) || max(copies) FROM ("
			"SELECT count(*) AS copies FROM ("
			"  SELECT %s FROM main.%s UNION ALL SELECT * FROM old.%s) GROUP BY %s)",
			rig_sibling(".version-1"), columns_of(views[i]), views[i], views[i],
			columns_of(views[i]));
		assert_sql(sql, "22");
	}
}

TEST(a_play_knows_the_last_event_before_it)
{
	rig_open();
	rig_play(1);
	rig_money(LEDGER_COIN, 1, 50);
	rig_money(LEDGER_RESET_COUNTERS, 0, 0);
	rig_play(2);
	rig_play(3);
	rig_money(LEDGER_COIN, 1, 50);
	rig_play(4);
	rig_saved();
	assert_sql("SELECT group_concat(after_event) FROM plays", "0,2,2,3");
}

TEST(an_upgrade_takes_every_step_after_a_backup)
{
	file_copy(VERSION_1_FIXTURE, rig_path());
	assert_true(upgrade(add_column, fill_column));
	assert_true(sql_number(rig_path(), "PRAGMA user_version") == schema_current.version + 2);
	assert_sql("SELECT group_concat(note) FROM plays", "old,old");
	assert_true(sql_number(rig_sibling(".version-1"), "PRAGMA user_version") == 1);
	assert_true(sql_number(rig_sibling(".version-1"), "SELECT count(*) FROM plays") == 2);
}

TEST(an_upgrade_that_fails_changes_nothing)
{
	file_copy(VERSION_1_FIXTURE, rig_path());
	assert_false(upgrade(add_column, stumble));
	assert_sql("PRAGMA user_version", "1");
	assert_sql("SELECT count(*) FROM plays", "2");
	assert_sql("SELECT count(*) FROM pragma_table_info('plays') WHERE name = 'note'", "0");
}

TEST(with_no_backup_there_is_no_upgrade)
{
	file_copy(VERSION_1_FIXTURE, rig_path());
	scratch_write(RIG_DATABASE ".version-1/in-the-way", "");
	assert_false(upgrade(add_column, fill_column));
	assert_sql("PRAGMA user_version", "1");
	assert_int_equal(path_newest(rig_path(), ".version-1.draft-", INT_MAX), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_first_releases_format_opens),
		rig_test(an_upgraded_database_is_like_a_new_one),
		rig_test(an_upgrade_leaves_every_view_as_it_was),
		rig_test(a_play_knows_the_last_event_before_it),
		rig_test(an_upgrade_takes_every_step_after_a_backup),
		rig_test(an_upgrade_that_fails_changes_nothing),
		rig_test(with_no_backup_there_is_no_upgrade),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
