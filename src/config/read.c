/* Takes the lines of a file, and assignments, into a layer. No message repeats a PIN. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text_lines.h"
#include "base/utf8.h"
#include "base/words.h"
#include "layers.h"

#define DIGITS "0123456789"
#define NAME_SIZE 96
#define SHORTEST_PIN 4

struct reader {
	struct config *config;
	enum layer layer;
	int previous; /* the position in the table of the entry before, or -1 */
	bool has_entries;
	struct text_lines lines; /* as far as the last line that is no entry */
};

static size_t longest_number(const char *text)
{
	size_t longest = 0;

	for (; *text; text++) {
		if (strspn(text, DIGITS) > longest)
			longest = strspn(text, DIGITS);
	}
	return longest;
}

void config_hide_numbers(char *text)
{
	while ((text = strpbrk(text, DIGITS))) {
		size_t length = strspn(text, DIGITS);

		if (length > 1)
			memset(text, '*', length);
		text += length;
	}
}

int config_find(const struct config *config, const char *name)
{
	const char *key = strrchr(name, '.');

	for (int i = 0; key && i < config->count; i++) {
		if (strcasecmp(key + 1, config->rows[i].setting.key) == 0 &&
		    strcasecmp(name, setting_name(&config->rows[i].setting).text) == 0)
			return i;
	}
	return -1;
}

enum likeness {
	SAME_KEY,
	SIMILAR_KEY,
	ANY_KEY,
};

static bool is_alike(const char *key, const char *other, enum likeness likeness)
{
	if (likeness == SIMILAR_KEY)
		return text_is_near(key, other) ||
		       (strlen(key) > 3 && strncasecmp(key, other, strlen(key)) == 0);
	return likeness == ANY_KEY || strcasecmp(key, other) == 0;
}

/* The setting that a name is most likely a slip for, among those with such a key, or -1. */
static int find_nearest(const struct config *config, const char *name, enum likeness likeness)
{
	struct text_value texts[SETTINGS_MAX];
	const char *names[SETTINGS_MAX + 1] = {0};
	const char *key = strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
	int count = 0;

	for (int i = 0; i < config->count; i++) {
		if (is_alike(key, config->rows[i].setting.key, likeness)) {
			texts[i] = setting_name(&config->rows[i].setting);
			names[count++] = texts[i].text;
		}
	}
	return count ? config_find(config, text_nearest(name, names)) : -1;
}

/* A right key under the wrong section is a likelier slip than any misspelling. */
static int find_or_suggest(const struct config *config, const char *name, struct error *error)
{
	int index = config_find(config, name);
	char shown[NAME_SIZE];

	if (index >= 0)
		return index;

	int nearest = find_nearest(config, name, SAME_KEY);
	if (nearest < 0)
		nearest = find_nearest(config, name, ANY_KEY);

	/* No setting has two digits in its name, so these are a value that has strayed. */
	text_copy(shown, sizeof(shown), name);
	config_hide_numbers(shown);
	error_format(error, "there is no setting %s; did you mean %s?", shown,
	             setting_name(&config->rows[nearest].setting).text);
	return -1;
}

void config_name_value(const struct setting *setting, const char *text, struct error *error)
{
	struct text_value name = setting_name(setting);

	if (setting->type == SETTING_PIN)
		error_prefix(error, "%s", name.text);
	else if (strcasestr(text, "pin") && longest_number(text) >= SHORTEST_PIN)
		error_format(error, "%s: cannot be read; is another setting on the same line?",
		             name.text);
	else
		error_prefix(error, "%s = %.60s", name.text, text);
}

static void note_guess(struct layer_value *value, const char *text)
{
	value->guess.given = true;
	if (!text_copy(value->guess.text, SETTING_TEXT_SIZE, text))
		text_copy(value->guess.text, SETTING_TEXT_SIZE, "?");
}

/* "pin = 17" under [gpio] is a slip of another kind, and must not lock the menu. */
static void note_misspelt(const struct reader *reader, const char *name, const char *text)
{
	struct config *config = reader->config;
	int index = find_nearest(config, name, SAME_KEY);

	if (index < 0)
		index = find_nearest(config, name, SIMILAR_KEY);
	if (index >= 0 && (config->rows[index].setting.type != SETTING_PIN ||
	                   longest_number(text) >= SHORTEST_PIN))
		note_guess(&config->rows[index].values[reader->layer], text);
}

static void note_mistake(const struct reader *reader, int line, const char *cause)
{
	struct source *source = &reader->config->sources[reader->layer];

	if (source->state == SOURCE_CLEAN)
		source->state = SOURCE_FLAWED;
	problems_add(&reader->config->read_problems, SEVERITY_MISTAKE,
	             TEXT_OF("%s:%d: %s", source->path, line, cause));
}

