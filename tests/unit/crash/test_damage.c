/*
 * A database with a backup and later records has each page zeroed in turn, and bits of its header
 * and schema flipped. A cabinet starts on each. "After damage" in operating.md says what is lost.
 * Without IN_FULL in the environment there are fewer trials; DAMAGE_SEED gives other books.
 */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "books.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "store/database/open.h"

#define HEADER_BYTES 100

/* A cabinet checks its database only after a quiet moment, so many wait side by side. */
#define CABINETS 40

struct trial {
	struct path path;
	struct store *store;
	int64_t page; /* that was zeroed, or 0 */
	int64_t bit;  /* that was flipped */
};

static struct trial trials[CABINETS];
static int trial_count, rebuilt, harmless, lossy;
static const char *disk, *original, *backup;
static uint64_t original_hash;
static struct rng rng;

/* The backup is of one version, the next records of another, and the last of a third. */
static void keep_books(int first, int second, int third)
{
	const char *seed = getenv("DAMAGE_SEED");
	struct books books = {rig_path(), rng_seeded(seed ? strtoull(seed, NULL, 10) : 1, 0),
	                      .recording_bytes = 5000};

	disk = scratch_path("disk");
	original = rig_path();
	backup = rig_sibling(".backup-1");
	books_add(&books, first, 100, false);
	books_back_up(&books, backup);
	books_add(&books, second, 100, false);
	books_add(&books, third, 100, false);
	original_hash = books_hash(original);
	rng = books.rng;
	rebuilt = harmless = lossy = 0;
}

/* What SQLite itself says is on the page: lost_plays, lost_events and lost_recordings. */
static sqlite3 *open_with_expectations(const struct trial *trial)
{
	char *sql = sqlite3_mprintf(
		"ATTACH 'file:%q?immutable=1' AS old; ATTACH 'file:%q?immutable=1' AS backup;"
		"CREATE TEMP TABLE page AS SELECT * FROM (SELECT name, pagetype, pageno, "
		"  sum(ncell * (pagetype = 'leaf')) OVER (PARTITION BY name ORDER BY path) AS "
		"last, "
		"  ncell, path FROM dbstat('old')) WHERE pageno = %lld;"
		"CREATE TEMP TABLE on_page AS SELECT name, id FROM page, ("
		"  SELECT 'plays' AS owner, id, id AS place FROM old.plays UNION ALL "
		"  SELECT 'events', id, id FROM old.events UNION ALL "
		"  SELECT 'recordings', play, row_number() OVER (ORDER BY play) FROM "
		"old.recordings) "
		"WHERE owner = name AND pagetype = 'leaf' AND place > last - ncell AND place <= "
		"last;"
		"CREATE TEMP VIEW lost_plays AS SELECT id FROM on_page WHERE name = 'plays';"
		"CREATE TEMP VIEW lost_events AS SELECT id FROM on_page WHERE name = 'events';",
		original, backup, (long long)trial->page);
	sqlite3 *handle = sql_hold(trial->path.text, sql);

	sqlite3_free(sql);
	return handle;
}

/* The columns that every version has. A bonus once had its plays in `slot`. */
#define EVENT "id, uid, cabinet, at, clock_synced, day, kind, slot * (kind = 'coin'), amount"
#define PLAY "id, uid, at, day, season, game, score, ticks"
#define HISTORY                                                                                    \
	"id, uid, game, initials, score, level, seconds, difficulty, ruleset, season, "            \
	"played_at, clock_synced, day, finished, deleted, cabinet, cabinet_name"
#define LAST_RESET "(SELECT ifnull(max(uid), '') FROM events WHERE kind = 'reset')"
#define METERS "SELECT plays, coins, takings, service_credits FROM counters WHERE period = "
#define COUNTED(since)                                                                             \
	"SELECT (SELECT count(*) FROM plays WHERE uid > " since "), total(kind = 'coin'), "        \
	"total((kind = 'coin') * amount), total(kind = 'service') FROM events WHERE uid > " since

