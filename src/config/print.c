/* Settings as the lines of a file. */
#include <string.h>

#include "base/text_lines.h"
#include "base/utf8.h"
#include "base/words.h"
#include "layers.h"

void config_append_line(char *out, size_t size, const char *key, const char *text)
{
	char ascii[SETTING_TEXT_SIZE];

	text_copy(ascii, sizeof(ascii), text);
	text_replace_lookalikes(ascii);
	bool plain = *text && !strpbrk(ascii, "#;\"'") && !strstr(ascii, "//") &&
	             strcmp(text_trim(ascii), text) == 0;

	text_append(out, size, "%s = %s", key, plain ? "" : "\"");
	for (; *text; text++)
		text_append(out, size, "%c%s", *text, *text == '"' ? "\"" : "");
	text_append(out, size, "%s\n", plain ? "" : "\"");
}

static void print_origin(const struct config *config, int index, FILE *out)
{
	int layer = config_top_layer(config, index);

	if (layer < 0)
		return;

	const struct layer_value *value = &config->rows[index].values[layer];
	const char *path = config->sources[layer].path;
	if (value->held)
		fprintf(out, "# the last good value from %s\n", path);
	else if (!value->value.given)
		fprintf(out, "# in place of a value in %s that cannot be used\n", path);
	else if (layer == LAYER_CARD)
		fputs("# from the SD card's defaults\n", out);
	else if (layer == LAYER_FILE)
		fprintf(out, "# from %s:%d\n", path, value->line);
	else
		fprintf(out, "# from %s\n", layer == LAYER_MENU ? "the service menu" : "--set");
}

static void print_help(const struct setting *setting, FILE *out)
{
	fprintf(out, "# %s", setting->help);
	if (setting->type == SETTING_NUMBER)
		fprintf(out, " (%d to %d)", setting->min, setting->max);
	if (setting->type == SETTING_AMOUNT)
		fputs(", or as on the coin door: 0.50, 50p, €1", out);
	for (int i = 0; setting->choices && setting->choices[i]; i++)
		fprintf(out, "%s%s%s", i ? ", " : " (", setting->choices[i],
		        setting->choices[i + 1] ? "" : ")");
	fputs(".\n", out);
}

void config_print(const struct config *config, bool explain, FILE *out)
{
	for (int i = 0; i < config->count; i++) {
		const struct setting *setting = &config->rows[i].setting;
		char text[SETTING_TEXT_SIZE], line[2 * SETTING_TEXT_SIZE] = "";

		if (i == 0 || strcmp(setting->section, config->rows[i - 1].setting.section) != 0)
			fprintf(out, "%s[%s]\n", i ? "\n" : "", setting->section);
		setting_format(setting, &config->settings, text);
		if (explain)
			print_help(setting, out);
		print_origin(config, i, out);
		text_make_printable(text);
		config_append_line(line, sizeof(line), setting->key,
		                   setting->type == SETTING_PIN && *text ? PIN_HIDDEN : text);
		fputs(line, out);
	}
}
