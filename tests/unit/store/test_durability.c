/* Slow and failing syncs, locks, and the bound on what is queued meanwhile. */
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "rig.h"
#include "store/database/files.h"
#include "store/database/open.h"
#include "store/records/record.h"
#include "store/saving/queue.h"

static atomic_bool syncs_hang, sync_is_hanging, signals_were_open;
static atomic_int syncs_to_fail, sync_count;

/* SQLite's calls come here, in place of the C library. */
int fdatasync(int fildes)
{
	sigset_t blocked;

	pthread_sigmask(SIG_BLOCK, NULL, &blocked);
	if (gettid() != getpid() && !sigismember(&blocked, SIGTERM))
		signals_were_open = true;
	for (; syncs_hang; usleep(1000))
		sync_is_hanging = true;
	if (syncs_to_fail > 0) {
		syncs_to_fail--;
		errno = EIO;
		return -1;
	}
	sync_count++;
	return (int)syscall(SYS_fdatasync, fildes);
}

int fsync(int fd)
{
	return fdatasync(fd);
}

static int heal_and_teardown(void **fixture)
{
	syncs_hang = false;
	syncs_to_fail = 0;
	return rig_teardown(fixture);
}

/* Returns a reader, which keeps the log from being emptied, so that only commits sync. */
static sqlite3 *open_with_a_log(void)
{
	rig_open();
	rig_loaded();
	sqlite3 *reader = sql_hold(rig_path(), "BEGIN; SELECT * FROM high_scores");
	rig_money(LEDGER_COIN, 1, 10);
	rig_saved();
	return reader;
}

static void wait_for_an_empty_log(void)
{
	rig_saved();
	rig_wait_for_file(rig_sibling(".backup-1"));
	for (int rounds = 0; path_stat(rig_sibling("-wal")).st_size > 0;)
		rig_wait(&rounds);
}

static uint64_t hang_in_a_save(int64_t score)
{
	sync_is_hanging = false;
	syncs_hang = true;
	uint64_t serial = rig_play(score);
	for (int rounds = 0; !sync_is_hanging;)
		rig_wait(&rounds);
	return serial;
}

TEST(nothing_is_durable_until_it_is_synced_but_it_shows_at_once)
{
	sqlite3 *reader = open_with_a_log();
	uint64_t play = hang_in_a_save(70);

	rig_initials(play, "ABC");
	rig_play(80);
	usleep(50000);

	const struct ledger_view *view = rig_view();
	assert_true(view->durable_serial == 1 && view->totals.lifetime.plays == 2);
	assert_true(view->tables[0].rows[1].serial == play && view->tables[0].rows[1].id == 0);
	assert_string_equal(view->tables[0].rows[1].initials, "ABC");
	assert_memory_equal(view->tables[0].best_recording, &(int64_t){80}, sizeof(int64_t));

	syncs_hang = false;
	assert_int_equal(rig_saved()->tables[0].row_count, 2);
	assert_false(signals_were_open);
	sqlite3_close(reader);
}

TEST(a_reader_who_may_not_write_can_read_what_a_kill_in_mid_save_leaves)
{
	char uri[PATH_MAX];

	rig_open();
	rig_money(LEDGER_COIN, 1, 10);
	wait_for_an_empty_log();
	hang_in_a_save(70);
	file_copy(rig_path(), scratch_path("killed.db"));
	file_copy(rig_sibling("-wal"), scratch_path("killed.db-wal"));
	file_copy(rig_sibling("-shm"), scratch_path("killed.db-shm"));
	text_format(uri, sizeof(uri), "file:%s?mode=ro&readonly_shm=1", scratch_path("killed.db"));
	assert_string_equal(sql_text(uri, "SELECT count(*) FROM high_scores"), "0");
}

TEST(a_failed_sync_is_tried_again)
{
	rig_open();
	rig_loaded();
	syncs_to_fail = 1000;
	rig_money(LEDGER_COIN, 1, 50);
	rig_play(70);
	assert_true(rig_trouble("DISK ERROR")->durable_serial == 0);
	syncs_to_fail = 0;
	assert_int_equal(rig_saved()->tables[0].row_count, 1);
	assert_sql("SELECT takings || ' ' || plays FROM counters", "50 1");
}

TEST(a_record_that_is_written_twice_counts_once_and_is_synced_again)
{
	static const int64_t score = 70;
	struct store_options options = rig_options();
	struct record records[LEDGER_RESET_COUNTERS + 1] = {0};
	struct author author;
	struct db db;

	author_init(&author, &options);
	author_identify(&author);
	db = db_at(rig_path());
	assert_true(open_for_writing(&db, &schema_current, &(struct store_terms){0}, 0));
	for (int attempt = 0; attempt < 2; attempt++) {
		struct stamp stamp = record_stamp(&author, timestamp_now());
		int syncs_before = sync_count;

		record_begin(&db, &author);
		for (int kind = 0; kind < ARRAY_LEN(records); kind++) {
			records[kind].entry = (struct ledger_entry){
				.kind = kind, .slot = 1, .amount = 50, .play = rig_result(&score)};
			record_write(&db, &stamp, &records[kind]);
		}
		assert_true(db_finish(&db));
		assert_true(sync_count > syncs_before);
	}
	db_close(&db);
	assert_sql("SELECT format('%d %d %d', takings, service_credits, plays) FROM counters "
	           "WHERE period = 'lifetime'",
	           "50 1 1");
	assert_sql("SELECT season || ' ' || balance FROM cabinet_status", "2 50");
	assert_sql("SELECT group_concat(amount) FROM collections", "50");
}

