/* What a worker finds on a stick and takes from it. The stick is a plain folder: nothing is
 * mounted. */
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/files/game_folders.h"
#include "app/files/set_aside.h"
#include "app/files/tree.h"
#include "app/helper/contents.h"
#include "app/helper/unpack.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "store/backup/backup_file.h"
#include "store/backup/restore.h"
#include "support/scratch.h"
#include "support/unit.h"

static struct helper helper;
static struct error error;
static char home[PATH_MAX], old_database[PATH_MAX];

static int setup(void **fixture)
{
	helper = (struct helper){0};
	return scratch_setup(fixture) || chdir(scratch_path(".")) || mkdir(STICK, 0755) ||
	       mkdir(STAGE, 0755);
}

static int teardown(void **fixture)
{
	return chdir(home) || scratch_teardown(fixture);
}

static void write_save(const char *cabinet, const char *date)
{
	char path[128];

	text_format(path, sizeof(path), STICK "/coinop/%s/%s/" BACKUP_FILE, cabinet, date);
	assert_true(file_make_parents(path, &error) && file_write(path, "", 0, &error));
}

/* A backup of release 1, with these files archived: "('name', 'text'), ...". */
static void write_backup(const char *files)
{
	char sql[512];
	sqlite3 *db;
	size_t size;
	void *bytes = file_read(old_database, 1 << 24, &size, &error);

	assert_true(bytes && file_write(STICK "/old.db", bytes, size, &error));
	free(bytes);
	text_format(sql, sizeof(sql),
	            "CREATE TABLE sqlar AS SELECT column1 AS name, column2 AS data, "
	            "length(column2) AS sz FROM (VALUES %s)",
	            files);
	assert_int_equal(sqlite3_open(STICK "/old.db", &db), SQLITE_OK);
	assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
	sqlite3_close(db);
}

static void choose_first(int parts)
{
	helper = (struct helper){0};
	assert_true(contents_list(&helper, &error));
	helper.request =
		(struct helper_request){HELPER_RESTORE, parts, .item_id = helper.reply.items[0].id};
}

static void assert_refused(int parts, const char *complaint)
{
	choose_first(parts);
	assert_false(unpack_item(&helper, &error));
	assert_contains(error.text, complaint);
}

TEST(any_name_makes_a_folder_that_a_pc_can_open)
{
	static const char *const cases[][2] = {
		{"The Anchor", "The-Anchor"},
		{"../A: <b>/c?", "A-b-c"},
		{"", "cabinet"},
		{"\u6e38\u620f", "cabinet"},
		{"Fifteen letters and more", "Fifteen-letters"},
		{"Anextremelylongname", "Anextremelylongn"},
	};
	char folder[32];

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		contents_cabinet_folder(cases[i][0], folder, sizeof(folder));
		assert_in_range(strlen(strrchr(folder, '-')), 2, 7);
		*strrchr(folder, '-') = '\0';
		assert_string_equal(folder, cases[i][1]);
	}
}

TEST(a_shared_stick_lists_loose_files_then_our_backups_then_the_rest)
{
	char own[32], list[256] = "";

	assert_false(contents_list(&helper, &error));
	assert_contains(error.text, "nothing to restore");

	contents_cabinet_folder("Its old name", own, sizeof(own));
	write_save("Other-zzzzzz", "2026-05-01_1200");
	write_save(own, "2026-03-01_1200");
	write_save(own, "2026-03-01_1200-2");
	write_save(own, "2026-04-01_1200" UNFINISHED);
	scratch_write(STICK "/COINOP.CONF", "");
	scratch_write(STICK "/._old.db", "");
	scratch_write(STICK "/photos/thumbs.db", "");
	scratch_write(STICK "/theme.txt", "");
	scratch_write(STICK "/theme/colors.conf", "");
	assert_true(contents_list(&helper, &error));
	for (int i = 0; i < helper.reply.item_count; i++)
		text_append(list, sizeof(list), "%s%s ", helper.reply.items[i].name,
		            helper.reply.items[i].foreign ? "!" : "");
	assert_string_equal(
		list, "COINOP.CONF theme 2026-03-01_1200-2 2026-03-01_1200 2026-05-01_1200! ");
}

