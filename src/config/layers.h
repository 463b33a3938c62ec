/* What each source says of each setting. */
#pragma once

#include "coinop/base/ini_file.h"
#include "setting.h"

enum layer {
	LAYER_FILE,
	LAYER_MENU,
	LAYER_FLAG,
	LAYER_COUNT,
};

struct layer_value {
	bool given;
	int line;
	char text[SETTING_TEXT_SIZE]; /* valid, and in its standard spelling */
};

struct config {
	struct settings settings;
	int count;
	struct setting table[SETTINGS_MAX];
	struct layer_value values[SETTINGS_MAX][LAYER_COUNT];
	char file_path[256];
	bool menu_unsaved;
	int problem_count, notice_count; /* notices are among the problems */
	struct error problems[CONFIG_MAX_PROBLEMS];
};

/* Takes one line of a file. Notes a problem and returns -1, or returns the setting's index. */
int config_take_entry(struct config *config, enum layer layer, const char *path,
                      const struct ini_entry *entry);

void config_note_line(struct config *config, const char *path, int line, const char *cause);

/* The rest of a line, quoted where that is needed for it to be read back whole. */
void config_append_value(char *out, size_t size, const char *text);

/* Works the settings out again from the layers. */
void config_resolve(struct config *config);
