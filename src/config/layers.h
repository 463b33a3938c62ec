/* What each source says of each setting. */
#pragma once

#include "setting.h"

struct optional_text {
	bool given;
	char text[SETTING_TEXT_SIZE];
};

struct layer_value {
	struct optional_text written; /* money as it was typed; the rest in the standard spelling */
	int line;
	bool refused;                   /* its last line had a bad value */
	struct optional_text guess;     /* the value of a bad line that seems to be meant for it */
	struct optional_text last_good; /* from an earlier reading */

	/* From those, by config_resolve(). */
	struct optional_text value; /* valid, and in the standard spelling */
	bool in_doubt;              /* what the source means to say of it cannot be told */
	bool held;                  /* the value is the last good one */
};

enum source_state {
	SOURCE_CLEAN,
	SOURCE_FLAWED, /* any setting that it lacks may be on a bad line */
	SOURCE_BLANK,  /* missing or empty, as after a save that was cut short */
	SOURCE_UNREADABLE,
};

struct source {
	char path[256];
	enum source_state state;
	int currency; /* by this layer and those below */
};

struct menu_change {
	struct optional_text file_said; /* when the change was made */
	bool unsaved;
};

enum severity {
	SEVERITY_REMARK,  /* on a value that holds */
	SEVERITY_NOTICE,  /* of a fault that affects no setting */
	SEVERITY_MISTAKE, /* a line or a file is passed over */
};

struct problems {
	int count;
	enum severity worst;
	struct error list[CONFIG_MAX_PROBLEMS];
};

struct row {
	struct setting setting;
	struct layer_value values[LAYER_COUNT];
	struct menu_change change;
};

struct config {
	struct settings settings;
	struct source sources[LAYER_COUNT];
	bool menu_unsaved;
	struct problems read_problems; /* met while reading */
	struct problems problems;      /* those, and then config_resolve()'s */
	int count;
	struct row rows[]; /* in the order of the table */
};

/* The key, in the menu's file, of what the settings file said of the setting before. */
#define FILE_SAID "file said"

/* Drops the menu's changes to settings that have since been edited in the file. */
void config_lapse_changes(struct config *config);

/* The position of "section.key" in the table, or -1. */
int config_find(const struct config *config, const char *name);

/* "section.key=value", which must be valid in the currency now in force. The position, or -1. */
int config_assign(struct config *config, enum layer layer, const char *assignment,
                  struct error *error);

/* Puts the setting and its bad value in front of the cause. */
void config_name_value(const struct setting *setting, const char *text, struct error *error);

/* The layer that decides a setting, or failing that one with a bad line for it, or -1. */
int config_top_layer(const struct config *config, int index);

/* Whether anything of this source is known from an earlier reading. */
bool config_remembers(const struct config *config, enum layer layer);

/* "key = text", quoted where that is needed for it to be read back whole. */
void config_append_line(char *out, size_t size, const char *key, const char *text);

void problems_add(struct problems *problems, enum severity severity, const char *text);