TEST(a_long_list_keeps_the_newest_and_says_so)
{
	char date[16];

	for (int i = 0; i < 100; i++) {
		text_format(date, sizeof(date), "%d", 2000 + i * 37 % 100);
		write_save("Other-zzzzzz", date);
	}
	assert_true(contents_list(&helper, &error));
	assert_string_equal(helper.reply.items[0].name, "2099");
	assert_string_equal(helper.reply.items[HELPER_MAX_ITEMS - 1].name, "2060");
	assert_contains(helper.reply.text, "40 of 100");
}

TEST(a_file_that_is_not_the_one_confirmed_is_refused)
{
	scratch_write(STICK "/coinop.conf", "[game]\nlives = 4\n");
	choose_first(RESTORE_SETTINGS);
	scratch_write(STICK "/coinop.conf", "[coins]\nfree_play = yes\n");
	assert_false(unpack_item(&helper, &error));
	assert_contains(error.text, "not on this stick");
}

TEST(settings_with_a_mistake_are_refused_by_line)
{
	scratch_write(STICK "/coinop.conf.txt", "[game]\nlifes = 4\n");
	assert_refused(RESTORE_SETTINGS, "coinop.conf.txt:2");
	scratch_write(STICK "/coinop.conf.txt", "");
	assert_refused(RESTORE_SETTINGS, "empty");
	assert_int_equal(unpack_staged_parts(&helper), 0);
}

TEST(a_theme_must_have_something_in_it_and_no_fault)
{
	scratch_write(STICK "/theme/notes.txt", "");
	assert_refused(RESTORE_THEME, "holds no theme");
	scratch_write(STICK "/theme/invaders/ship.png", "not a picture");
	assert_refused(RESTORE_THEME, "ship.png");
}

TEST(a_theme_may_be_in_capitals_and_have_an_mp3)
{
	const char *path = scratch_write(STICK "/THEME/DRIFT/MUSIC.MP3", "");

	assert_int_equal(unlink(path), 0);
	assert_true(tree_copy_file(TEXT_OF("%s/tests/unit/music/tunes/tagged.mp3", home), path,
	                           &error));
	choose_first(RESTORE_THEME);
	assert_true(unpack_item(&helper, &error));
	assert_true(path_exists(STAGED_THEME "/DRIFT/MUSIC.MP3"));
}

TEST(a_theme_with_a_misnamed_file_is_refused)
{
	scratch_write(STICK "/theme/invaders/Shipp.PNG", "");
	assert_refused(RESTORE_THEME, "Shipp.PNG: replaces nothing");
	assert_int_equal(unpack_staged_parts(&helper), 0);
}

TEST(a_folder_is_offered_as_games_only_if_it_has_one)
{
	scratch_write(STICK "/Games for the PC/doom/doom.exe", "");
	scratch_write(STICK "/GAMES/catch/Game.LUA", "");
	scratch_write(STICK "/theme-park/game.lua", "");
	scratch_write(STICK "/.Trashes/game.lua", "");
	assert_true(contents_list(&helper, &error));
	assert_int_equal(helper.reply.item_count, 2);
	assert_string_equal(helper.reply.items[0].name, "GAMES");
	assert_string_equal(helper.reply.items[1].name, "theme-park");
	assert_int_equal(helper.reply.items[0].parts, RESTORE_GAMES);
	assert_int_equal(helper.reply.items[1].parts, RESTORE_GAMES);
}

