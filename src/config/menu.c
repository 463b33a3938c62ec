/*
 * The changes of the service menu and of `config set`. Each is saved with what the settings file
 * said at the time, and lapses when the file says something else: whoever spoke last wins, and no
 * clock is needed.
 */
#include <string.h>

#include "coinop/base/text.h"
#include "layers.h"

#define FILE_SAID "file said"

struct menu_reader {
	struct config *config;
	const char *path;
	struct layer_value file_said[SETTINGS_MAX];
	int last; /* the setting of the line before, or -1 */
};

static void take_entry(void *context, const struct ini_entry *entry)
{
	struct menu_reader *reader = context;

	if (strcmp(entry->key, FILE_SAID) != 0) {
		reader->last = config_take_entry(reader->config, LAYER_MENU, reader->path, entry);
	} else if (reader->last >= 0) {
		reader->file_said[reader->last].given = true;
		text_copy(reader->file_said[reader->last].text, SETTING_TEXT_SIZE, entry->verbatim);
	}
}

static void note_line(void *context, int line, const char *cause)
{
	struct menu_reader *reader = context;

	config_note_line(reader->config, reader->path, line, cause);
}

void config_read_menu(struct config *config, const char *path, const char *bytes, size_t size)
{
	struct menu_reader reader = {.config = config, .path = path, .last = -1};

	ini_file_parse(bytes, size, &(struct ini_visitor){&reader, take_entry, note_line});
	for (int i = 0; i < config->count; i++) {
		const struct layer_value *then = &reader.file_said[i];
		struct layer_value *now = config->values[i];
		bool edited = now[LAYER_FILE].given != then->given ||
		              strcmp(now[LAYER_FILE].text, then->text) != 0;

		if (now[LAYER_MENU].given && edited) {
			now[LAYER_MENU].given = false;
			config->menu_unsaved = true;
		}
	}
	config_resolve(config);
}

size_t config_write_menu(struct config *config, char *out)
{
	const size_t size = CONFIG_MENU_MAX_BYTES;

	text_copy(out, size,
	          "# Changes made in the service menu or by `coinop config set`.\n"
	          "# `coinop config reset` forgets them.\n");
	for (int i = 0; i < config->count; i++) {
		const struct layer_value *values = config->values[i];

		if (!values[LAYER_MENU].given)
			continue;
		text_append(out, size, "%s.%s = ", config->table[i].section, config->table[i].key);
		config_append_value(out, size, values[LAYER_MENU].text);
		if (values[LAYER_FILE].given) {
			text_append(out, size, "  " FILE_SAID " = ");
			config_append_value(out, size, values[LAYER_FILE].text);
		}
	}
	config->menu_unsaved = false;
	return strlen(out);
}

bool config_menu_is_unsaved(const struct config *config)
{
	return config->menu_unsaved;
}

void config_forget_menu(struct config *config)
{
	for (int i = 0; i < config->count; i++)
		config->values[i][LAYER_MENU].given = false;
	config->menu_unsaved = true;
	config_resolve(config);
}

int config_list_menu(const struct config *config, struct menu_setting *rows)
{
	int count = 0;

	for (int i = 0; i < config->count && count < MENU_MAX_SETTINGS; i++) {
		const struct setting *setting = &config->table[i];
		char text[SETTING_TEXT_SIZE];

		if (!setting->menu_step)
			continue;

		struct menu_setting *row = &rows[count++];
		setting_format(setting, &config->settings, text);
		text_copy(row->value, sizeof(row->value), text);
		text_format(row->label, sizeof(row->label), "%s: %s", setting->section,
		            setting->key);
		for (char *at = row->label; (at = strchr(at, '_'));)
			*at = ' ';
		row->help = setting->help;
		row->fixed = config->values[i][LAYER_FLAG].given;
	}
	return count;
}

static int index_of_row(const struct config *config, int row)
{
	int index = 0;

	while (index < config->count && (!config->table[index].menu_step || row-- != 0))
		index++;
	return index;
}

/* Returns the steps that changed anything. */
static int take_steps(const struct setting *setting, struct settings *settings, int steps,
                      char text[SETTING_TEXT_SIZE])
{
	char before[SETTING_TEXT_SIZE];
	int direction = steps < 0 ? -1 : 1, taken = 0;

	for (setting_format(setting, settings, text); taken != steps; taken += direction) {
		text_copy(before, sizeof(before), text);
		setting_step(setting, settings, direction);
		setting_format(setting, settings, text);
		if (strcmp(before, text) == 0)
			break;
	}
	return taken;
}

void config_step(struct config *config, int row, int direction)
{
	int index = index_of_row(config, row);
	struct layer_value *values = config->values[index];

	if (index == config->count || values[LAYER_FLAG].given)
		return;
	take_steps(&config->table[index], &config->settings, direction, values[LAYER_MENU].text);
	values[LAYER_MENU].given = true;
	config->menu_unsaved = true;
	config_resolve(config);
}

int config_preview(const struct config *config, int row, int steps, char *out, size_t size)
{
	struct settings settings = config->settings;
	char text[SETTING_TEXT_SIZE];

	steps = take_steps(&config->table[index_of_row(config, row)], &settings, steps, text);
	text_copy(out, size, text);
	return steps;
}
