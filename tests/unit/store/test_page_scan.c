/* Every row is found, at each size of page, whatever the headers say. */
#include <fcntl.h>
#include <unistd.h>

#include "coinop/base/rng.h"
#include "coinop/base/text.h"
#include "store/repair/page_scan.h"
#include "support/scratch.h"
#include "support/unit.h"

#define ROWS 120
#define MOST_BYTES 150000

static const char *path, *wal_path;
static uint8_t noise[MOST_BYTES + ROWS];
static int sizes[ROWS];
static bool found[2][ROWS]; /* by whether the table has a rowid */

static void run(sqlite3 *db, const char *sql)
{
	assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
}

static void insert(sqlite3 *db, const char *sql, int row)
{
	sqlite3_stmt *statement;

	assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &statement, NULL), SQLITE_OK);
	sqlite3_bind_int(statement, 1, row);
	sqlite3_bind_blob(statement, 2, noise + row, sizes[row], SQLITE_STATIC);
	assert_int_equal(sqlite3_step(statement), SQLITE_DONE);
	sqlite3_finalize(statement);
}

/* The rows from `first_in_wal` on are only in the WAL. Some overflow at every size of page. */
static void make_database(int page_bytes, int reserved, int first_in_wal)
{
	struct rng rng = rng_seeded(page_bytes, reserved);
	char sql[64];
	sqlite3 *db;

	unlink(path);
	unlink(wal_path);
	for (int i = 0; i < ARRAY_LEN(noise); i++)
		noise[i] = (uint8_t)rng_range(&rng, 0, 255);
	assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
	sqlite3_file_control(db, "main", SQLITE_FCNTL_RESERVE_BYTES, &reserved);
	text_format(sql, sizeof(sql), "PRAGMA page_size = %d", page_bytes);
	run(db, sql);
	run(db, "PRAGMA synchronous = OFF; CREATE TABLE plain (n, bytes);"
	        "CREATE TABLE keyed (n PRIMARY KEY, bytes) WITHOUT ROWID; BEGIN");
	for (int row = 0; row < ROWS; row++) {
		if (row == first_in_wal)
			run(db, "COMMIT; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0; "
			        "BEGIN");
		sizes[row] = rng_range(&rng, 1,
		                       row % 40 == 39 ? MOST_BYTES
		                       : row % 4 == 3 ? 2 * page_bytes
		                                      : 80);
		insert(db, "INSERT INTO plain VALUES (?1, ?2)", row);
		insert(db, "INSERT INTO keyed VALUES (?1, ?2)", row);
	}
	run(db, "COMMIT");
	sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	sqlite3_close(db);
}

static void overwrite(const char *file, off_t offset, const void *bytes, size_t size)
{
	int fd = open(file, O_WRONLY);

	assert_int_equal(pwrite(fd, bytes, size, offset), size);
	close(fd);
}

static void note_row(void *context, const struct scanned_row *row)
{
	int64_t n = row->values[1].number;

	(void)context;
	if (row->count == 2 && n >= 0 && n < ROWS && row->values[2].number == sizes[n])
		found[row->has_rowid][n] |= memcmp(row->values[2].bytes, noise + n, sizes[n]) == 0;
}

static void assert_all_found(int page_bytes)
{
	memset(found, 0, sizeof(found));
	assert_true(page_scan(path, note_row, NULL));
	for (int row = 0; row < ROWS; row++) {
		if (!found[false][row] || !found[true][row])
			fail_msg("row %d is missed in pages of %d bytes", row, page_bytes);
	}
}

static int setup(void **fixture)
{
	int status = scratch_setup(fixture);

	path = scratch_path("any.db");
	wal_path = scratch_path("any.db-wal");
	return status;
}

TEST(with_a_header_that_is_sound_or_wrong_or_gone)
{
	static const char blank[512];

	for (int bytes = 512; bytes <= 65536; bytes *= 2) {
		for (int reserved = 0; reserved <= 12; reserved += 12) {
			make_database(bytes, reserved, reserved ? ROWS : ROWS / 2);
			assert_all_found(bytes);
			overwrite(path, 16, bytes == 4096 ? "\x20\0\2\2\7" : "\x10\0\2\2\7", 5);
			assert_all_found(bytes);
			overwrite(path, 0, blank, sizeof(blank));
			assert_all_found(bytes);
		}
	}
}

TEST(with_nothing_but_a_wal_that_gives_the_wrong_size)
{
	for (int bytes = 512; bytes <= 65536; bytes *= 2) {
		make_database(bytes, 32, 0);
		assert_int_equal(truncate(path, 0), 0);
		overwrite(wal_path, 8, bytes == 4096 ? "\0\0\x20\0" : "\0\0\x10\0", 4);
		assert_all_found(bytes);
	}
}

#define scan_test(name) cmocka_unit_test_setup_teardown(name, setup, scratch_teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		scan_test(with_a_header_that_is_sound_or_wrong_or_gone),
		scan_test(with_nothing_but_a_wal_that_gives_the_wrong_size),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
