#include <stdio.h>
#include <stdlib.h>

#include "coinop/base/text.h"
#include "config/layers.h"
#include "os/file.h"
#include "support/unit.h"

static struct config *config;
static const struct settings *settings;

static int setup(void **fixture)
{
	(void)fixture;
	config = config_create();
	settings = config_settings(config);
	return 0;
}

static int teardown(void **fixture)
{
	(void)fixture;
	config_destroy(config);
	return 0;
}

#define config_test(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

static void start_with(const char *file, const char *menu)
{
	teardown(NULL);
	setup(NULL);
	config_read(config, LAYER_FILE, "c.conf", file, strlen(file));
	config_read(config, LAYER_MENU, "menu.conf", menu, strlen(menu));
}

static const char *printed(void)
{
	static char text[16384];
	FILE *out = fmemopen(text, sizeof(text), "w");

	config_print(config, true, out);
	fclose(out);
	return text;
}

static void step(const char *label, int direction)
{
	struct menu_setting rows[MENU_MAX_SETTINGS];

	for (int i = config_list_menu(config, rows) - 1; i >= 0; i--) {
		if (strcmp(rows[i].label, label) == 0) {
			config_step(config, i, direction);
			return;
		}
	}
	fail_msg("the menu has no %s", label);
}

TEST(a_file_is_read_as_people_save_it)
{
	static const char *const files[] = {
		"[game]\nlives=5\n[coins]\nfree_play=no\n",
		"\xef\xbb\xbf[game]\r\nlives = 5\r\n[coins]\r\nfree_play = off\r\n\x1a",
		"[GAME]\rLives = 5\r[Coins]\rFREE_PLAY = False",
		"  [ game ]  ; why\n\tdifficulty = normal\n    lives : 5\n [coins]\n free_play = 0",
		"[game]\nlives = \"5\" # five\n[coins]\nfree_play = 'no' ; paid\n",
		"[game]\nlives = 5 #five\n// paid\n[coins]\nfree_play =\u00a0\u201cno\u201d\n",
		"game.lives = 5\ncoins.free_play = NO\n",
	};

	for (int i = 0; i < ARRAY_LEN(files); i++) {
		start_with(files[i], "");
		assert_int_equal(config_problem_count(config), 0);
		assert_int_equal(settings->rules.lives, 5);
		assert_false(settings->rules.free_play);
	}
}

TEST(utf16_is_read_in_either_byte_order)
{
	static const char little[] =
		"\xff\xfe[\0c\0a\0b\0i\0n\0e\0t\0]\0\n\0n\0a\0m\0e\0=\0\xe9\0\x3d\xd8\x7e\xdc";
	char big[sizeof(little)];

	for (size_t i = 0; i + 1 < sizeof(little); i++)
		big[i] = little[i ^ 1];
	for (int order = 0; order < 2; order++) {
		start_with("", "");
		config_read(config, LAYER_FILE, "c.conf", order ? big : little, sizeof(little) - 1);
		assert_string_equal(settings->name, "\u00e9\U0001f47e");
	}
}

TEST(a_name_keeps_its_punctuation_and_prints_back_whole)
{
	static const char *const pairs[][2] = {
		{"Cabinet #2", "Cabinet #2"},
		{"Joe's bar # downstairs", "Joe's bar"},
		{"\"A ; B # C\" ; note", "A ; B # C"},
		{"'Say \"hi\"'", "Say \"hi\""},
		{"\"It's \"\" ; ' # x\"", "It's \" ; ' # x"},
		{"=1+1;\\", "=1+1;\\"},
		{"\" wide \"", " wide "},
		{"\"Bob\u2019s \u2013 art\"", "Bob\u2019s \u2013 art"},
		{"Bob\u2019s\u00a0\u2212 art\u00a0# note", "Bob\u2019s\u00a0\u2212 art"},
		{"\u00a0\u201cBob\u2019s\u201d\u200b ; note", "Bob\u2019s"},
		{"\"Say \u201chi\u201d\"", "Say \u201chi\u201d"},
		{"\"\u201cHi\u201d # there\"", "\u201cHi\u201d # there"},
		{"\"half\u201d", "half"},
	};
	char file[128];

	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		text_format(file, sizeof(file), "[cabinet]\nname = %s\n", pairs[i][0]);
		start_with(file, "");
		assert_string_equal(settings->name, pairs[i][1]);
		start_with(printed(), "");
		assert_string_equal(settings->name, pairs[i][1]);
		assert_int_equal(config_problem_count(config), 0);
	}
}

