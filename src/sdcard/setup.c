#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/words.h"
#include "fields.h"
#include "os/file.h"

static const char *const names[FIELD_COUNT + 1] = {
	[FIELD_TIME_ZONE] = "system.time_zone",
	[FIELD_HOST_NAME] = "system.host_name",
	[FIELD_NETWORK] = "system.network",
	[FIELD_WIFI_NAME] = "wifi.name",
	[FIELD_WIFI_PASSWORD] = "wifi.password",
	[FIELD_WIFI_COUNTRY] = "wifi.country",
	[FIELD_SSH_KEYS] = "ssh.key",
	[FIELD_LEADERBOARD] = "leaderboard.serve",
	[FIELD_EXPORT_HOST] = "export.host",
	[FIELD_EXPORT_PORT] = "export.port",
	[FIELD_EXPORT_DATABASE] = "export.database",
	[FIELD_EXPORT_USER] = "export.user",
	[FIELD_EXPORT_PASSWORD] = "export.password",
};

static field_parser *const parsers[FIELD_COUNT] = {
	[FIELD_TIME_ZONE] = field_parse_time_zone,
	[FIELD_HOST_NAME] = field_parse_host_name,
	[FIELD_NETWORK] = field_parse_yes_no,
	[FIELD_WIFI_NAME] = field_parse_wifi_name,
	[FIELD_WIFI_PASSWORD] = field_parse_wifi_password,
	[FIELD_WIFI_COUNTRY] = field_parse_country,
	[FIELD_SSH_KEYS] = field_parse_ssh_key,
	[FIELD_LEADERBOARD] = field_parse_yes_no,
	[FIELD_EXPORT_HOST] = field_parse_text,
	[FIELD_EXPORT_PORT] = field_parse_port,
	[FIELD_EXPORT_DATABASE] = field_parse_text,
	[FIELD_EXPORT_USER] = field_parse_text,
	[FIELD_EXPORT_PASSWORD] = field_parse_text,
};

/* Line 0 is the file as a whole. */
static void note_line(void *context, int line, const char *cause)
{
	struct setup *setup = context;
	struct error *problem =
		&setup->problems[min_int(setup->problem_count, SETUP_MAX_PROBLEMS - 1)];

	if (++setup->problem_count > SETUP_MAX_PROBLEMS)
		error_format(problem, "%s: and %d more problems", basename(setup->path),
		             setup->problem_count - SETUP_MAX_PROBLEMS + 1);
	else if (line)
		error_format(problem, "%s:%d: %s", basename(setup->path), line, cause);
	else
		error_format(problem, "%s: %s", basename(setup->path), cause);
	text_make_printable(problem->text);
}

/* Only an ssh key is ever too long, and shortening it would not help. */
static void note_syntax(void *context, int line, const char *cause)
{
	struct setup *setup = context;

	setup->has_unknown_line = true;
	if (strstr(cause, "too long"))
		cause = "the line is too long; for a long ssh key, name its .pub file";
	note_line(setup, line, cause);
}

static void take_entry(void *context, const struct ini_entry *entry)
{
	struct setup *setup = context;
	bool whole_name = !*entry->section || strchr(entry->key, '.');
	char name[2 * INI_FILE_MAX_LINE];
	struct error error;

	text_format(name, sizeof(name), "%s%s%s", whole_name ? "" : entry->section,
	            whole_name ? "" : ".", entry->key);
	int field = text_find(name, names);
	if (field < 0) {
		setup->has_unknown_line = true;
		error_format(&error, "there is no such setting; did you mean %s?",
		             text_nearest(name, names));
		note_line(setup, entry->line, error.text);
	} else if (!*entry->verbatim && !entry->cut_at_comment) {
		*setup->values[field] = '\0';
	} else if (!parsers[field](entry, setup->path, setup->values[field], &error)) {
		setup->refused[field] = true;
		error_prefix(&error, "%s", names[field]);
		note_line(setup, entry->line, error.text);
	}
}

/* The fields from `needed` to `last` make one service, which is off unless they are whole. */
static void check_group(struct setup *setup, enum field needed, enum field last)
{
	bool given = false, refused = false;
	struct error error;

	for (enum field field = needed; field <= last; field++) {
		given |= setup_has(setup, field);
		refused |= setup->refused[field];
	}
	if (refused) {
		*setup->values[needed] = '\0';
	} else if (given && !setup_has(setup, needed)) {
		error_format(&error, "%s is missing; add it, with no # in front", names[needed]);
		note_line(setup, 0, error.text);
	}
}

struct setup *setup_read(const char *path, struct error *error)
{
	struct setup *setup = error_calloc(sizeof(*setup), error);
	size_t size;

	if (!setup)
		return NULL;
	setup->path = path;
	char *bytes = file_read(path, INI_FILE_MAX_BYTES, &size, &setup->problems[0]);
	if (bytes)
		ini_file_parse(bytes, size, &(struct ini_visitor){setup, take_entry, note_syntax});
	else
		setup->problem_count = 1;
	free(bytes);

	/* That line may be the password, and without one any open network of the name is joined. */
	setup->refused[FIELD_WIFI_PASSWORD] |=
		setup->has_unknown_line && !setup_has(setup, FIELD_WIFI_PASSWORD);
	check_group(setup, FIELD_WIFI_NAME, FIELD_WIFI_PASSWORD);
	check_group(setup, FIELD_EXPORT_HOST, FIELD_EXPORT_PASSWORD);
	if (!setup_has(setup, FIELD_TIME_ZONE))
		text_copy(setup->values[FIELD_TIME_ZONE], FIELD_SIZE, "Etc/UTC");
	if (!setup_has(setup, FIELD_HOST_NAME))
		text_copy(setup->values[FIELD_HOST_NAME], FIELD_SIZE, "coinop");
	return setup;
}

const char *setup_problem(const struct setup *setup, int index)
{
	return index < min_int(setup->problem_count, SETUP_MAX_PROBLEMS)
	               ? setup->problems[index].text
	               : NULL;
}

bool setup_needs_network(const struct setup *setup)
{
	return setup_has(setup, FIELD_NETWORK) || setup_has(setup, FIELD_WIFI_NAME) ||
	       setup_has(setup, FIELD_SSH_KEYS) || setup_has(setup, FIELD_LEADERBOARD) ||
	       setup_has(setup, FIELD_EXPORT_HOST);
}

static void print_switch(const char *name, bool on, FILE *out)
{
	fprintf(out, "%s: %s\n", name, on ? "on" : "off");
}

void setup_print(const struct setup *setup, FILE *out)
{
	fprintf(out, "time zone: %s\n", setup->values[FIELD_TIME_ZONE]);
	fprintf(out, "host name: %s\n", setup->values[FIELD_HOST_NAME]);
	print_switch("network", setup_needs_network(setup), out);
	print_switch("Wi-Fi", setup_has(setup, FIELD_WIFI_NAME), out);
	print_switch("ssh", setup_has(setup, FIELD_SSH_KEYS), out);
	print_switch("leaderboard", setup_has(setup, FIELD_LEADERBOARD), out);
	print_switch("export", setup_has(setup, FIELD_EXPORT_HOST), out);
}
