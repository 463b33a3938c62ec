/* Each type of value, from text and back. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text_lines.h"
#include "base/utf8.h"
#include "base/words.h"
#include "setting.h"

#define LARGEST_SCREEN 8192

static bool is_auto(const char *text)
{
	return !*text || strcasecmp(text, "auto") == 0;
}

/* Splits at any of `separators` into whole numbers from 0 to `max`. Returns how many, or 0. */
static int split_numbers(const char *text, const char *separators, int max, int numbers[3])
{
	struct text_value copy = text_value("%s", text);
	int count = 0;
	int64_t number;

	for (char *rest = copy.text, *word; (word = strsep(&rest, separators));) {
		if (count == 3 || !text_to_int(text_trim(word), 0, max, &number))
			return 0;
		numbers[count++] = (int)number;
	}
	return count;
}

static bool is_utf8(const char *text)
{
	while (text_utf8_length(text) > 0)
		text += text_utf8_length(text);
	return !*text;
}

static bool parse_number(const struct setting *setting, const char *text, int *value,
                         struct error *error)
{
	int64_t number;

	if (!text_to_int(text, INT64_MIN, INT64_MAX, &number))
		return error_set(error, "is not a whole number; use one from %d to %d",
		                 setting->min, setting->max);
	if (number < setting->min || number > setting->max)
		return error_set(error, "is not from %d to %d; the nearest is %d", setting->min,
		                 setting->max, number < setting->min ? setting->min : setting->max);
	*value = (int)number;
	return true;
}

static bool parse_amount(const char *text, int currency, int *value, struct error *error)
{
	int64_t amount;

	if (!money_parse(text, currency, &amount, error))
		return false;
	if (amount < 1 || amount > MONEY_MOST)
		return error_set(error, "is not from %s to %s%s", money_text(currency, 1).text,
		                 money_brief_text(currency, MONEY_MOST).text,
		                 amount < 1 ? "; for free games, set coins.free_play" : "");
	*value = (int)amount;
	return true;
}

static bool parse_pin(const char *text, char *value, struct error *error)
{
	size_t digits = strspn(text, "0123456789");

	if (!*text || strcasecmp(text, "none") == 0)
		return text_copy(value, SETTING_STRING_SIZE, "");
	if (text[digits] || digits < 4 || digits > 8)
		return error_set(error, "is not 4 to 8 digits; leave it empty for no PIN");
	return text_copy(value, SETTING_STRING_SIZE, text);
}

static bool parse_yes_no(const char *text, int *value, struct error *error)
{
	int index = text_find(text, text_no_yes);

	if (index < 0)
		return error_set(error, "is not yes or no; did you mean %s?",
		                 text_nearest(text, text_no_yes));
	*value = index % 2;
	return true;
}

static size_t size_of_text(const struct setting *setting)
{
	return setting->type == SETTING_URLS && setting->max > 1 ? SETTING_TEXT_SIZE
	                                                         : SETTING_STRING_SIZE;
}

static bool fail_too_long(const struct setting *setting, struct error *error)
{
	return error_set(error, "is longer than %zu bytes", size_of_text(setting) - 1);
}

/* People leave out the http://, so it is put in. */
static bool parse_urls(const struct setting *setting, const char *text, char *value,
                       struct error *error)
{
	char urls[SETTING_TEXT_SIZE] = "";
	struct text_value copy = text_value("%s", text);
	int count = 0;

	for (char *rest = copy.text, *url; (url = strtok_r(rest, ", \t", &rest));) {
		bool whole =
			strncasecmp(url, "http://", 7) == 0 || strncasecmp(url, "https://", 8) == 0;
		const char *host = whole ? strchr(url, ':') + 3 : url;

		if ((!whole && strstr(url, "://")) ||
		    !(isalnum((unsigned char)*host) || *host == '[') || strpbrk(url, "\"<>"))
			return error_set(error, "is not a web address; write it like "
			                        "http://pier.local:8080");
		if (++count > setting->max)
			return error_set(error, "has more addresses than %d", setting->max);
		if (!text_append(urls, size_of_text(setting), "%s%s%s", *urls ? " " : "",
		                 whole ? "" : "http://", url))
			return fail_too_long(setting, error);
	}
	return text_copy(value, size_of_text(setting), urls);
}