TEST(each_bad_line_is_named_and_the_rest_is_used)
{
	static const char *const lines[][2] = {
		{"[game]", NULL},
		{"lifes = 5", "c.conf:2: there is no setting game.lifes; did you mean game.lives?"},
		{"lives = 12", "the nearest is 9"},
		{"difficulty = hrad", "did you mean hard?"},
		{"volume = 5", "did you mean audio.volume?"},
		{"lives 5", "c.conf:6: expected"},
		{"[display", "c.conf:7: expected"},
		{"[display]", NULL},
		{"rotate = 91", "did you mean 90?"},
		{"mode = 1080p", "1280x720"},
		{"aspect = 4:0", "4:3"},
		{"fill = yse", "did you mean yes?"},
		{"device = \"/dev", "quote"},
		{"connector = \xe9", "not UTF-8"},
		{"connector = \xe2\x80\u200b\x8b", "not UTF-8"},
		{"margin = 5%", "whole number"},
		{"scanlines = yes", NULL},
		{"audit.day_starts = 25:00", "24-hour"},
		{"cabinet.games = invaders, drfit", "did you mean drift?"},
		{"cabinet.games = ,", "names no game"},
	};
	char file[1024] = "";
	int problem = 0;

	for (int i = 0; i < ARRAY_LEN(lines); i++)
		text_append(file, sizeof(file), "%s\n", lines[i][0]);
	start_with(file, "");
	for (int i = 0; i < ARRAY_LEN(lines); i++) {
		if (lines[i][1])
			assert_contains(config_problem(config, problem++), lines[i][1]);
	}
	assert_int_equal(config_problem_count(config), problem);
	assert_int_equal(settings->rules.lives, 3);
	assert_true(settings->display.scanlines);
}

TEST(keys_under_a_broken_header_never_go_to_the_section_before)
{
	static const char *const headers[] = {"[audio", "audio]", "[Audio # sound",
	                                      "[audio ; loud]", "[audio]\x01"};
	char file[128];

	for (int i = 0; i < ARRAY_LEN(headers); i++) {
		text_format(file, sizeof(file), "[display]\n%s\ndevice = none\n", headers[i]);
		start_with(file, "");
		assert_int_equal(config_problem_count(config), 1);
		assert_contains(config_problem(config, 0), "c.conf:2: ");
		assert_string_equal(settings->display.device, "");
		assert_string_equal(settings->audio.device, "none");
	}
}

static bool reopens(const char *assignment)
{
	struct error error;

	start_with("", "");
	uint64_t before = settings->reopening_hash;
	assert_true(config_set(config, assignment, &error));
	return settings->reopening_hash != before;
}

TEST(only_what_is_read_at_the_start_takes_a_reopening)
{
	static const char *const at_start[] = {"cabinet.name=a",
	                                       "cabinet.theme=a",
	                                       "cabinet.rude_initials=A",
	                                       "audit.day_starts=05:00",
	                                       "display.kind=kms",
	                                       "display.device=a",
	                                       "display.connector=a",
	                                       "display.mode=640x480",
	                                       "audio.device=a",
	                                       "gpio.chip=a",
	                                       "gpio.coin=5",
	                                       "gpio.coin_meter=5",
	                                       "gpio.inverted=5"};
	static const char *const at_once[] = {
		"coins.price=50", "game.lives=1",        "display.rotate=90", "audio.volume=5",
		"venue.name=a",   "cabinet.games=drift", "display.kind=auto"};

	for (int i = 0; i < ARRAY_LEN(at_start); i++)
		assert_true(reopens(at_start[i]));
	for (int i = 0; i < ARRAY_LEN(at_once); i++)
		assert_false(reopens(at_once[i]));
}

