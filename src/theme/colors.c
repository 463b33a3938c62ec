#include "colors.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/ini_file.h"
#include "base/words.h"
#include "os/file.h"

#define SECTION "colors"

struct reader {
	struct theme *theme;
	const char *path;
	uint32_t *colors;
	const char *names[PALETTE_SIZE + 1];
	int set_on_line[PALETTE_SIZE];
};

static void add_problem(void *context, int line, const char *cause)
{
	struct reader *reader = context;
	struct error problem;

	error_format(&problem, "%s:%d: %s", reader->path, line, cause);
	theme_add_problem(reader->theme, &problem);
}

/* As editors give it: ff4000, #FF4000 or 0xff4000. */
static bool parse_color(const char *text, uint32_t *color)
{
	text += *text == '#' ? 1 : strncasecmp(text, "0x", 2) == 0 ? 2 : 0;
	if (strlen(text) != 6 || strspn(text, "0123456789abcdefABCDEF") != 6)
		return false;
	*color = (uint32_t)strtoul(text, NULL, 16);
	return true;
}

static bool set_color(struct reader *reader, const struct ini_entry *entry, struct error *error)
{
	int index = text_find(entry->key, reader->names);

	if (*entry->section && strcmp(entry->section, SECTION) != 0)
		return error_set(error, "%s is under [%s]; the only section is [" SECTION "]",
		                 entry->key, entry->section);
	if (index < 0)
		return error_set(error, "there is no colour %s; did you mean %s?", entry->key,
		                 text_nearest(entry->key, reader->names));
	if (reader->set_on_line[index])
		return error_set(error, "%s is set on line %d too; remove one of them", entry->key,
		                 reader->set_on_line[index]);
	if (!parse_color(entry->value, &reader->colors[index]))
		return error_set(error,
		                 "%s: \"%s\" is not a colour; give six hex digits, such as ff4000",
		                 entry->key, entry->value);
	reader->set_on_line[index] = entry->line;
	return true;
}

static void take_entry(void *context, const struct ini_entry *entry)
{
	struct error error;

	if (!set_color(context, entry, &error))
		add_problem(context, entry->line, error.text);
}

/* In `red2 = #ff4000`, the # must not start a comment. NULs are halves of UTF-16 characters. */
static void blank_leading_hashes(char *bytes, size_t size)
{
	bool after_equals = false;

	for (char *at = bytes; at < bytes + size; at++) {
		if (after_equals && *at == '#')
			*at = ' ';
		after_equals = *at == '=' || (after_equals && (*at == ' ' || *at == '\t' || !*at));
	}
}

void colors_load(struct theme *theme, const char *path, uint32_t colors[PALETTE_SIZE])
{
	struct reader reader = {.theme = theme, .path = path, .colors = colors};
	struct ini_visitor visitor = {&reader, take_entry, add_problem};
	struct error error;
	size_t size;
	char *bytes = file_read(path, INI_FILE_MAX_BYTES, &size, &error);

	for (int i = 0; i < PALETTE_SIZE; i++) {
		reader.names[i] = palette_entries[i].name;
		colors[i] = palette_entries[i].color;
	}
	if (!bytes) {
		theme_add_problem(theme, &error);
		return;
	}
	blank_leading_hashes(bytes, size);
	ini_file_parse(bytes, size, &visitor);
	free(bytes);
}

void colors_print(FILE *out)
{
	fputs("# The colours of text, walls, skies and sparks, as red, green and blue in hex.\n"
	      "# Each ramp runs from dark, 0, to light, 3. Pictures keep their own colours.\n"
	      "# Keep only the lines that you change, if you like.\n"
	      "\n[" SECTION "]\n",
	      out);
	for (int i = 0; i < PALETTE_SIZE; i++) {
		const char *name = palette_entries[i].name;

		fprintf(out, "%s%s = %06x\n", strchr(name, '0') ? "\n" : "", name,
		        (unsigned)palette_entries[i].color);
	}
}
