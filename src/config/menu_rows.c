/* The settings as rows of the service menu. */
#include <string.h>

#include "coinop/base/text.h"
#include "layers.h"

_Static_assert(MENU_MAX_SETTINGS >= SETTINGS_MAX, "every setting could be a row");

static void describe(const struct setting *setting, const struct settings *settings,
                     char out[SETTING_TEXT_SIZE])
{
	const int *amount = (const void *)((const char *)settings + setting->offset);

	if (setting->type == SETTING_AMOUNT)
		text_copy(out, SETTING_TEXT_SIZE,
		          money_text(settings->rules.currency, *amount).text);
	else
		setting_format(setting, settings, out);
}

int config_list_menu(const struct config *config, struct menu_setting *rows)
{
	int count = 0;

	for (int i = 0; i < config->count; i++) {
		const struct setting *setting = &config->rows[i].setting;
		char text[SETTING_TEXT_SIZE];

		if (!setting->menu_step)
			continue;

		struct menu_setting *row = &rows[count++];
		describe(setting, &config->settings, text);
		text_copy(row->value, sizeof(row->value), text);
		text_format(row->label, sizeof(row->label), "%s: %s", setting->section,
		            setting->key);
		for (char *at = row->label; (at = strchr(at, '_'));)
			*at = ' ';
		row->help = setting->help;
		row->fixed = config->rows[i].values[LAYER_FLAG].written.given;
	}
	return count;
}

static int index_of_row(const struct config *config, int row)
{
	int index = 0;

	while (index < config->count && (!config->rows[index].setting.menu_step || row-- != 0))
		index++;
	return index;
}

/* Returns the steps that changed anything. */
static int take_steps(const struct setting *setting, struct settings *settings, int steps,
                      char text[SETTING_TEXT_SIZE])
{
	char before[SETTING_TEXT_SIZE];
	int direction = steps < 0 ? -1 : 1, taken = 0;

	for (describe(setting, settings, text); taken != steps; taken += direction) {
		text_copy(before, sizeof(before), text);
		setting_step(setting, settings, direction);
		describe(setting, settings, text);
		if (strcmp(before, text) == 0)
			break;
	}
	return taken;
}

void config_step(struct config *config, int row, int direction)
{
	int index = index_of_row(config, row);
	struct settings settings = config->settings;
	char text[SETTING_TEXT_SIZE];

	if (index == config->count || config->rows[index].values[LAYER_FLAG].written.given)
		return;
	take_steps(&config->rows[index].setting, &settings, direction, text);
	config_change(config,
	              TEXT_OF("%s=%s", setting_name(&config->rows[index].setting).text, text),
	              ERROR_IGNORED);
}

int config_preview(const struct config *config, int row, int steps, char *out, size_t size)
{
	struct settings settings = config->settings;
	char text[SETTING_TEXT_SIZE];

	steps = take_steps(&config->rows[index_of_row(config, row)].setting, &settings, steps,
	                   text);
	text_copy(out, size, text);
	return steps;
}
