/*
 * Suggests a time zone for a name that is none.
 *
 * The name that is spelled most like a mistake is often far from it: BST is nearest to EST, and
 * Etc/GMT-5 is five hours east. So each kind of mistake is recognised, and the rest get no guess.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/words.h"
#include "zones.h"

#define NAME_SIZE 64
#define MOST_LISTED 4
#define WRITE_A_CITY "write AREA/CITY for a large city that keeps your time"
#define ANY_LETTER '?'

/* As key_of() spells them. Those with no zone mean several places. */
static const struct {
	const char *keys, *zones;
} common_names[] = {
	{"bst british uk england scotland wales greatbritain unitedkingdom", "Europe/London"},
	{"cest mez mesz centraleurope centraleuropean", "CET"},
	{"eest easterneurope easterneuropean", "EET"},
	{"et edt eastern", "America/New_York"},
	{"ct central", "America/Chicago"},
	{"mdt mountain", "America/Denver, or in Arizona America/Phoenix"},
	{"pst pdt pacific", "America/Los_Angeles"},
	{"akst akdt alaska", "America/Anchorage"},
	{"hawaii", "Pacific/Honolulu"},
	{"aest aedt", "Australia/Sydney, or in Queensland Australia/Brisbane"},
	{"acst acdt", "Australia/Adelaide, or in the north Australia/Darwin"},
	{"awst", "Australia/Perth"},
	{"nzst nzdt", "Pacific/Auckland"},
	{"jst", "Asia/Tokyo"},
	{"kst southkorea", "Asia/Seoul"},
	{"sast", "Africa/Johannesburg"},
	{"holland", "Europe/Amsterdam"},
	{"ast cdt cst ist georgia", NULL},
};

/* Old names in other areas, such as Brazil/West, are not cities. */
static const char areas[] = "africa america asia atlantic europe indian pacific australia";

struct key {
	char text[NAME_SIZE];
};

/* Only the letters, in lower case. One with an accent may be any. */
static struct key key_of(const char *text, size_t length)
{
	struct key key = {""};

	for (const char *at = text; at < text + length; at += max_int(text_utf8_length(at), 1)) {
		int letter = (unsigned char)*at >= 0x80 ? ANY_LETTER : tolower((unsigned char)*at);

		if (isalnum(letter) || (unsigned char)*at >= 0x80)
			text_append(key.text, sizeof(key.text), "%c", letter);
	}
	return key;
}

static struct key area_of(const char *name)
{
	return key_of(name, strpbrk(name, "/\\") ? strcspn(name, "/\\") : 0);
}

static struct key city_of(const char *name)
{
	while (strpbrk(name, "/\\"))
		name = strpbrk(name, "/\\") + 1;
	return key_of(name, strlen(name));
}

static size_t common_length(const char *typed, const char *name)
{
	size_t length = 0;

	while (name[length] && (typed[length] == name[length] || typed[length] == ANY_LETTER))
		length++;
	return length;
}

static bool is_same(const char *typed, const char *name)
{
	return strlen(typed) == strlen(name) && !name[common_length(typed, name)];
}

/* The same but for one letter after the first: wrong, extra, missing or swapped with the next. */
static bool is_slip(const char *typed, const char *name)
{
	size_t same = common_length(typed, name);
	const char *a = typed + same, *b = name + same;

	if (same == 0)
		return false;
	return is_same(a + !!*a, b + !!*b) || is_same(a + !!*a, b) || is_same(a, b + !!*b) ||
	       (*a && *b && a[0] == b[1] && a[1] == b[0] && is_same(a + 2, b + 2));
}

/* Not an old name. */
static bool is_in_use(const struct zones *zones, const char *name)
{
	const char *found = strstr(zones->by_country, name);

	return found && isspace((unsigned char)found[strlen(name)]);
}

