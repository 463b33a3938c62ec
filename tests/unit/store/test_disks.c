/* Full, read-only and missing disks: each is a small tmpfs that only this process can see. */
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "os/file.h"
#include "rig.h"
#include "store/backup/backup_file.h"
#include "store/database/files.h"

static bool can_mount;

static bool write_setting(const char *path, const char *text)
{
	struct error ignored;

	return file_write(path, text, strlen(text), &ignored);
}

/* Root needs only a mount namespace; anyone else, a user namespace around it. */
static bool enter_namespace(void)
{
	char user[32], group[32];

	text_format(user, sizeof(user), "0 %u 1", geteuid());
	text_format(group, sizeof(group), "0 %u 1", getegid());
	bool entered =
		unshare(CLONE_NEWNS) == 0 || (unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 &&
	                                      write_setting("/proc/self/setgroups", "deny") &&
	                                      write_setting("/proc/self/uid_map", user) &&
	                                      write_setting("/proc/self/gid_map", group));
	return entered && mount("none", "/", "none", MS_REC | MS_PRIVATE, NULL) == 0;
}

static void mount_at(const char *name, unsigned long flags)
{
	if (!can_mount)
		skip();
	mkdir(scratch_path(name), 0755);
	assert_int_equal(mount("tmpfs", scratch_path(name), "tmpfs", flags, "size=2m"), 0);
}

static int unmount_and_teardown(void **fixture)
{
	struct error ignored;

	rig_try_close(&ignored);
	while (umount2(scratch_path("disk"), MNT_DETACH) == 0)
		continue;
	return rig_teardown(fixture);
}

static void fill_disk(void)
{
	static const char block[4096];
	int fd = open(scratch_path("disk/filler"), O_WRONLY | O_CREAT | O_APPEND, 0644);

	while (write(fd, block, sizeof(block)) > 0)
		continue;
	assert_int_equal(errno, ENOSPC);
	close(fd);
}

static void play_once_before(void)
{
	rig_open();
	rig_money(LEDGER_COIN, 1, 25);
	rig_play(10);
	rig_close();
}

static void play_through(const char *trouble)
{
	rig_money(LEDGER_COIN, 1, 50);
	rig_initials(rig_play(70), "NEW");
	const struct ledger_view *view = rig_trouble(trouble);

	assert_true(view->durable_serial == 0);
	assert_string_equal(view->tables[0].rows[0].initials, "NEW");
}

static void assert_arrived(const char *scores, const char *takings)
{
	rig_saved();
	assert_sql("SELECT group_concat(initials || score) FROM high_scores WHERE has_replay",
	           scores);
	assert_sql("SELECT sum(takings) FROM daily_audit", takings);
	assert_sql("PRAGMA integrity_check", "ok");
}

TEST(a_disk_that_fills_up_is_waited_for)
{
	mount_at("disk", 0);
	play_once_before();
	rig_open();
	rig_loaded();
	fill_disk();
	play_through("DISK FULL");
	unlink(scratch_path("disk/filler"));
	assert_arrived("NEW70,10", "75");
}

TEST(a_disk_that_is_full_before_there_is_a_database_is_waited_for)
{
	mount_at("disk", 0);
	fill_disk();
	rig_open();
	play_through("DISK FULL");
	unlink(scratch_path("disk/filler"));
	assert_arrived("NEW70", "50");
}

TEST(a_disk_with_no_room_for_the_logs_index_still_shows_its_tables)
{
	mount_at("disk", 0);
	play_once_before();
	unlink(rig_sibling("-wal"));
	unlink(rig_sibling("-shm"));
	fill_disk();
	rig_open();
	play_through("DISK FULL");
	assert_true(rig_view()->loaded && rig_view()->opening_balance == 25);
	unlink(scratch_path("disk/filler"));
	assert_arrived("NEW70,10", "75");
}

TEST(a_recovery_waits_for_room_and_loses_nothing)
{
	struct error error;

	mount_at("disk", 0);
	play_once_before();
	assert_true(backup_file_write(rig_path(), rig_sibling(".backup-1"), NULL, NULL,
	                              (char[PATH_MAX]){""}, &error));
	play_once_before();
	file_scribble(rig_path(), 0);
	fill_disk();
	rig_open();
	play_through("DISK FULL");
	unlink(scratch_path("disk/filler"));
	assert_arrived("NEW70,10,10", "100");
	assert_true(rig_view()->opening_balance == 50);
}

TEST(older_backups_make_room_for_a_recovery)
{
	struct error error;

	mount_at("disk", 0);
	play_once_before();
	assert_true(backup_file_write(rig_path(), rig_sibling(".backup-1"), NULL, NULL,
	                              (char[PATH_MAX]){""}, &error));
	file_copy(rig_sibling(".backup-1"), rig_sibling(".backup-2"));
	file_copy(rig_sibling(".backup-1"), rig_sibling(".backup-3"));
	play_once_before();
	file_scribble(rig_path(), 0);
	fill_disk();
	rig_open();
	rig_play(70);
	assert_arrived("70,10,10", "50");
	assert_int_equal(access(rig_sibling(".backup-3"), F_OK), 0);
}