static bool parse_time(const char *text, int *value, struct error *error)
{
	int parts[3] = {0};

	if (!split_numbers(text, ":", 59, parts) || parts[0] > 23 || parts[2] != 0)
		return error_set(error, "is not a time on the 24-hour clock; write it like 04:00");
	*value = parts[0] * 60 + parts[1];
	return true;
}

static bool parse_hours(const char *text, struct hours *value, struct error *error)
{
	char spelling[SETTING_STRING_SIZE];
	struct hours hours;

	if (!hours_parse(text, &hours, error))
		return false;
	if (!hours_format(&hours, spelling, sizeof(spelling)))
		return error_set(error, "has too many spans; give days that share one together");
	*value = hours;
	return true;
}

static bool parse_mode(const char *text, struct screen_mode *value, struct error *error)
{
	int parts[3] = {0};

	if (!is_auto(text) &&
	    (split_numbers(text, "xX@", LARGEST_SCREEN, parts) < 2 || !parts[0] || !parts[1]))
		return error_set(error,
		                 "is not a mode; use auto, or one like 1280x720 or 1280x720@60");
	*value = (struct screen_mode){parts[0], parts[1], parts[2]};
	return true;
}

static bool parse_aspect(const char *text, struct point *value, struct error *error)
{
	int parts[3] = {0};

	if (!is_auto(text) &&
	    (split_numbers(text, ":/", 100, parts) != 2 || !parts[0] || !parts[1]))
		return error_set(error, "is not a shape; use auto, or one like 4:3 or 16:9");
	*value = (struct point){parts[0], parts[1]};
	return true;
}

bool setting_parse(const struct setting *setting, const char *written, struct settings *settings,
                   struct error *error)
{
	void *value = (char *)settings + setting->offset;
	size_t written_length = strlen(written);
	char text[SETTING_TEXT_SIZE];

	/* In a file each of these is doubled, and the line must still fit. */
	for (const char *at = written; (at = strchr(at, '"')); at++)
		written_length++;
	if (written_length >= size_of_text(setting))
		return fail_too_long(setting, error);
	if (!is_utf8(written))
		return error_set(error, "is not UTF-8; save the file as that");

	text_copy(text, sizeof(text), written);
	text_replace_lookalikes(text);
	switch (setting->type) {
	case SETTING_TEXT:
		return text_copy(value, SETTING_STRING_SIZE, written);
	case SETTING_WORDS:
		return text_copy(value, SETTING_STRING_SIZE, text);
	case SETTING_DEVICE:
		return text_copy(value, SETTING_STRING_SIZE, is_auto(text) ? "" : text);
	case SETTING_URLS:
		return parse_urls(setting, text, value, error);
	case SETTING_NUMBER:
		return parse_number(setting, text, value, error);
	case SETTING_YES_NO:
		return parse_yes_no(text, value, error);
	case SETTING_CHOICE:
		return text_choose(text, setting->choices, value, error);
	case SETTING_GAMES:
		return game_sets_parse(text, value, error);
	case SETTING_TIME:
		return parse_time(text, value, error);
	case SETTING_HOURS:
		return parse_hours(text, value, error);
	case SETTING_OFFERS:
		return offers_parse(text, settings->rules.currency, value, error);
	case SETTING_AMOUNT:
		return parse_amount(text, settings->rules.currency, value, error);
	case SETTING_PIN:
		return parse_pin(text, value, error);
	case SETTING_CURRENCY:
		return currency_parse(text, value, error);
	case SETTING_MODE:
		return parse_mode(text, value, error);
	case SETTING_ASPECT:
		return parse_aspect(text, value, error);
	case SETTING_LINES:
		return gpio_lines_parse(text, setting->max, value, error);
	}
	return false;
}

