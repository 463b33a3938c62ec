/* What the settings file and the menu's file last said that could be read. */
#include <string.h>

#include "coinop/base/text.h"
#include "layers.h"

static const char *const sections[LAYER_COUNT] = {[LAYER_FILE] = "file", [LAYER_MENU] = "menu"};

struct reader {
	struct config *config;
	const char *file_id;
	bool is_same_file;
};

/* One that cannot be read now is remembered as it was, whether or not that value is in use. */
static struct optional_text to_remember(const struct layer_value *value)
{
	return value->in_doubt && value->last_good.given ? value->last_good : value->value;
}

static void take_entry(void *context, const struct ini_entry *entry)
{
	struct reader *reader = context;
	struct config *config = reader->config;
	enum layer layer =
		strcmp(entry->section, sections[LAYER_MENU]) == 0 ? LAYER_MENU : LAYER_FILE;
	int index = config_find(config, entry->key);

	if (strcmp(entry->key, "id") == 0)
		reader->is_same_file = strcmp(entry->value, reader->file_id) == 0;
	if (index >= 0 && reader->is_same_file) {
		struct optional_text *last_good = &config->rows[index].values[layer].last_good;

		last_good->given = setting_respell(&config->rows[index].setting, entry->verbatim,
		                                   CURRENCY_NONE, last_good->text, ERROR_IGNORED);
	}
}

static void ignore_line(void *context, int line, const char *cause)
{
	(void)context, (void)line, (void)cause;
}

bool config_read_last_good(struct config *config, const char *file_id, const char *bytes,
                           size_t size)
{
	struct reader reader = {config, file_id, false};

	ini_file_parse(bytes, size, &(struct ini_visitor){&reader, take_entry, ignore_line});
	return reader.is_same_file;
}

void config_take_last_good(struct config *config, const struct config *from)
{
	for (int i = 0; i < config->count; i++) {
		for (int layer = LAYER_FILE; layer <= LAYER_MENU; layer++)
			config->rows[i].values[layer].last_good =
				to_remember(&from->rows[i].values[layer]);
	}
}

size_t config_write_last_good(const struct config *config, const char *file_id, char *out)
{
	const size_t size = CONFIG_LAST_GOOD_MAX_BYTES;
	bool has_any = false;

	text_format(out, size, "# Written by coinop, for when a setting cannot be read.\nid = %s\n",
	            file_id);
	for (int layer = LAYER_FILE; layer <= LAYER_MENU; layer++) {
		text_append(out, size, "[%s]\n", sections[layer]);
		for (int i = 0; i < config->count; i++) {
			struct optional_text value = to_remember(&config->rows[i].values[layer]);

			if (value.given)
				config_append_line(out, size,
				                   setting_name(&config->rows[i].setting).text,
				                   value.text);
			has_any |= value.given;
		}
	}
	return has_any ? strlen(out) : 0;
}