TEST(a_reader_blocks_nothing_and_a_write_lock_loses_nothing)
{
	sqlite3 *holder = open_with_a_log();

	for (int i = 0; i < 20; i++) {
		rig_play(i);
		rig_saved();
	}
	sqlite3_close(holder);

	holder = sql_hold(rig_path(), "BEGIN EXCLUSIVE");
	time_t before = time(NULL);
	for (int i = 0; i < 300; i++) {
		rig_money(LEDGER_COIN, 2, 10);
		rig_play(100 + i);
	}
	time_t after = time(NULL);
	assert_true(rig_trouble("DATABASE LOCKED")->durable_serial == 21);
	while (time(NULL) == after)
		usleep(10000);
	sqlite3_close(holder);

	rig_saved();
	assert_sql("SELECT coins || ' ' || plays FROM counters", "301 320");
	int64_t stamp =
		sql_number(rig_path(), "SELECT unixepoch(max(played_at)) FROM play_history");
	assert_in_range(stamp, before, after);
}

static bool all_unchanged(struct stat *known)
{
	const char *const paths[] = {scratch_path("disk"), rig_path(), rig_sibling("-wal"),
	                             rig_sibling("-shm")};
	bool unchanged = true;

	for (int i = 0; i < ARRAY_LEN(paths); i++) {
		struct stat now = path_stat(paths[i]);

		unchanged &= stat_is_unchanged(&now, &known[i]);
		known[i] = now;
	}
	return unchanged;
}

TEST(an_idle_cabinet_writes_nothing_and_its_file_is_whole)
{
	struct stat known[4] = {0};
	int rounds = 0;

	rig_open();
	rig_play(70);
	wait_for_an_empty_log();
	do
		usleep(300000);
	while (!all_unchanged(known) && ++rounds < 3000);

	int syncs_before = sync_count;
	sleep(1);
	assert_true(all_unchanged(known));
	assert_int_equal(sync_count, syncs_before);
	file_copy(rig_path(), scratch_path("copy.db"));
	assert_true(sql_number(scratch_path("copy.db"), "SELECT score FROM high_scores") == 70);
}

TEST(queued_memory_is_bounded_and_recordings_go_before_scores)
{
	static const uint8_t recording[RECORDING_MAX_BYTES];
	struct ledger_entry entry = {.kind = LEDGER_PLAY};
	struct ledger_view view = {0};
	struct queue queue;
	int count = 0;

	assert_true(queue_init(&queue, &(struct error){""}));
	entry.play.recording = recording;
	entry.play.recording_size = sizeof(recording);
	for (; count < 40; count++) {
		entry.play.score = count * 7 % 40;
		queue_push(&queue, &entry, &view);
		assert_true(queue.bytes <= QUEUE_MAX_BYTES);
	}
	assert_int_equal(queue.recording_count, 11);
	for (const struct queued *queued = queue.head->next; queued; queued = queued->next) {
		assert_int_equal(queued->recording != NULL, queued->record.entry.play.score >= 29);
		if (queued->record.entry.play.score == 29)
			view.tables[view.table_count++].best_recording = queued->recording;
	}

	for (entry.play.recording_size = 0; queue.lost == 0; count++)
		queue_push(&queue, &entry, &view);
	assert_true(count > 20000 && queue.bytes <= QUEUE_MAX_BYTES);
	assert_int_equal(queue.recording_count, 1); /* the one on show */
	queue_release(&queue, queue.tail);
	assert_int_equal(queue.bytes, sizeof(struct queued));
	queue_release(&queue, NULL);
}

#define sync_test(name) cmocka_unit_test_setup_teardown(name, scratch_setup, heal_and_teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		sync_test(nothing_is_durable_until_it_is_synced_but_it_shows_at_once),
		sync_test(a_reader_who_may_not_write_can_read_what_a_kill_in_mid_save_leaves),
		sync_test(a_failed_sync_is_tried_again),
		rig_test(a_record_that_is_written_twice_counts_once_and_is_synced_again),
		rig_test(a_reader_blocks_nothing_and_a_write_lock_loses_nothing),
		rig_test(an_idle_cabinet_writes_nothing_and_its_file_is_whole),
		cmocka_unit_test(queued_memory_is_bounded_and_recordings_go_before_scores),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
