/*
 * The settings. Each takes its value from the last of these that gives one: its default, the
 * settings file, the service menu, a flag. A bad line is noted as a problem and passed over, since
 * a cabinet must start whatever its file says. Money settings and the PIN then keep their last good
 * values. This module reads and writes text, and opens no file.
 */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "model/gpio_settings.h"
#include "model/menu_setting.h"
#include "venue/house_rules.h"

#define SETTING_STRING_SIZE HOUSE_RULES_TEXT_SIZE
#define SETTING_TEXT_SIZE 401 /* any value as it is written; only board.others is this long */
#define CONFIG_MAX_PROBLEMS 32
#define CONFIG_MENU_MAX_BYTES 32768
#define CONFIG_LAST_GOOD_MAX_BYTES (2 * (size_t)CONFIG_MENU_MAX_BYTES)

struct screen_mode {
	int width, height, hz; /* 0 to choose */
};

/* A yes or no is an int like any other choice, so that one table can fill them all in. */
struct settings {
	char name[SETTING_STRING_SIZE];
	char theme[SETTING_STRING_SIZE];
	char games_folder[SETTING_STRING_SIZE];
	char rude_initials[SETTING_STRING_SIZE];
	struct house_rules rules;
	int day_starts_minute;
	struct {
		int kind; /* a position in display_kind_names */
		bool kind_is_flag;
		char device[SETTING_STRING_SIZE];
		char connector[SETTING_STRING_SIZE];
		struct screen_mode mode;
		int quarter_turns, margin, scanlines, fill;
		struct point aspect;
		int layout;           /* in the order of enum display_layout */
		bool rotate_is_given; /* else the panel's own orientation holds */
	} display;
	struct {
		char device[SETTING_STRING_SIZE];
		int volume;
		int music;
		int set_mixer;
		int output; /* in the order of enum audio_output */
	} audio;
	struct {
		char url[SETTING_STRING_SIZE];
		char others[SETTING_TEXT_SIZE]; /* whole URLs, separated by spaces */
		int play;
	} board;
	struct gpio_settings gpio;

	uint64_t reopening_hash; /* changes with any setting that takes a reopening */
};

/* In the order of enum display_kind. A NULL ends them. */
extern const char *const display_kind_names[];

/* Each overrides those before. The card's are the SD image's defaults. */
enum layer {
	LAYER_CARD,
	LAYER_FILE,
	LAYER_MENU,
	LAYER_FLAG,
	LAYER_COUNT,
};

struct config;

/* With every default. NULL without memory. */
struct config *config_create(void);
void config_destroy(struct config *config);

/* Back to every default. */
void config_clear(struct config *config);

/* The address lasts as long as the config, and what is there follows each change. */
const struct settings *config_settings(const struct config *config);

/*
 * The last good values come before any file is read, from their text or from an earlier config.
 * `file_id` stands for the settings file. The text of another's is passed over, with false.
 */
bool config_read_last_good(struct config *config, const char *file_id, const char *bytes,
                           size_t size);
void config_take_last_good(struct config *config, const struct config *from);

/* `out` has CONFIG_LAST_GOOD_MAX_BYTES. Returns 0 if there is nothing to remember. */
size_t config_write_last_good(const struct config *config, const char *file_id, char *out);

/* Read the layers in their order. `path` is only for messages. */
void config_read(struct config *config, enum layer layer, const char *path, const char *bytes,
                 size_t size);

/* In place of that, for a file that is there and cannot be read. */
void config_lose(struct config *config, enum layer layer, const char *path,
                 const struct error *cause);

/* "section.key=value", from a flag. Money is read in the currency that is in force by then. */
bool config_set(struct config *config, const char *assignment, struct error *error);

/* The same as a lasting change, kept with the menu's. */
bool config_change(struct config *config, const char *assignment, struct error *error);

/* Works the settings out again from the layers. Call it when the registry has changed. */
void config_resolve(struct config *config);

/* Takes all that another config has. The settings keep their address. */
void config_copy(struct config *config, const struct config *from);

/* Takes another's flags, and those of its changes that are unsaved. */
void config_take_changes(struct config *config, const struct config *from);

/* Notes a problem that affects no setting, such as Wi-Fi that cannot be joined. */
void config_add_notice(struct config *config, const struct error *problem);

/* False if a line or a file was passed over. */
bool config_is_as_written(const struct config *config);

/* False if the only problems are remarks, such as on a price that seems too low. */
bool config_has_faults(const struct config *config);

/* Puts stars in place of each number of several digits, in a message that may repeat a PIN. */
void config_hide_numbers(char *text);

/* The last problem says how many more there were, if CONFIG_MAX_PROBLEMS are not enough. */
int config_problem_count(const struct config *config);
const char *config_problem(const struct config *config, int index);

/*
 * The settings in force as a settings file, with where each came from unless it is a default.
 * `explain` adds what each is for and may be. The PIN is hidden.
 */
void config_print(const struct config *config, bool explain, FILE *out);

/* The settings that the service menu offers; at most MENU_MAX_SETTINGS. Returns their count. */
int config_list_menu(const struct config *config, struct menu_setting *rows);

/* Moves a row of that list so many steps up, or down if negative. */
void config_step(struct config *config, int row, int direction);

/* The value that config_step() would give. Returns the steps that it takes, fewer at a limit. */
int config_preview(const struct config *config, int row, int steps, char *out, size_t size);

void config_forget_menu(struct config *config);

/* Whether the menu's changes differ from those last read or saved. */
bool config_menu_is_unsaved(const struct config *config);

/* For when they are in the file, or a copy of them is on its way there. */
void config_set_changes_saved(struct config *config);

/* The text of the menu's file. `out` has CONFIG_MENU_MAX_BYTES. */
size_t config_write_menu(const struct config *config, char *out);