TEST(games_come_without_litter_or_other_files)
{
	static const char *const taken[] = {"catch/game.lua", "catch/CUP.PNG", "dodge/GAME.LUA",
	                                    "dodge/hit.ogg"};
	static const char *const left[] = {"catch/._game.lua",        "catch/run.sh",
	                                   "catch/art/big.png",       "__MACOSX/x.png",
	                                   "old.replaced-1/game.lua", "loose.png"};

	for (int i = 0; i < ARRAY_LEN(taken); i++) {
		scratch_write(TEXT_OF(STICK "/games/%s", taken[i]), taken[i]);
		scratch_write(TEXT_OF("expected/%s", taken[i]), taken[i]);
	}
	for (int i = 0; i < ARRAY_LEN(left); i++)
		scratch_write(TEXT_OF(STICK "/games/%s", left[i]), "");
	choose_first(RESTORE_GAMES);
	assert_true(unpack_item(&helper, &error));
	assert_true(tree_contains(STAGED_GAMES, "expected", NULL));
	assert_true(tree_contains("expected", STAGED_GAMES, NULL));
}

TEST(one_game_keeps_its_name_and_replaces_only_its_namesake)
{
	scratch_write(STICK "/Catch/game.lua", "new");
	scratch_write("games/catch/game.lua", "old");
	scratch_write("games/dodge/game.lua", "other");
	choose_first(RESTORE_GAMES);
	assert_true(unpack_item(&helper, &error));
	assert_true(game_folders_install(STAGED_GAMES, "games", &error));
	assert_true(tree_file_holds("games/Catch/game.lua", "new", 3));
	assert_true(tree_file_holds("games/catch.replaced-1/game.lua", "old", 3));
	assert_true(tree_file_holds("games/dodge/game.lua", "other", 5));
	assert_false(path_exists("games/catch"));
}

TEST(a_folder_that_is_no_game_or_a_file_too_large_to_back_up_is_refused)
{
	scratch_write(STICK "/games/catch/game.lua", "");
	scratch_write(STICK "/games/dodge/dodge/game.lua", "");
	assert_refused(RESTORE_GAMES, "games/dodge has no game.lua");

	tree_remove(STICK "/games/dodge");
	tree_remove(STAGED_GAMES);
	assert_int_equal(truncate(scratch_write(STICK "/games/catch/tune.wav", ""),
	                          (off_t)ARCHIVE_MAX_FILE_BYTES + 1),
	                 0);
	assert_refused(RESTORE_GAMES, "games/catch/tune.wav is over 64 MiB");
}

TEST(everything_from_a_backup_has_its_games_and_slides)
{
	write_backup("('games/catch/game.lua', '#'), ('theme/slides/bar.png', '#')");
	choose_first(RESTORE_ALL);
	assert_true(unpack_item(&helper, &error));
	assert_int_equal(unpack_staged_parts(&helper), RESTORE_ALL);
	assert_true(path_exists(STAGED_GAMES "/catch/game.lua"));
	assert_true(path_exists(STAGED_THEME "/slides/bar.png"));
}

TEST(only_the_parts_asked_for_are_taken_from_a_backup)
{
	write_backup("('coinop.conf', '#'), ('theme/colors.conf', '#'), ('games/a/game.lua', '#')");
	choose_first(RESTORE_THEME);
	assert_true(unpack_item(&helper, &error));
	assert_int_equal(unpack_staged_parts(&helper), RESTORE_THEME);
	assert_int_equal(access(STAGED_SETTINGS, F_OK), -1);
	assert_int_equal(access(STAGED_GAMES, F_OK), -1);
}

TEST(a_database_copied_with_its_log_keeps_what_is_only_in_the_log)
{
	const struct store_options options = {.path = "scores.db"};
	struct restore_report report;
	sqlite3 *db;

	write_backup("('coinop.conf', '#')");
	assert_int_equal(sqlite3_open(STICK "/old.db", &db), SQLITE_OK);
	sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	assert_int_equal(sqlite3_exec(db, "PRAGMA journal_mode = wal; CREATE TABLE newest (x)",
	                              NULL, NULL, NULL),
	                 SQLITE_OK);
	sqlite3_close(db);

	choose_first(RESTORE_SCORES);
	assert_true(unpack_item(&helper, &error));
	assert_true(store_restore(&options, STAGED_BACKUP, &options.terms, &report, &error));
	assert_int_equal(sqlite3_open("scores.db", &db), SQLITE_OK);
	assert_int_equal(sqlite3_exec(db, "SELECT x FROM newest", NULL, NULL, NULL), SQLITE_OK);
	sqlite3_close(db);
}