/* Each of these must find no row. */
static const char *const faults[] = {
	"SELECT " EVENT " FROM old.events WHERE id NOT IN lost_events EXCEPT SELECT " EVENT
	" FROM main.events",
	"SELECT " EVENT " FROM backup.events EXCEPT SELECT " EVENT " FROM main.events",
	"SELECT " EVENT " FROM main.events EXCEPT SELECT " EVENT " FROM old.events",
	("SELECT " HISTORY " FROM old.play_history WHERE id NOT IN lost_plays "
         "EXCEPT SELECT " HISTORY " FROM main.play_history"),
	"SELECT " PLAY " FROM backup.plays EXCEPT SELECT " PLAY " FROM main.plays",
	"SELECT " PLAY " FROM main.plays EXCEPT SELECT " PLAY " FROM old.plays",

	("SELECT * FROM backup.recordings WHERE play IN (SELECT id FROM old.plays WHERE NOT "
         "deleted) "
         "EXCEPT SELECT * FROM main.recordings"),
	("SELECT * FROM main.recordings EXCEPT SELECT * FROM old.recordings "
         "EXCEPT SELECT * FROM backup.recordings"),
	("SELECT 1 FROM old.recordings WHERE play NOT IN (SELECT play FROM main.recordings) AND "
         "play "
         "NOT IN (SELECT id FROM on_page WHERE name != 'events') "
         "LIMIT 1 OFFSET (SELECT count(*) FROM page WHERE pagetype = 'overflow')"),

	METERS "'lifetime' EXCEPT " COUNTED("''"),
	"SELECT sum(plays), sum(coins), sum(takings), sum(service_credits) FROM daily_audit "
	"EXCEPT " COUNTED("''"),

	/* Plays of version 1 are placed by the old meters, which count from a lost reset too. */
	METERS "'since_reset' AND NOT EXISTS (SELECT 1 FROM old.events WHERE kind = 'reset' "
	       "AND uid > " LAST_RESET " AND EXISTS (SELECT 1 FROM plays WHERE game = 'drift')) "
	       "EXCEPT " COUNTED(LAST_RESET),
	("SELECT cash_box FROM state EXCEPT SELECT total(amount) FROM coins "
         "WHERE id > (SELECT ifnull(max(id), 0) FROM collections)"),
	"SELECT 1 FROM pragma_integrity_check WHERE integrity_check != 'ok'",
};

static bool finds_a_row(sqlite3 *handle, const char *sql)
{
	sqlite3_stmt *query;

	if (sqlite3_prepare_v2(handle, sql, -1, &query, NULL) != SQLITE_OK)
		fail_msg("%s: %s", sql, sqlite3_errmsg(handle));

	bool found = sqlite3_step(query) != SQLITE_DONE;
	sqlite3_finalize(query);
	return found;
}

static void check_report(const struct trial *trial, sqlite3 *handle)
{
	bool lacks_rows = finds_a_row(
		handle, "SELECT uid FROM old.plays UNION SELECT uid FROM old.events "
			"EXCEPT SELECT uid FROM main.plays EXCEPT SELECT uid FROM main.events");
	bool cannot_know = finds_a_row(handle, "SELECT 1 FROM page WHERE name = 'sqlite_sequence'");
	struct error error;
	size_t size;
	char *report = file_read(path_append(trial->path.text, ".damaged-1.txt").text, 4096, &size,
	                         &error);

	if (report)
		assert_contains(report,
		                lacks_rows || cannot_know ? "may be missing" : "is accounted for");
	++*(report ? &rebuilt : &harmless);
	free(report);
}

/* The cabinet's new backup is judged, so what is found here also shows that none is copied. */
static void judge(const struct trial *trial)
{
	struct trial copy = *trial;

	copy.path = path_append(trial->path.text, ".backup-2");
	uint64_t hash = books_hash(copy.path.text);
	sqlite3 *handle = open_with_expectations(&copy);
	bool may_lose =
		finds_a_row(handle, "SELECT 1 FROM page WHERE pagetype != 'internal' "
	                            "AND name IN ('plays', 'events', 'recordings', 'cash_counts')");

	if (hash != books_hash(trial->path.text) || (hash != original_hash && !may_lose))
		fail_msg("page %lld, bit %lld: the views differ", (long long)trial->page,
		         (long long)trial->bit);
	for (int i = 0; hash != original_hash && i < ARRAY_LEN(faults); i++) {
		if (finds_a_row(handle, faults[i]))
			fail_msg("page %lld: %s", (long long)trial->page, faults[i]);
	}
	lossy += hash != original_hash;
	check_report(trial, handle);
	sqlite3_close(handle);
}

