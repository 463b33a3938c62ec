/*
 * The changes of the service menu and of `config set`. Each is saved with what the settings file
 * said at the time, and lapses when the file says something else: whoever spoke last wins, and no
 * clock is needed. A line that cannot be read says nothing else, so it makes no change lapse.
 */
#include <string.h>

#include "base/utf8.h"
#include "layers.h"

/* The SD card's defaults count as part of the file. */
static struct optional_text last_said(const struct config *config, int index, bool in_doubt)
{
	const struct layer_value *values = config->rows[index].values;
	const struct optional_text *text =
		in_doubt ? &values[LAYER_FILE].last_good : &values[LAYER_FILE].written;

	return text->given ? *text : values[LAYER_CARD].written;
}

static bool is_same_in(const struct setting *setting, const char *one, const char *other,
                       int currency)
{
	char spellings[2][SETTING_TEXT_SIZE];

	return setting_respell(setting, one, currency, spellings[0], ERROR_IGNORED) &&
	       setting_respell(setting, other, currency, spellings[1], ERROR_IGNORED) &&
	       strcmp(spellings[0], spellings[1]) == 0;
}

static bool file_is_edited(const struct config *config, int index)
{
	const struct setting *setting = &config->rows[index].setting;
	const struct optional_text *then = &config->rows[index].change.file_said;
	struct optional_text now = last_said(config, index, false);

	if (config->rows[index].values[LAYER_FILE].in_doubt ||
	    (setting->type == SETTING_GAMES && now.given && game_sets_has_unknown(now.text)))
		return false;
	if (!now.given || !then->given)
		return now.given != then->given;
	return !is_same_in(setting, then->text, now.text, config->settings.rules.currency) &&
	       !is_same_in(setting, then->text, now.text, config->sources[LAYER_FILE].currency);
}

static void lapse_if_edited(struct config *config, int index)
{
	struct layer_value *menu = &config->rows[index].values[LAYER_MENU];

	if (menu->held && !menu->written.given)
		config->rows[index].change.file_said = last_said(config, index, true);
	if (menu->value.given && file_is_edited(config, index)) {
		*menu = (struct layer_value){0};
		config->menu_unsaved = true;
		config_resolve(config);
	}
}

/* The currency is first, since it decides which amounts of the file can be read. */
void config_lapse_changes(struct config *config)
{
	lapse_if_edited(config, config_find(config, "coins.currency"));
	for (int i = 0; i < config->count; i++)
		lapse_if_edited(config, i);
}

size_t config_write_menu(const struct config *config, char *out)
{
	const size_t size = CONFIG_MENU_MAX_BYTES;

	text_copy(out, size,
	          "# Changes made in the service menu or by `coinop config set`.\n"
	          "# `coinop config reset` forgets them.\n");
	for (int i = 0; i < config->count; i++) {
		const struct layer_value *menu = &config->rows[i].values[LAYER_MENU];
		const struct optional_text *file_said = &config->rows[i].change.file_said;

		if (!menu->value.given)
			continue;
		config_append_line(out, size, setting_name(&config->rows[i].setting).text,
		                   menu->held ? menu->value.text : menu->written.text);
		if (file_said->given)
			config_append_line(out, size, "  " FILE_SAID, file_said->text);
	}
	return strlen(out);
}

/* Call it before config_resolve(), while the menu's value still tells of any earlier change. */
static void note_change(struct config *config, int index)
{
	struct layer_value *menu = &config->rows[index].values[LAYER_MENU];
	struct menu_change *change = &config->rows[index].change;
	bool in_doubt = config->rows[index].values[LAYER_FILE].in_doubt;

	if (!in_doubt || !menu->value.given)
		change->file_said = last_said(config, index, in_doubt);
	*menu = (struct layer_value){menu->written, .last_good = menu->last_good};
	change->unsaved = config->menu_unsaved = true;
}

bool config_change(struct config *config, const char *assignment, struct error *error)
{
	for (const char *at = assignment; *at; at++) {
		if (text_is_control(at))
			return error_set(error,
			                 "a setting is one line, with no control characters");
	}

	int index = config_assign(config, LAYER_MENU, assignment, error);
	if (index < 0)
		return false;
	note_change(config, index);
	config_resolve(config);
	return true;
}

void config_take_changes(struct config *config, const struct config *from)
{
	for (int i = 0; i < config->count; i++) {
		config->rows[i].values[LAYER_FLAG] = from->rows[i].values[LAYER_FLAG];
		if (from->rows[i].change.unsaved) {
			config->rows[i].values[LAYER_MENU].written =
				from->rows[i].values[LAYER_MENU].written;
			note_change(config, i);
		}
	}
	config_resolve(config);
}

bool config_menu_is_unsaved(const struct config *config)
{
	return config->menu_unsaved;
}

void config_set_changes_saved(struct config *config)
{
	for (int i = 0; i < config->count; i++)
		config->rows[i].change.unsaved = false;
	config->menu_unsaved = false;
}

void config_forget_menu(struct config *config)
{
	for (int i = 0; i < config->count; i++) {
		config->rows[i].values[LAYER_MENU] = (struct layer_value){0};
		config->rows[i].change = (struct menu_change){0};
	}
	config->sources[LAYER_MENU].state = SOURCE_CLEAN;
	config->menu_unsaved = true;
	config_resolve(config);
}