/* What money means is left to config_resolve(), since a later line may give the currency. */
static void take_value(const struct reader *reader, int index, const struct ini_entry *entry)
{
	struct config *config = reader->config;
	const struct setting *setting = &config->rows[index].setting;
	struct layer_value *value = &config->rows[index].values[reader->layer];
	struct text_value list = list_value(setting, entry);
	const char *text = list.text;
	struct optional_text written = {.given = true};
	struct error error;

	value->refused = false;
	if (setting_has_money(setting) && text_copy(written.text, SETTING_TEXT_SIZE, text)) {
		if (!setting_respell_in_any_currency(setting, text, (char[SETTING_TEXT_SIZE]){""}))
			config->sources[reader->layer].state = SOURCE_FLAWED;
		note_guess(value, text);
	} else if (setting->type == SETTING_GAMES && game_sets_has_unknown(text) &&
	           text_copy(written.text, SETTING_STRING_SIZE, text)) {
		/* It is kept as it is, for when that game has been mended or installed. */
		setting_respell(setting, text, CURRENCY_NONE, (char[SETTING_TEXT_SIZE]){""},
		                &error);
		config_name_value(setting, text, &error);
		error_prefix(&error, "%s:%d", config->sources[reader->layer].path, entry->line);
		problems_add(&config->read_problems, SEVERITY_NOTICE, error.text);
	} else if (!setting_respell(setting, text, CURRENCY_NONE, written.text, &error)) {
		value->refused = true;
		note_guess(value, text);
		config_name_value(setting, text, &error);
		if (setting->type != SETTING_PIN || strcmp(text, PIN_HIDDEN) != 0)
			note_mistake(reader, entry->line, error.text);
		return;
	}
	value->written = written;
	value->line = entry->line;
}

static void take_file_said(const struct reader *reader, const char *text)
{
	if (reader->previous < 0)
		return;

	struct optional_text *said = &reader->config->rows[reader->previous].change.file_said;
	said->given = true;
	text_copy(said->text, SETTING_TEXT_SIZE, text);
}

static void take_entry(void *context, const struct ini_entry *entry)
{
	struct reader *reader = context;
	bool whole_name = !*entry->section || strchr(entry->key, '.');
	struct error error;
	char name[NAME_SIZE];

	reader->has_entries = true;
	if (reader->layer == LAYER_MENU && strcmp(entry->key, FILE_SAID) == 0) {
		take_file_said(reader, entry->verbatim);
		return;
	}
	text_format(name, sizeof(name), "%s%s%s", whole_name ? "" : entry->section,
	            whole_name ? "" : ".", entry->key);
	reader->previous = find_or_suggest(reader->config, name, &error);
	if (reader->previous >= 0) {
		take_value(reader, reader->previous, entry);
	} else {
		note_mistake(reader, entry->line, error.text);
		note_misspelt(reader, name, entry->verbatim);
	}
}

/* It may be a setting that lacks its =, such as "free_play no". */
static void take_bad_line(void *context, int number, const char *cause)
{
	static const char separators[] = " \t=:,;";
	struct reader *reader = context;
	char line[INI_FILE_MAX_LINE + 1] = "";

	note_mistake(reader, number, cause);
	reader->previous = -1;
	while (reader->lines.number < number) {
		if (!text_lines_next(&reader->lines, line, sizeof(line)))
			return;
	}

	char *rest = text_trim(line);
	const char *name = strsep(&rest, separators);
	if (isalpha((unsigned char)*name))
		note_misspelt(reader, name, rest ? rest + strspn(rest, separators) : "");
}

static bool is_blank(const char *bytes, size_t size)
{
	struct text_lines lines = text_lines_over(bytes, size);
	char line[INI_FILE_MAX_LINE + 1];

	while (text_lines_next(&lines, line, sizeof(line))) {
		if (*text_trim(line) || lines.problem)
			return false;
	}
	return true;
}

static struct source *start_source(struct config *config, enum layer layer, const char *path)
{
	struct source *source = &config->sources[layer];

	text_copy(source->path, sizeof(source->path), path);
	text_make_printable(source->path);
	source->state = SOURCE_CLEAN;
	return source;
}

void config_read(struct config *config, enum layer layer, const char *path, const char *bytes,
                 size_t size)
{
	struct reader reader = {config, layer, -1, .lines = text_lines_over(bytes, size)};
	struct source *source = start_source(config, layer, path);

	ini_file_parse(bytes, size, &(struct ini_visitor){&reader, take_entry, take_bad_line});
	if (!reader.has_entries && reader.lines.unit_size == 1 && memchr(bytes, 0, size))
		source->state = SOURCE_UNREADABLE;
	else if (layer == LAYER_FILE && is_blank(bytes, size))
		source->state = SOURCE_BLANK;
	config_resolve(config);
	if (layer == LAYER_MENU)
		config_lapse_changes(config);
}

void config_lose(struct config *config, enum layer layer, const char *path,
                 const struct error *cause)
{
	start_source(config, layer, path)->state = SOURCE_UNREADABLE;
	problems_add(&config->read_problems, SEVERITY_MISTAKE, cause->text);
	config_resolve(config);
	if (layer == LAYER_MENU)
		config_lapse_changes(config);
}

int config_assign(struct config *config, enum layer layer, const char *assignment,
                  struct error *error)
{
	size_t length = strcspn(assignment, "=");
	int currency = config->settings.rules.currency;
	struct optional_text written = {.given = true};
	char name[NAME_SIZE];

	text_format(name, sizeof(name), "%.*s", (int)length, assignment);
	int index = find_or_suggest(config, text_trim(name), error);
	if (!assignment[length])
		error_format(error, "expected section.key=value");
	if (!assignment[length] || index < 0)
		return -1;

	const struct setting *setting = &config->rows[index].setting;
	const char *text = assignment + length + 1 + strspn(assignment + length + 1, " ");
	if (!setting_respell(setting, text, currency, written.text, error)) {
		config_name_value(setting, text, error);
		return -1;
	}

	/* A number outlasts a change of currency, but "5p" as a bare 5 would be questioned. */
	if (setting_tiny_amount(setting, written.text, currency))
		text_copy(written.text, SETTING_TEXT_SIZE, text);
	config->rows[index].values[layer].written = written;
	return index;
}

bool config_set(struct config *config, const char *assignment, struct error *error)
{
	if (config_assign(config, LAYER_FLAG, assignment, error) < 0)
		return false;
	config_resolve(config);
	return true;
}