TEST(a_copy_that_does_not_fit_is_named_and_not_left_in_part)
{
	struct error error;

	mount_at("disk", 0);
	play_once_before();
	fill_disk();
	assert_false(backup_file_write(rig_path(), scratch_path("disk/copy"), NULL, NULL,
	                               (char[PATH_MAX]){""}, &error));
	assert_contains(error.text, "disk/copy: there is no room");
	assert_int_equal(access(scratch_path("disk/copy"), F_OK), -1);
	assert_int_equal(path_newest(scratch_path("disk/copy"), ".draft-", INT_MAX), 0);
}

TEST(a_read_only_disk_shows_its_tables_and_is_waited_for)
{
	mount_at("disk", 0);
	play_once_before();
	mount_at("disk", MS_REMOUNT | MS_RDONLY);
	rig_open();
	play_through("DISK READ-ONLY");
	assert_int_equal(rig_view()->tables[0].row_count, 2);
	assert_true(rig_view()->opening_balance == 25);
	mount_at("disk", MS_REMOUNT);
	assert_arrived("NEW70,10", "75");
	assert_true(store_find_cabinet(rig_path()) == getpid());
}

TEST(a_missing_disk_is_waited_for)
{
	assert_int_equal(symlink("media/card", scratch_path("disk")), 0);
	rig_open();
	play_through("DISK MISSING");
	assert_false(rig_view()->loaded);
	scratch_write("media/card/label", "");
	assert_arrived("NEW70", "50");
}

TEST(a_disk_that_is_pulled_out_is_waited_for)
{
	mount_at("disk", 0);
	mkdir(scratch_path("hand"), 0755);
	assert_int_equal(mount(scratch_path("disk"), scratch_path("hand"), "", MS_BIND, NULL), 0);
	play_once_before();
	rig_open();
	rig_loaded();
	assert_int_equal(umount2(scratch_path("disk"), MNT_DETACH), 0);
	play_through("DISK MISSING");
	assert_int_equal(access(rig_path(), F_OK), -1);
	assert_int_equal(mount(scratch_path("hand"), scratch_path("disk"), "", MS_MOVE, NULL), 0);
	assert_arrived("NEW70,10", "75");
}

TEST(a_folder_that_is_moved_away_is_waited_for_until_the_end)
{
	play_once_before();
	rig_open();
	rig_loaded();
	assert_int_equal(rename(scratch_path("disk"), scratch_path("away")), 0);
	play_through("DISK MISSING");
	assert_int_equal(rename(scratch_path("away"), scratch_path("disk")), 0);
	assert_arrived("NEW70,10", "75");

	assert_int_equal(rename(scratch_path("disk"), scratch_path("away")), 0);
	rig_play(90);
	rig_close();
	assert_sql("SELECT group_concat(score) FROM high_scores", "90");
}

TEST(a_disk_that_forgets_is_warned_of)
{
	mount_at("disk", 0);
	rig_open();
	rig_play(10);
	assert_string_equal(rig_saved()->trouble, "SCORES WILL NOT SURVIVE A RESTART");
}

TEST(closing_says_what_could_not_be_saved)
{
	struct error error;

	mount_at("disk", MS_RDONLY);
	rig_open();
	play_through("DISK READ-ONLY");
	assert_false(rig_try_close(&error));
	assert_contains(error.text, "3 records were not saved");
	assert_contains(error.text, "Read-only file system");
}

#define disk_test(name) cmocka_unit_test_setup_teardown(name, scratch_setup, unmount_and_teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		disk_test(a_disk_that_fills_up_is_waited_for),
		disk_test(a_disk_that_is_full_before_there_is_a_database_is_waited_for),
		disk_test(a_disk_with_no_room_for_the_logs_index_still_shows_its_tables),
		disk_test(a_recovery_waits_for_room_and_loses_nothing),
		disk_test(older_backups_make_room_for_a_recovery),
		disk_test(a_copy_that_does_not_fit_is_named_and_not_left_in_part),
		disk_test(a_read_only_disk_shows_its_tables_and_is_waited_for),
		rig_test(a_missing_disk_is_waited_for),
		disk_test(a_disk_that_is_pulled_out_is_waited_for),
		rig_test(a_folder_that_is_moved_away_is_waited_for_until_the_end),
		disk_test(a_disk_that_forgets_is_warned_of),
		disk_test(closing_says_what_could_not_be_saved),
	};

	can_mount = enter_namespace();
	if (!can_mount)
		printf("[  SKIPPED ] this machine allows no private mounts: %s\n", strerror(errno));
	return cmocka_run_group_tests(tests, NULL, NULL);
}
