/*
 * Whatever the files say, what `coinop config` prints reads back as the same settings, and so do
 * the last good values when the settings file is lost.
 */
#include "base/utf8.h"
#include "config/layers.h"
#include "fuzz.h"

static struct config *reread(const struct config *config)
{
	static char text[INI_FILE_MAX_BYTES];
	struct config *copy = config_create();
	FILE *out = fmemopen(text, sizeof(text), "w");

	require(copy && out);
	config_print(config, false, out);
	fclose(out);
	config_read(copy, LAYER_FILE, "printed", text, strlen(text));
	return copy;
}

static void require_same(const struct config *one, const struct config *other, int index)
{
	char before[SETTING_TEXT_SIZE], after[SETTING_TEXT_SIZE];

	setting_format(&one->rows[index].setting, &one->settings, before);
	setting_format(&one->rows[index].setting, &other->settings, after);
	text_make_printable(before);
	text_make_printable(after);
	require(strcmp(before, after) == 0);
}

static void lose_file(const struct config *config)
{
	static char text[CONFIG_LAST_GOOD_MAX_BYTES];
	struct config *later = config_create();

	require(later);
	config_read_last_good(later, "id", text, config_write_last_good(config, "id", text));
	config_lose(later, LAYER_FILE, "file", &(struct error){"lost"});
	for (int i = 0; i < config->count; i++) {
		if (config->rows[i].setting.sticky &&
		    config->rows[i].values[LAYER_FILE].value.given)
			require_same(config, later, i);
	}
	config_destroy(later);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	static char menu[CONFIG_MENU_MAX_BYTES];
	struct config *config = config_create();

	require(config);
	config_read(config, LAYER_FILE, "file", (const char *)bytes, size);
	lose_file(config);
	config_read(config, LAYER_MENU, "menu", (const char *)bytes + size / 2, size - size / 2);
	config_step(config, (int)(size % 20), size % 3 ? 1 : -1);
	config_write_menu(config, menu);

	struct config *copy = reread(config);
	require(!config_has_faults(copy));
	require(!*config->settings.rules.service_pin == !*copy->settings.rules.service_pin);
	for (int i = 0; i < config->count; i++) {
		if (config->rows[i].setting.type != SETTING_PIN)
			require_same(config, copy, i);
	}
	config_destroy(copy);
	config_destroy(config);
	return 0;
}
