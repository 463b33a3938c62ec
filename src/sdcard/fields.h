/* What setup.txt has said, and the parsers that check each kind of value. */
#pragma once

#include "base/ini_file.h"
#include "setup.h"

#define SETUP_MAX_PROBLEMS 16
#define FIELD_SIZE 8192 /* for several RSA keys */

enum field {
	FIELD_TIME_ZONE,
	FIELD_HOST_NAME,
	FIELD_NETWORK,
	FIELD_WIFI_NAME,
	FIELD_WIFI_PASSWORD,
	FIELD_WIFI_COUNTRY,
	FIELD_SSH_KEYS,
	FIELD_LEADERBOARD,
	FIELD_EXPORT_HOST,
	FIELD_EXPORT_PORT,
	FIELD_EXPORT_DATABASE,
	FIELD_EXPORT_USER,
	FIELD_EXPORT_PASSWORD,
	FIELD_COUNT,
};

struct setup {
	const char *path;                     /* while it is being read */
	char values[FIELD_COUNT][FIELD_SIZE]; /* "" for what is off or not given */
	bool refused[FIELD_COUNT];
	bool has_unknown_line;
	int problem_count;
	struct error problems[SETUP_MAX_PROBLEMS];
};

static inline bool setup_has(const struct setup *setup, enum field field)
{
	return *setup->values[field];
}

bool setup_needs_network(const struct setup *setup);

/*
 * Each puts the value into `out` in its standard form, or leaves `out` alone and says what was
 * expected. `path` is that of setup.txt.
 */
typedef bool field_parser(const struct ini_entry *entry, const char *path, char out[FIELD_SIZE],
                          struct error *error);

field_parser field_parse_time_zone, field_parse_country, field_parse_host_name, field_parse_yes_no,
	field_parse_port, field_parse_text, field_parse_wifi_name, field_parse_wifi_password,
	field_parse_ssh_key;

/* Whether a Wi-Fi password is the 256-bit key itself. */
bool field_is_wifi_key(const char *password);
