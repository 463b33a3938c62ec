/* Whatever the files say, what `coinop config` prints reads back as the same settings. */
#include "coinop/base/text.h"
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
	config_read_file(copy, "printed", text, strlen(text));
	return copy;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	static char menu[CONFIG_MENU_MAX_BYTES];
	struct config *config = config_create();

	require(config);
	config_read_file(config, "file", (const char *)bytes, size);
	config_read_menu(config, "menu", (const char *)bytes + size / 2, size - size / 2);
	config_step(config, (int)(size % 20), size % 3 ? 1 : -1);
	config_write_menu(config, menu);

	struct config *copy = reread(config);
	require(config_problem_count(copy) == 0);
	for (int i = 0; i < config->count; i++) {
		char before[SETTING_TEXT_SIZE], after[SETTING_TEXT_SIZE];

		setting_format(&config->table[i], &config->settings, before);
		setting_format(&config->table[i], &copy->settings, after);
		text_make_printable(before);
		require(strcmp(before, after) == 0);
	}
	config_destroy(copy);
	config_destroy(config);
	return 0;
}