TEST(lookalikes_are_ascii_in_all_but_names_and_paths)
{
	start_with("[\u00a0display]\nconnector\u00a0=\u00a0HDMI\u2013A\u20132\n"
	           "cabinet.rude_initials = ABC\u00a0DEF\n",
	           "");
	assert_string_equal(settings->display.connector, "HDMI-A-2");
	assert_string_equal(settings->rude_initials, "ABC DEF");
}

TEST(long_lines_and_many_problems_are_bounded)
{
	char file[4096] = "";

	text_format(file, sizeof(file), "# %0500d\n[cabinet]\nname = %0500d\n", 0, 0);
	for (int i = 0; i < 99; i++)
		text_append(file, sizeof(file), "what\n");
	start_with(file, "");
	assert_string_equal(config_problem(config, 0),
	                    "c.conf:3: the line is too long; shorten it");
	assert_string_equal(config_problem(config, CONFIG_MAX_PROBLEMS - 1),
	                    "and 69 more problems");
}

TEST(compound_values_are_understood)
{
	start_with("[display]\nmode = 1280 x 720 @ 50\naspect = 16/9\nrotate = 270\ndevice = AUTO\n"
	           "[audit]\nday_starts = 5:30\n[cabinet]\ngames = Drift\n[invaders]\nextra_life = "
	           "0\n",
	           "");
	assert_int_equal(settings->display.quarter_turns, 3);
	assert_true(settings->display.rotate_is_given);
	assert_int_equal(settings->day_starts_minute, 330);
	assert_contains(printed(), "games = drift\n");
	assert_string_equal(settings->display.device, "");
	assert_contains(printed(), "c.conf:2\nmode = 1280x720@50\n");
	assert_contains(printed(), "aspect = 16:9\n");
	assert_contains(printed(), "extra_life = 0\n");
}

TEST(gpio_lines_are_read_as_pinouts_write_them)
{
	static const char *const bad[] = {"fire=pin 11", "fire=64", "fire=-1", "fire=GPIO",
	                                  "coin_meter=5 6"};

	start_with("[gpio]\nfire = GPIO 27, bcm17 0\nup = gpio4\ndown =\nleft = None\n", "");
	assert_int_equal(config_problem_count(config), 0);
	assert_true(settings->gpio.lines[SWITCH_P1_UP] == 1 << 4);
	assert_contains(printed(), "\nfire = 0 17 27\n");
	assert_contains(printed(), "\ndown = none\n");
	for (int i = 0; i < ARRAY_LEN(bad); i++) {
		char text[64];

		text_format(text, sizeof(text), "[gpio]\n%s\n", bad[i]);
		start_with(text, "");
		assert_int_equal(config_problem_count(config), 1);
		assert_true(!settings->gpio.lines[SWITCH_P1_FIRE] &&
		            !settings->gpio.lines[GPIO_COIN_METER]);
	}
}

TEST(the_menu_beats_the_file_and_a_flag_beats_both)
{
	struct error error;

	start_with("[game]\nlives = 5\n", "");
	step("game: lives", 1);
	assert_contains(printed(), "# from the service menu\nlives = 6\n");
	assert_true(config_set(config, "game.lives=2", &error));
	step("game: lives", 1);
	assert_contains(printed(), "# from --set\nlives = 2\n");
}

TEST(a_menu_change_lasts_until_that_setting_is_edited)
{
	static char menu[CONFIG_MENU_MAX_BYTES];

	start_with("[game]\nlives = 5\n", "");
	step("game: lives", 1);
	step("audio: volume", -1);
	config_write_menu(config, menu);

	start_with("[Game]\ndifficulty = hard\nlives = \"5\"\n", menu);
	assert_int_equal(settings->rules.lives, 6);
	assert_false(config_menu_is_unsaved(config));

	start_with("[game]\nlives = 5\n[audio]\nvolume = 80\n", menu);
	assert_int_equal(settings->audio.volume, 80);

	start_with("[game]\nlives = 4\n", menu);
	assert_int_equal(settings->rules.lives, 4);
	assert_int_equal(settings->audio.volume, 75);
	assert_true(config_menu_is_unsaved(config));

	config_write_menu(config, menu);
	start_with("[game]\nlives = 5\n", menu);
	assert_int_equal(settings->rules.lives, 5);
}

