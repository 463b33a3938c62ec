/* Time zones and countries, which are looked up in tzdata's own tables. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "coinop/base/file.h"
#include "coinop/base/text.h"
#include "fields.h"

#define ZONEINFO "/usr/share/zoneinfo/"
#define TABLE_MAX_BYTES (1 << 20)
#define MAX_ZONES 1024

struct zones {
	int count;
	const char *names[MAX_ZONES + 1];
	const char *targets[MAX_ZONES]; /* an old name may have no file of its own */
};

/* The lines of interest are "Z NAME ..." and "L TARGET NAME". The names point into `table`. */
static void list_zones(char *table, struct zones *zones)
{
	for (char *line; zones->count < MAX_ZONES && (line = strsep(&table, "\n"));) {
		const char *kind = strsep(&line, " ");
		const char *target = strsep(&line, " ");
		const char *name = *kind == 'L' ? line : *kind == 'Z' ? target : NULL;

		if (name) {
			zones->names[zones->count] = name;
			zones->targets[zones->count++] = target;
		}
	}
}

static const char *suggest_zone(const struct zones *zones, const char *name)
{
	for (int i = 0; i < zones->count; i++) {
		if (strcasecmp(basename(zones->names[i]), basename(name)) == 0)
			return zones->targets[i];
	}
	return zones->count ? text_nearest(name, zones->names) : "Etc/UTC";
}

bool field_parse_time_zone(const struct ini_entry *entry, const char *path, char out[FIELD_SIZE],
                           struct error *error)
{
	char name[INI_FILE_MAX_LINE + 1];
	struct zones zones = {0};
	size_t size;
	char *table = file_read(ZONEINFO "tzdata.zi", TABLE_MAX_BYTES, &size, error);

	(void)path;
	if (!table)
		return false;
	list_zones(table, &zones);
	text_copy(name, sizeof(name), entry->value);
	for (char *space = name; (space = strchr(space, ' '));)
		*space = '_';

	int index = text_find(name, zones.names);
	if (index >= 0)
		text_copy(out, FIELD_SIZE, zones.targets[index]);
	else
		error_format(error, "there is no such zone; did you mean %s?",
		             suggest_zone(&zones, name));
	free(table);
	return index >= 0;
}

bool field_parse_country(const struct ini_entry *entry, const char *path, char out[FIELD_SIZE],
                         struct error *error)
{
	char row[sizeof("\nGB\t")];
	size_t size;
	char *table = file_read(ZONEINFO "iso3166.tab", TABLE_MAX_BYTES, &size, error);

	(void)path;
	if (!table)
		return false;
	const char *found =
		strlen(entry->value) == 2 && text_format(row, sizeof(row), "\n%s\t", entry->value)
			? strcasestr(table, row)
			: NULL;
	if (found)
		text_format(out, FIELD_SIZE, "%.2s", found + 1);
	else
		error_format(error, "expected a country's two letters, such as GB, US or DE");
	free(table);
	return found;
}