static bool advise_on_offset(const char *typed, struct error *advice)
{
	const char *sign = strpbrk(typed, "+-");
	char *end;

	if (!sign || !isdigit((unsigned char)sign[1 + strspn(sign + 1, " ")]))
		return false;

	struct key prefix = key_of(typed, (size_t)(sign - typed));
	long hours = strtol(sign + 1, &end, 10);
	bool ahead = *sign == '+';

	if (*prefix.text && !text_is_listed(prefix.text, "utc gmt ut"))
		return false;
	hours = hours >= 100 && hours % 100 == 0 ? hours / 100 : hours;
	error_format(advice, "an offset does not follow summer time; " WRITE_A_CITY);
	if (hours >= 1 && hours <= (ahead ? 14 : 12) && !strpbrk(end, "123456789"))
		text_append(advice->text, sizeof(advice->text),
		            ", or for that offset all year Etc/GMT%c%ld, whose sign is reversed",
		            ahead ? '-' : '+', hours);
	return true;
}

static bool advise_on_common_name(const char *typed, struct error *advice)
{
	static const char *const endings[] = {"zone", "time", "standard", "daylight", "summer"};
	struct key key = key_of(typed, strlen(typed));

	for (int i = 0; i < ARRAY_LEN(endings); i++) {
		char *ending = strstr(key.text, endings[i]);

		if (ending && strlen(ending) == strlen(endings[i]))
			*ending = '\0';
	}
	for (int i = 0; i < ARRAY_LEN(common_names); i++) {
		if (!text_is_listed(key.text, common_names[i].keys))
			continue;
		if (common_names[i].zones)
			error_format(advice, "did you mean %s?", common_names[i].zones);
		else
			error_format(advice, "several places use that name; " WRITE_A_CITY);
		return true;
	}
	return false;
}

static const char *next_line(const char *line)
{
	return line + strcspn(line, "\n") + !!strchr(line, '\n');
}

/* The row that starts with its two letters, or NULL. */
static const char *find_country(const struct zones *zones, const char *typed)
{
	struct key key = key_of(typed, strlen(typed));

	for (const char *line = zones->countries; *line; line = next_line(line)) {
		const char *name = line + strcspn(line, "\t\n");

		if (*line != '#' && *name == '\t' &&
		    is_same(key.text, key_of(name, strcspn(name, "\n")).text))
			return line;
	}
	return NULL;
}

static bool advise_on_country(const struct zones *zones, const char *typed, struct error *advice)
{
	const char *code = find_country(zones, typed);
	char list[MOST_LISTED * NAME_SIZE] = "", name[NAME_SIZE];
	int count = 0;

	for (const char *line = zones->by_country; code && *line; line = next_line(line)) {
		if (strncmp(line, code, 2) == 0 && sscanf(line, "%*s %*s %63s", name) == 1)
			text_append(list, sizeof(list), "%s%s", count++ ? " or " : "", name);
	}
	if (count > MOST_LISTED)
		error_format(advice, "that country has %d; " WRITE_A_CITY, count);
	else if (count > 0)
		error_format(advice, "did you mean %s?", list);
	return count > 0;
}

/* A town is often one letter from a city far away, so a slip counts only within its area. */
static bool names_city(const char *typed, const char *name, bool with_slip)
{
	struct key area = area_of(typed), city = city_of(typed);

	if (is_slip(area.text, area_of(name).text))
		return (with_slip ? is_slip : is_same)(city.text, city_of(name).text);
	return !text_is_listed(area.text, areas) && is_same(city.text, city_of(name).text);
}

static bool advise_on_city(const struct zones *zones, const char *typed, bool with_slip,
                           struct error *advice)
{
	const char *found = NULL;

	for (int i = 0; i < zones->count; i++) {
		const char *name = zones->names[i];

		if (!text_is_listed(area_of(name).text, areas) ||
		    !names_city(typed, name, with_slip))
			continue;
		if (!is_in_use(zones, name)) {
			/* Nor are Australia/West and Australia/Victoria. */
			if (strncmp(name, "Australia/", strlen("Australia/")) == 0 &&
			    !*area_of(typed).text)
				continue;
			name = zones->targets[i];
		}
		if (found && strcmp(found, name) != 0)
			return false;
		found = name;
	}
	if (found)
		error_format(advice, "did you mean %s?", found);
	return found;
}

void zones_advise(const struct zones *zones, const char *typed, struct error *advice)
{
	if (!advise_on_offset(typed, advice) && !advise_on_common_name(typed, advice) &&
	    !advise_on_country(zones, typed, advice) &&
	    !advise_on_city(zones, typed, false, advice) &&
	    !advise_on_city(zones, typed, true, advice))
		error_format(advice, WRITE_A_CITY ", or your country in English to see its zones");
}