static void finish_trials(void)
{
	struct ledger_entry play = {LEDGER_PLAY, .serial = 1, .play = rig_result(&(int64_t){70})};
	struct error error;

	for (struct trial *trial = trials; trial < trials + trial_count; trial++) {
		for (int waits = 0; !path_exists(path_append(trial->path.text, ".backup-2").text);
		     usleep(2000)) {
			if (++waits > 30000)
				fail_msg("page %lld, bit %lld: %s", (long long)trial->page,
				         (long long)trial->bit, store_view(trial->store)->trouble);
		}
		judge(trial);
		store_submit(trial->store, &play);
		assert_true(store_close(trial->store, &error));
		assert_false(path_exists(path_append(trial->path.text, ".damaged-2").text));
	}
	trial_count = 0;
}

static void start_trial(int64_t page, int64_t bit)
{
	struct path folder = path_numbered(disk, "-", trial_count);
	struct trial *trial = &trials[trial_count++];
	struct store_options options = {.games = (const char *[]){"invaders", "drift", NULL}};
	uint8_t bytes[PAGE_BYTES] = {0};
	struct error error;

	*trial = (struct trial){path_append(folder.text, "/scores.db"), NULL, page, bit};
	folder_copy(disk, folder.text);
	int fd = open(trial->path.text, O_RDWR);
	if (page) {
		assert_int_equal(pwrite(fd, bytes, PAGE_BYTES, (page - 1) * PAGE_BYTES),
		                 PAGE_BYTES);
	} else {
		assert_int_equal(pread(fd, bytes, 1, bit / 8), 1);
		bytes[0] = (uint8_t)(bytes[0] ^ 1 << bit % 8);
		assert_int_equal(pwrite(fd, bytes, 1, bit / 8), 1);
	}
	close(fd);
	options.path = trial->path.text;
	trial->store = store_open(&options, &error);
	assert_non_null(trial->store);
	if (trial_count == CABINETS)
		finish_trials();
}

static void sum_up(const char *what)
{
	finish_trials();
	print_message("%d %s: %d rebuilt, of which %d lost something; %d did no harm\n",
	              rebuilt + harmless, what, rebuilt, lossy, harmless);
	assert_true(rebuilt > harmless / 2);
}

static void zero_each_page(int step)
{
	for (int64_t page = 1; page <= path_stat(original).st_size / PAGE_BYTES; page += step)
		start_trial(page, 0);
	sum_up("pages");
	assert_true(lossy > 0);
}

/* A third fall in the header, and the rest in the part of a schema page that is in use. */
static void flip_bits(int count)
{
	for (int i = 0; i < count; i++) {
		char sql[256];

		text_format(sql, sizeof(sql),
		            "SELECT pgoffset + pgsize - 1 - %d %% (pgsize - unused) FROM dbstat "
		            "WHERE name = 'sqlite_schema' ORDER BY pageno * %d %% 101 LIMIT 1",
		            rng_range(&rng, 0, 99999), rng_range(&rng, 1, 100));
		int64_t byte =
			i % 3 ? sql_number(original, sql) : rng_range(&rng, 0, HEADER_BYTES - 1);
		start_trial(0, 8 * byte + rng_range(&rng, 0, 7));
	}
	sum_up("bits");
}

TEST(each_page_of_todays_version)
{
	keep_books(schema_current.version, schema_current.version, schema_current.version);
	zero_each_page(1);
}

TEST(each_page_of_version_1)
{
	keep_books(1, 1, 1);
	zero_each_page(getenv("IN_FULL") ? 1 : 5);
}

TEST(each_page_of_version_2)
{
	keep_books(1, 2, 2);
	zero_each_page(getenv("IN_FULL") ? 1 : 5);
}

TEST(each_page_of_one_that_was_upgraded_since_its_backup)
{
	keep_books(1, 1, schema_current.version);
	zero_each_page(getenv("IN_FULL") ? 1 : 5);
}

TEST(bits_of_the_header_and_schema)
{
	keep_books(1, schema_current.version, schema_current.version);
	flip_bits(getenv("IN_FULL") ? 200 : 20);
}

TEST(each_bit_of_the_version_and_application_id)
{
	keep_books(1, 1, 1);
	for (int bit = 0; bit < 8; bit++) {
		start_trial(0, 8 * 63 + bit);
		start_trial(0, 8 * 71 + bit);
	}
	sum_up("bits");
	assert_int_equal(harmless, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(each_page_of_todays_version),
		rig_test(each_page_of_version_1),
		rig_test(each_page_of_version_2),
		rig_test(each_page_of_one_that_was_upgraded_since_its_backup),
		rig_test(bits_of_the_header_and_schema),
		rig_test(each_bit_of_the_version_and_application_id),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
