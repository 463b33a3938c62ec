#include "profile_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/embedded.h"
#include "base/ini_file.h"
#include "base/words.h"
#include "input.h"
#include "os/file.h"
#include "os/log.h"

#define BUILT_IN_FOLDER "controls/"
#define SEPARATORS " \t,"
#define SOURCES_PER_LINE 4

/* The conditions come first. */
enum property {
	ID,
	NAME,
	PORT,
	UNIT,
	KIND,
	HAS,
	LACKS,
	CLAIM,
	ENCODER
};

static const char *const property_names[] = {"id",  "name",  "port",  "unit",    "kind",
                                             "has", "lacks", "claim", "encoder", NULL};
static const char *const kind_names[] = {"keyboard", "joystick", NULL};

struct parser {
	struct profile_set *set;
	const char *file_name;
	struct profile_problems *problems;
	int first_lines[PROFILE_SET_MAX];
	bool invalid[PROFILE_SET_MAX]; /* a condition was bad, so it might fit the wrong device */
};

static void report(struct profile_problems *problems, const struct error *error)
{
	problems->count++;
	if (problems->report)
		problems->report(problems->context, error->text);
	else
		log_warning("%s", error->text);
}

static void report_line(void *context, int line, const char *cause)
{
	const struct parser *parser = context;
	struct error error;

	error_format(&error, "%s:%d: %s", parser->file_name, line, cause);
	report(parser->problems, &error);
}

static bool parse_source(const char *word, int *source, struct error *error)
{
	*source = source_parse(word);
	if (*source != NO_SOURCE)
		return true;
	return error_set(error,
	                 "\"%s\" is no key, button or end of an axis; write it as evtest shows it, "
	                 "like KEY_A, BTN_SOUTH or 300, with - or + after an axis, like ABS_X-",
	                 word);
}

static bool parse_switch(struct bindings *bindings, int target, const char *value,
                         struct error *error)
{
	char words[INI_FILE_MAX_LINE + 1];
	struct bindings changed = *bindings;
	char *rest;

	if (strcasecmp(value, "none") == 0) {
		bindings_clear(bindings, target);
		return true;
	}
	text_copy(words, sizeof(words), value);
	const char *word = strtok_r(words, SEPARATORS, &rest);
	if (!word)
		return error_set(error, "%s has no value; name a button, or write none",
		                 switch_names[target]);
	for (; word; word = strtok_r(NULL, SEPARATORS, &rest)) {
		int source;

		if (!parse_source(word, &source, error))
			return false;

		int other = bindings_switch(&changed, source);
		if (other != NO_SWITCH && other != target)
			return error_set(error, "%s is already %s; take it off one of the two",
			                 word, switch_names[other]);
		bindings_add(&changed, source, target);
	}
	if (bindings_count(&changed) > PROFILE_MAX_BINDINGS)
		return error_set(error, "a section may name at most %d buttons; remove some",
		                 PROFILE_MAX_BINDINGS);
	*bindings = changed;
	return true;
}

/* A later line takes the place of an earlier one. */
static bool parse_conditions(int sources[PROFILE_MAX_CONDITIONS], const char *value,
                             struct error *error)
{
	char words[INI_FILE_MAX_LINE + 1];
	char *rest;
	int count = 0;

	memset(sources, 0, PROFILE_MAX_CONDITIONS * sizeof(*sources));
	text_copy(words, sizeof(words), value);
	const char *word = strtok_r(words, SEPARATORS, &rest);
	do {
		if (count == PROFILE_MAX_CONDITIONS)
			return error_set(error, "a condition names at most %d buttons; remove some",
			                 PROFILE_MAX_CONDITIONS);
		if (!parse_source(word ? word : "", &sources[count++], error))
			return false;
	} while ((word = strtok_r(NULL, SEPARATORS, &rest)));
	return true;
}

static bool parse_kind(enum node_kind *kind, const char *value, struct error *error)
{
	int choice = text_find(value, kind_names);

	if (choice < 0)
		return error_set(error, "\"%s\" is no kind; write keyboard or joystick", value);
	*kind = NODE_KEYBOARD + choice;
	return true;
}

