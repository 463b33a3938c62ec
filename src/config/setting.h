/* The table of settings, which drives parsing, validation, the service menu and the help. */
#pragma once

#include <stddef.h>

#include "base/ini_file.h"
#include "coinop/base/text.h"
#include "config.h"

#define SETTINGS_MAX (104 + GAMES_MAX_OPTIONS)

enum setting_type {
	SETTING_TEXT,   /* kept as it was written; in all the rest a lookalike is its ASCII */
	SETTING_WORDS,  /* separated by spaces */
	SETTING_DEVICE, /* a name, where "auto" is the empty one */
	SETTING_URLS,   /* at most `max` web addresses */
	SETTING_NUMBER,
	SETTING_YES_NO,
	SETTING_CHOICE,
	SETTING_GAMES,
	SETTING_TIME,
	SETTING_HOURS,
	SETTING_AMOUNT, /* this and the next are read in the currency of the settings */
	SETTING_OFFERS,
	SETTING_CURRENCY,
	SETTING_MODE,
	SETTING_ASPECT,
	SETTING_PIN,
	SETTING_LINES, /* a set of at most `max` GPIO lines */
};

struct setting {
	const char *section, *key;
	enum setting_type type;
	size_t offset;     /* in struct settings */
	char fallback[96]; /* as it would be typed */
	int min, max;
	const char *const *choices;
	int menu_step; /* 0 keeps it out of the service menu */
	bool sticky;   /* while it cannot be read, it keeps its last good value */
	bool reopens;  /* it is read only as the store, the theme and the devices are opened */
	const char *help;
};

/* What is printed in place of a PIN. */
#define PIN_HIDDEN "(hidden)"

/* "section.key". */
struct text_value setting_name(const struct setting *setting);

static inline bool setting_has_money(const struct setting *setting)
{
	return setting->type == SETTING_AMOUNT || setting->type == SETTING_OFFERS;
}

/* The whole table, which ends with the games' own options. */
int settings_count(void);
struct setting settings_at(int index);

/* A bad value changes nothing, and the error says what would do. */
bool setting_parse(const struct setting *setting, const char *text, struct settings *settings,
                   struct error *error);

/* The value in its one standard spelling. */
void setting_format(const struct setting *setting, const struct settings *settings,
                    char out[SETTING_TEXT_SIZE]);

/* Both of those in turn. */
bool setting_respell(const struct setting *setting, const char *text, int currency,
                     char out[SETTING_TEXT_SIZE], struct error *error);

/* For while a later line may yet give the currency. If it is valid in none, `out` is "". */
bool setting_respell_in_any_currency(const struct setting *setting, const char *text,
                                     char out[SETTING_TEXT_SIZE]);

/* A bare number in a valid value that was most likely meant as whole units, or 0. */
int setting_tiny_amount(const struct setting *setting, const char *text, int currency);

/* Choices wrap around; numbers stop at their limits. */
void setting_step(const struct setting *setting, struct settings *settings, int direction);

/* The entry's value, with whatever follows a " ;" and is more of the same list. */
struct text_value list_value(const struct setting *setting, const struct ini_entry *entry);

/* The types that have a file of their own. A step is to the next set that has a name. */
bool game_sets_parse(const char *text, struct game_list *games, struct error *error);
bool game_sets_has_unknown(const char *text);
void game_sets_format(const struct game_list *games, char out[SETTING_TEXT_SIZE]);
void game_sets_step(struct game_list *games, int direction);
bool gpio_lines_parse(const char *text, int most, uint64_t *lines, struct error *error);
void gpio_lines_format(uint64_t lines, char out[SETTING_TEXT_SIZE]);
