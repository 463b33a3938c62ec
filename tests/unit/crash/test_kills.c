/*
 * Recovery, restore, backup and migration, each killed at every system call that can change the
 * disk, in turn. After one more start the books must be as before or as after. Without IN_FULL in
 * the environment, the writes of single pages are passed over.
 */
#include <stdlib.h>
#include <unistd.h>

#include "books.h"
#include "store/backup/backup_file.h"
#include "store/backup/restore.h"
#include "store/database/open.h"
#include "store/repair/backups.h"
#include "support/overhear.h"
#include "tracer.h"

/* Made once: the rig's paths are allocated, and last until the teardown. */
static struct store_options options;
static const char *copy;
static struct books books;

static bool start_and_stop(void)
{
	struct error error;
	struct store *store = store_open(&options, &error);

	while (store && !store_view(store)->loaded)
		usleep(2000);
	return store && store_close(store, &error);
}

static bool restore(void)
{
	struct restore_report report;
	struct error error;

	return store_restore(&options, copy, &options.terms, &report, &error);
}

static bool back_up(void)
{
	struct error error;

	return backup_file_write(options.path, copy, NULL, NULL, (char[PATH_MAX]){""}, &error);
}

static bool back_up_automatically(void)
{
	struct db db = db_at(options.path);

	return open_for_reading(&db) && backups_add(&db);
}

/* A backup, more in the file, and yet more in the WAL. */
static uint64_t keep_books(int version)
{
	options = rig_options();
	copy = scratch_path("disk/copy.db");
	books = (struct books){options.path, rng_seeded(2, 0), .recording_bytes = 30};
	books_add(&books, version, 20, false);
	books_back_up(&books, rig_sibling(".backup-1"));
	books_add(&books, version, 20, false);
	books_add(&books, version, 10, true);
	return books_hash(options.path);
}

static void kill_everywhere(bool (*action)(void), void (*check)(void))
{
	const char *disk = scratch_path("disk"), *original = scratch_path("original");
	int kills = 0;

	folder_copy(disk, original);
	for (; tracer_kill_at(kills + 1, getenv("IN_FULL"), action); kills++) {
		overhear_start();
		assert_true(start_and_stop());
		overhear_stop();
		check();
		assert_string_equal(sql_text(options.path, "PRAGMA integrity_check"), "ok");
		assert_int_equal(sql_number(options.path, "PRAGMA user_version"),
		                 schema_current.version);
		folder_copy(original, disk);
	}
	assert_true(kills > 8);
	print_message("%d kills\n", kills);
}

static uint64_t before, after, damaged_file;
static int times_before, times_after;

static struct path sibling(const char *suffix)
{
	return path_append(options.path, suffix);
}

static void check_recovered(void)
{
	assert_true(books_hash(options.path) == before);
	assert_true(file_fingerprint(sibling(".damaged-1").text) == damaged_file);
	assert_false(path_is_blank(sibling(".damaged-1-wal").text));
	assert_false(path_is_blank(sibling(".damaged-1.txt").text));
	assert_false(path_exists(sibling(".damaged-2").text));
}

TEST(a_recovery_is_finished_at_the_next_start)
{
	before = keep_books(schema_current.version);
	file_scribble(options.path, 0);
	damaged_file = file_fingerprint(options.path);
	kill_everywhere(start_and_stop, check_recovered);
}

static void check_restored_or_not(void)
{
	bool restored = books_hash(options.path) == after;

	assert_true(books_hash(restored ? sibling(".replaced-1").text : options.path) == before);
	assert_false(path_exists(sibling(".replaced-1.new").text));
	assert_false(path_exists(sibling(".damaged-1").text));
	++*(restored ? &times_after : &times_before);
}

TEST(a_restore_happens_or_does_not)
{
	struct books other = {scratch_path("other.db"), rng_seeded(3, 0), .recording_bytes = 30,
	                      .first_uid = 1};

	before = keep_books(schema_current.version);
	books_add(&other, 1, 20, false);
	books_back_up(&other, copy);
	folder_copy(scratch_path("disk"), scratch_path("unrestored"));
	assert_true(restore());
	after = books_hash(options.path);
	assert_true(after != before && after != books_hash(copy));
	folder_copy(scratch_path("unrestored"), scratch_path("disk"));
	kill_everywhere(restore, check_restored_or_not);
	assert_true(books_hash(rig_sibling(".backup-2")) == after);
	assert_true(times_before > 0 && times_after > 0);
}

static void check_copy(void)
{
	uint64_t copied = books_hash(copy);

	assert_true(books_hash(options.path) == before && (copied == before || copied == after));
}

TEST(a_backup_leaves_the_last_copy_or_the_new_one)
{
	before = keep_books(schema_current.version);
	file_copy(rig_sibling(".backup-1"), copy);
	after = books_hash(copy);
	kill_everywhere(back_up, check_copy);
}

static void check_backups(void)
{
	assert_true(books_hash(options.path) == before);
	assert_true(books_hash(sibling(".backup-3").text) == after);
	assert_true(!path_exists(sibling(".backup-4").text) ||
	            books_hash(sibling(".backup-4").text) == before);
}

TEST(an_automatic_backup_is_whole_or_absent)
{
	before = keep_books(schema_current.version);
	after = books_hash(rig_sibling(".backup-1"));
	file_copy(rig_sibling(".backup-1"), rig_sibling(".backup-2"));
	file_copy(rig_sibling(".backup-1"), rig_sibling(".backup-3"));
	kill_everywhere(back_up_automatically, check_backups);
}

static int old_version;

static void check_migrated(void)
{
	assert_true(books_hash(options.path) == before);
	assert_true(books_hash(path_numbered(options.path, SUFFIX_VERSION, old_version).text) ==
	            before);
	assert_false(path_exists(sibling(".damaged-1").text));
}

TEST(a_migration_keeps_every_view_and_the_old_version)
{
	before = keep_books(old_version = 1);
	kill_everywhere(start_and_stop, check_migrated);
}

TEST(so_does_that_of_version_2)
{
	before = keep_books(old_version = 2);
	kill_everywhere(start_and_stop, check_migrated);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_recovery_is_finished_at_the_next_start),
		rig_test(a_restore_happens_or_does_not),
		rig_test(a_backup_leaves_the_last_copy_or_the_new_one),
		rig_test(an_automatic_backup_is_whole_or_absent),
		rig_test(a_migration_keeps_every_view_and_the_old_version),
		rig_test(so_does_that_of_version_2),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