static bool is_id(const char *word)
{
	static const char hex[] = "0123456789abcdefABCDEF";

	return strspn(word, hex) == 4 && word[4] == ':' &&
	       (strcmp(word + 5, "*") == 0 || (strspn(word + 5, hex) == 4 && !word[9]));
}

static bool parse_ids(struct profile *profile, const char *value, struct error *error)
{
	char words[INI_FILE_MAX_LINE + 1];
	char *rest;

	text_copy(words, sizeof(words), value);
	const char *word = strtok_r(words, SEPARATORS, &rest);
	do {
		if (!word || !is_id(word))
			return error_set(
				error, "\"%s\" is no id; write it like 0079:0006 or 045e:*", value);
		if (!text_append(profile->ids, sizeof(profile->ids), "%s%s",
		                 *profile->ids ? " " : "", word))
			return error_set(error, "there are too many ids; a section holds six");
	} while ((word = strtok_r(NULL, SEPARATORS, &rest)));
	return true;
}

/* Only what can be written back between quotes and mean the same. */
static bool parse_text(char *out, size_t size, const char *value, struct error *error)
{
	for (const char *letter = value; *letter; letter++) {
		if (!isprint((unsigned char)*letter) || strchr("\"';#", *letter))
			return error_set(error,
			                 "quotes, ;, # and accents cannot be used here; in a "
			                 "name, * stands for them");
	}
	if (!*value || !text_copy(out, size, value))
		return error_set(error, "the value must have 1 to %zu characters", size - 1);
	return true;
}

static bool parse_property(struct profile *profile, enum property property, const char *value,
                           struct error *error)
{
	int64_t unit;
	int choice;

	switch (property) {
	case ID:
		return parse_ids(profile, value, error);
	case NAME:
		return parse_text(profile->name, sizeof(profile->name), value, error);
	case PORT:
		return parse_text(profile->port, sizeof(profile->port), value, error);
	case UNIT:
		if (!text_to_int(value, 1, PROFILE_MAX_UNIT, &unit))
			return error_set(error, "\"%s\" is no unit; write a number from 1 to %d",
			                 value, PROFILE_MAX_UNIT);
		profile->unit = (int)unit;
		return true;
	case KIND:
		return parse_kind(&profile->kind, value, error);
	case HAS:
		return parse_conditions(profile->has, value, error);
	case LACKS:
		return parse_conditions(profile->lacks, value, error);
	case CLAIM:
		return parse_kind(&profile->claim, value, error);
	default:
		choice = text_find(value, text_no_yes);
		if (choice < 0)
			return error_set(error, "\"%s\" is no answer; write yes or no", value);
		profile->encoder = choice % 2;
		return true;
	}
}

static const char *nearest_key(const char *key)
{
	const char *const finalists[] = {text_nearest(key, switch_names),
	                                 text_nearest(key, property_names), NULL};

	return text_nearest(key, finalists);
}

static bool parse_entry(struct parser *parser, const struct ini_entry *entry, struct error *error)
{
	struct profile_set *set = parser->set;

	if (!*entry->section)
		return error_set(error, "%s is in no section; put a line like [my stick] above it",
		                 entry->key);

	struct profile *profile = profile_set_find(set, entry->section);
	if (!profile) {
		if (set->count == PROFILE_SET_MAX)
			return error_set(error, "there may be at most %d sections; remove some",
			                 PROFILE_SET_MAX);
		parser->first_lines[set->count] = entry->line;
		profile = profile_set_add(set, entry->section);
	}

	int target = text_find(entry->key, switch_names);
	if (target >= 0)
		return parse_switch(&profile->bindings, target, entry->value, error);

	int property = text_find(entry->key, property_names);
	if (property < 0)
		return error_set(error, "\"%s\" is not a key; did you mean %s?", entry->key,
		                 nearest_key(entry->key));
	if (parse_property(profile, property, entry->value, error))
		return true;
	if (property < CLAIM) {
		parser->invalid[profile - set->profiles] = true;
		error_prefix(error, "[%s] is not used", profile->title);
	}
	return false;
}

static void visit_entry(void *context, const struct ini_entry *entry)
{
	struct error error;

	if (!parse_entry(context, entry, &error))
		report_line(context, entry->line, error.text);
}