TEST(everything_from_a_cabinet_with_no_settings_file_and_no_theme_replaces_both)
{
	write_backup("('controls.conf', '#')");
	choose_first(RESTORE_ALL);
	assert_true(unpack_item(&helper, &error));
	assert_int_equal(unpack_staged_parts(&helper), RESTORE_ALL & ~RESTORE_GAMES);
	assert_true(tree_file_holds(STAGED_SETTINGS, "", 0));
	assert_int_equal(rmdir(STAGED_THEME), 0);
}

TEST(a_theme_that_was_set_aside_goes_only_when_a_later_one_has_all_of_it)
{
	static const char *const ships[] = {"red", "blue", "red", "red"};

	for (int i = 0; i < ARRAY_LEN(ships); i++) {
		scratch_write("theme/invaders/ship.png", ships[i]);
		if (i == 2)
			scratch_write("theme/notes.txt", "mine");
		assert_true(set_aside_folder("theme", &error));
	}
	assert_int_equal(access("theme.replaced-1", F_OK), -1);
	assert_true(tree_file_holds("theme.replaced-2/invaders/ship.png", "blue", 4));
	assert_true(tree_file_holds("theme.replaced-3/notes.txt", "mine", 4));
	assert_true(tree_file_holds("theme.replaced-4/invaders/ship.png", "red", 3));

	assert_int_equal(symlink("theme.replaced-2", "theme"), 0);
	assert_true(set_aside_folder("theme", &error));
	assert_int_equal(mkdir("theme", 0755), 0);
	assert_true(tree_file_holds("theme.replaced-5/invaders/ship.png", "blue", 4));
}

TEST(a_backup_with_no_theme_says_so)
{
	write_backup("('coinop.conf', '#')");
	assert_refused(RESTORE_THEME, "old.db holds no theme");
}

TEST(a_backup_with_a_strange_name_in_it_is_refused)
{
	write_backup("('theme/../../stray.png', '#')");
	assert_refused(RESTORE_ALL, "no part of a theme");
	assert_int_equal(access("stray.png", F_OK), -1);
}

TEST(another_kind_of_file_is_no_backup)
{
	scratch_write(STICK "/Thumbs.db", "some other program's");
	assert_refused(RESTORE_ALL, "That backup cannot be used");
}

#define stick_test(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(any_name_makes_a_folder_that_a_pc_can_open),
		stick_test(a_shared_stick_lists_loose_files_then_our_backups_then_the_rest),
		stick_test(a_long_list_keeps_the_newest_and_says_so),
		stick_test(a_file_that_is_not_the_one_confirmed_is_refused),
		stick_test(settings_with_a_mistake_are_refused_by_line),
		stick_test(a_theme_must_have_something_in_it_and_no_fault),
		stick_test(a_theme_may_be_in_capitals_and_have_an_mp3),
		stick_test(a_theme_with_a_misnamed_file_is_refused),
		stick_test(a_folder_is_offered_as_games_only_if_it_has_one),
		stick_test(games_come_without_litter_or_other_files),
		stick_test(one_game_keeps_its_name_and_replaces_only_its_namesake),
		stick_test(a_folder_that_is_no_game_or_a_file_too_large_to_back_up_is_refused),
		stick_test(everything_from_a_backup_has_its_games_and_slides),
		stick_test(only_the_parts_asked_for_are_taken_from_a_backup),
		stick_test(a_database_copied_with_its_log_keeps_what_is_only_in_the_log),
		stick_test(
			everything_from_a_cabinet_with_no_settings_file_and_no_theme_replaces_both),
		stick_test(a_theme_that_was_set_aside_goes_only_when_a_later_one_has_all_of_it),
		stick_test(a_backup_with_no_theme_says_so),
		stick_test(a_backup_with_a_strange_name_in_it_is_refused),
		stick_test(another_kind_of_file_is_no_backup),
	};

	if (!realpath(".", home) || !realpath("tests/unit/store/version-1.db", old_database))
		return EXIT_FAILURE;
	return cmocka_run_group_tests(tests, NULL, NULL);
}