TEST(the_menu_reaches_usual_prices_and_stays_in_range)
{
	static const int downward[] = {95, 90};

	for (int i = 0; i < ARRAY_LEN(downward); i++) {
		step("coins: price", -1);
		assert_int_equal(settings->rules.price, downward[i]);
	}
	for (int i = 0; i < 100; i++) {
		step("coins: price", -1);
		step("game: lives", 1);
		step("cabinet: games", -1);
		assert_in_range(settings->rules.games.count, 1, games_all()->count);
	}
	assert_int_equal(settings->rules.price, 1);
	assert_int_equal(settings->rules.lives, GAME_MAX_LIVES);
	for (int i = 0; i < 49; i++)
		step("coins: price", 1);
	assert_int_equal(settings->rules.price, 500);
}

TEST(the_menu_shows_money_in_its_currency_and_reaches_large_prices)
{
	struct menu_setting rows[MENU_MAX_SETTINGS];

	start_with("[coins]\nprice = Rp 1.000\ncurrency = IDR\n", "");
	step("coins: price", 24);
	assert_int_equal(settings->rules.price, 400000);
	config_list_menu(config, rows);
	assert_string_equal(rows[2].value, "IDR 4000.00");
}

static char *read_text(const char *path)
{
	struct error error;
	size_t size;
	char *text = file_read(path, INI_FILE_MAX_BYTES, &size, &error);

	assert_non_null(text);
	return text;
}

TEST(the_shipped_file_shows_every_default_and_the_reference_lists_every_setting)
{
	struct settings defaults = *settings;
	char *file = read_text("systemd/coinop.conf");
	char *reference = read_text("docs/settings.md");
	char name[64];

	for (char *at = file; (at = strstr(at, "\n#")); at++) {
		if (at[2] >= 'a' && at[2] <= 'z')
			at[1] = ' ';
	}
	start_with(file, "");
	assert_int_equal(config_problem_count(config), 0);
	for (int i = 0; i < config->count; i++) {
		char value[SETTING_TEXT_SIZE];

		setting_format(&config->rows[i].setting, &defaults, value);
		assert_true(config->rows[i].values[LAYER_FILE].value.given);
		assert_string_equal(config->rows[i].values[LAYER_FILE].value.text, value);
		text_format(name, sizeof(name), "| `%s.%s` |", config->rows[i].setting.section,
		            config->rows[i].setting.key);
		assert_contains(reference, name);
	}
	free(file);
	free(reference);
}

TEST(the_first_released_files_still_open)
{
	char *file = read_text("tests/unit/config/fixtures/v1-coinop.conf");
	char *menu = read_text("tests/unit/config/fixtures/v1-menu.conf");

	start_with(file, menu);
	assert_int_equal(config_problem_count(config), 0);
	assert_false(config_menu_is_unsaved(config));
	assert_string_equal(settings->name, "Pier #2");
	assert_int_equal(settings->rules.lives, 6);
	assert_int_equal(settings->audio.volume, 35);
	assert_int_equal(settings->display.quarter_turns, 1);
	free(file);
	free(menu);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		config_test(a_file_is_read_as_people_save_it),
		config_test(utf16_is_read_in_either_byte_order),
		config_test(a_name_keeps_its_punctuation_and_prints_back_whole),
		config_test(each_bad_line_is_named_and_the_rest_is_used),
		config_test(keys_under_a_broken_header_never_go_to_the_section_before),
		config_test(only_what_is_read_at_the_start_takes_a_reopening),
		config_test(lookalikes_are_ascii_in_all_but_names_and_paths),
		config_test(long_lines_and_many_problems_are_bounded),
		config_test(compound_values_are_understood),
		config_test(gpio_lines_are_read_as_pinouts_write_them),
		config_test(the_menu_beats_the_file_and_a_flag_beats_both),
		config_test(a_menu_change_lasts_until_that_setting_is_edited),
		config_test(the_menu_reaches_usual_prices_and_stays_in_range),
		config_test(the_menu_shows_money_in_its_currency_and_reaches_large_prices),
		config_test(
			the_shipped_file_shows_every_default_and_the_reference_lists_every_setting),
		config_test(the_first_released_files_still_open),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