void setting_format(const struct setting *setting, const struct settings *settings,
                    char out[SETTING_TEXT_SIZE])
{
	const size_t size = SETTING_TEXT_SIZE;
	const void *value = (const char *)settings + setting->offset;
	const char *text = value;
	const int *number = value;
	const struct screen_mode *mode = value;
	const struct point *aspect = value;

	text_copy(out, size, "auto");
	switch (setting->type) {
	case SETTING_TEXT:
	case SETTING_WORDS:
	case SETTING_URLS:
	case SETTING_PIN:
	case SETTING_DEVICE:
		if (*text || setting->type != SETTING_DEVICE)
			text_copy(out, size, text);
		break;
	case SETTING_NUMBER:
	case SETTING_AMOUNT:
		text_format(out, size, "%d", *number);
		break;
	case SETTING_YES_NO:
		text_copy(out, size, *number ? "yes" : "no");
		break;
	case SETTING_CHOICE:
	case SETTING_CURRENCY:
		text_copy(out, size, setting->choices[*number]);
		break;
	case SETTING_GAMES:
		game_sets_format(value, out);
		break;
	case SETTING_TIME:
		text_format(out, size, "%02d:%02d", *number / 60, *number % 60);
		break;
	case SETTING_HOURS:
		hours_format(value, out, size);
		break;
	case SETTING_OFFERS:
		offers_format(value, out, size);
		break;
	case SETTING_MODE:
		if (mode->width)
			text_format(out, size, "%dx%d", mode->width, mode->height);
		if (mode->hz)
			text_append(out, size, "@%d", mode->hz);
		break;
	case SETTING_ASPECT:
		if (aspect->x)
			text_format(out, size, "%d:%d", aspect->x, aspect->y);
		break;
	case SETTING_LINES:
		gpio_lines_format(*(const uint64_t *)value, out);
		break;
	}
}

bool setting_respell(const struct setting *setting, const char *text, int currency,
                     char out[SETTING_TEXT_SIZE], struct error *error)
{
	struct settings settings = {.rules.currency = currency};

	if (!setting_parse(setting, text, &settings, error))
		return false;
	setting_format(setting, &settings, out);
	return true;
}

bool setting_respell_in_any_currency(const struct setting *setting, const char *text,
                                     char out[SETTING_TEXT_SIZE])
{
	int currency = CURRENCY_NONE;

	do {
		if (setting_respell(setting, text, currency, out, ERROR_IGNORED))
			return true;
	} while (setting_has_money(setting) && currency_names[++currency]);
	*out = '\0';
	return false;
}

int setting_tiny_amount(const struct setting *setting, const char *text, int currency)
{
	char bare[SETTING_TEXT_SIZE];

	/* Only bare numbers can be read with no currency. The cheapest offer is spelt first. */
	if (!setting_has_money(setting) ||
	    !setting_respell(setting, text, CURRENCY_NONE, bare, ERROR_IGNORED))
		return 0;

	int amount = (int)strtol(bare, NULL, 10);
	return money_is_tiny(currency, amount) ? amount : 0;
}

/* Small amounts go by ones and large ones by more, so that any price is a few presses away. */
static int step_number(const struct setting *setting, int number, int direction)
{
	int from = direction > 0 ? number : number - 1;
	int step = setting->menu_step;

	if (setting->min == 1 && from < step)
		step = 1;
	while (from / 40 >= step)
		step *= 10;
	return clamp_int((floor_div(from, step) + (direction > 0)) * step, setting->min,
	                 setting->max);
}

void setting_step(const struct setting *setting, struct settings *settings, int direction)
{
	void *value = (char *)settings + setting->offset;
	int *number = value;
	int count = 0;

	switch (setting->type) {
	case SETTING_YES_NO:
		*number = !*number;
		break;
	case SETTING_CHOICE:
	case SETTING_CURRENCY:
		while (setting->choices[count])
			count++;
		*number = wrap_int(*number + direction, max_int(count, 1));
		break;
	case SETTING_GAMES:
		game_sets_step(value, direction);
		break;
	default:
		*number = step_number(setting, *number, direction);
	}
}