void profile_file_parse(struct profile_set *set, const char *file_name, const char *bytes,
                        size_t size, struct profile_problems *problems)
{
	struct parser parser = {.set = set, .file_name = file_name, .problems = problems};
	struct ini_visitor visitor = {&parser, visit_entry, report_line};

	ini_file_parse(bytes, size, &visitor);
	for (int i = set->count - 1; i >= 0; i--) {
		const struct profile *profile = &set->profiles[i];
		bool unconditional =
			!*profile->ids && !*profile->name && !*profile->port && !profile->kind;

		if (unconditional && !parser.invalid[i])
			report_line(&parser, parser.first_lines[i],
			            "this section is for no device; add id, name, port or kind");
		if (unconditional || parser.invalid[i])
			profile_set_remove(set, i);
	}
}

void profile_file_load(struct profile_set *set, const char *path, struct profile_problems *problems)
{
	struct error error;
	size_t size;
	char *bytes = path ? file_read(path, INPUT_MAPPINGS_MAX_BYTES, &size, &error) : NULL;

	if (bytes)
		profile_file_parse(set, path, bytes, size, problems);
	else if (path && errno != ENOENT)
		report(problems, &error);
	free(bytes);
}

void profile_file_load_built_in(struct profile_set *set, struct profile_problems *problems)
{
	for (const struct embedded_file *file = embedded_files; file->name; file++) {
		if (strncmp(file->name, BUILT_IN_FOLDER, strlen(BUILT_IN_FOLDER)) == 0)
			profile_file_parse(set, file->name, (const char *)file->bytes, file->size,
			                   problems);
	}
}

static void write_switch(char *out, size_t size, const struct bindings *bindings, int target)
{
	char name[SOURCE_NAME_SIZE];
	int count = 0;

	for (int source = 0; (source = bindings_next_source(bindings, target, source)) != NO_SOURCE;
	     source++) {
		if (count++ % SOURCES_PER_LINE == 0)
			text_append(out, size, "\n%s =", switch_names[target]);
		source_name(source, name);
		text_append(out, size, " %s", name);
	}
	if (count == 0)
		text_append(out, size, "\n%s = none", switch_names[target]);
}

static void write_conditions(char *out, size_t size, const char *key, const int *sources)
{
	char name[SOURCE_NAME_SIZE];

	if (sources[0])
		text_append(out, size, "\n%s =", key);
	for (int i = 0; i < PROFILE_MAX_CONDITIONS && sources[i]; i++) {
		source_name(sources[i], name);
		text_append(out, size, " %s", name);
	}
}

static void write_profile(char *out, size_t size, const struct profile *profile)
{
	text_format(out, size, "\n[%s]", profile->title);
	if (*profile->ids)
		text_append(out, size, "\nid = %s", profile->ids);
	if (*profile->name)
		text_append(out, size, "\nname = \"%s\"", profile->name);
	if (*profile->port)
		text_append(out, size, "\nport = \"%s\"", profile->port);
	if (profile->unit)
		text_append(out, size, "\nunit = %d", profile->unit);
	if (profile->kind)
		text_append(out, size, "\nkind = %s", kind_names[profile->kind - NODE_KEYBOARD]);
	write_conditions(out, size, "has", profile->has);
	write_conditions(out, size, "lacks", profile->lacks);
	if (profile->claim)
		text_append(out, size, "\nclaim = %s", kind_names[profile->claim - NODE_KEYBOARD]);
	if (profile->encoder)
		text_append(out, size, "\nencoder = yes");
	for (int target = 0; target < SWITCH_COUNT; target++) {
		if (bindings_mention(&profile->bindings, target))
			write_switch(out, size, &profile->bindings, target);
	}
	text_append(out, size, "\n");
}

size_t profile_file_write(const struct profile_set *set, char *out)
{
	text_copy(out, INPUT_MAPPINGS_MAX_BYTES,
	          "# The controllers that this cabinet has seen. A switch that a section does not\n"
	          "# name keeps its default. Stop the cabinet before you edit this file: it reads\n"
	          "# it at start-up, and writes it anew without your comments.\n");

	size_t length = strlen(out);
	for (int i = 0; i < set->count; i++) {
		write_profile(out + length, INPUT_MAPPINGS_MAX_BYTES - length, &set->profiles[i]);
		length += strlen(out + length);
	}
	return length;
}
