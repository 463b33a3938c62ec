#include "words.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_WORD 64

bool text_to_int(const char *text, int64_t low, int64_t high, int64_t *value)
{
	char *end;

	errno = 0;
	long long number = strtoll(text, &end, 10);
	if (errno || end == text || *end || number < low || number > high)
		return false;
	*value = number;
	return true;
}

char *text_trim(char *text)
{
	size_t length = strlen(text);

	while (length > 0 && isspace((unsigned char)text[length - 1]))
		text[--length] = '\0';
	while (isspace((unsigned char)*text))
		text++;
	return text;
}

const char *const text_no_yes[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};

int text_find(const char *word, const char *const *choices)
{
	for (int i = 0; choices[i]; i++) {
		if (strcasecmp(word, choices[i]) == 0)
			return i;
	}
	return -1;
}

bool text_is_listed(const char *word, const char *list)
{
	static const char separators[] = " ,\t";
	size_t length = strlen(word += strspn(word, " "));

	while (length > 0 && word[length - 1] == ' ')
		length--;
	while (*(list += strspn(list, separators))) {
		size_t each = strcspn(list, separators);

		if (each == length && strncasecmp(list, word, length) == 0)
			return true;
		list += each;
	}
	return false;
}

/* Levenshtein's distance, one row at a time. */
static int edit_distance(const char *a, const char *b)
{
	int length = (int)strnlen(b, LONGEST_WORD);
	int row[LONGEST_WORD + 1] = {0};

	for (int j = 0; j <= length; j++)
		row[j] = j;
	for (int i = 0; a[i] && i < LONGEST_WORD; i++) {
		int diagonal = row[0]++;

		for (int j = 1; j <= length; j++) {
			bool differs =
				tolower((unsigned char)a[i]) != tolower((unsigned char)b[j - 1]);
			int replace = diagonal + differs;

			diagonal = row[j];
			row[j] = min_int(replace, min_int(row[j], row[j - 1]) + 1);
		}
	}
	return row[length];
}

bool text_is_near(const char *word, const char *other)
{
	return edit_distance(word, other) <= 2;
}

const char *text_nearest(const char *word, const char *const *choices)
{
	const char *nearest = choices[0];
	int least = INT_MAX;

	for (; *choices; choices++) {
		bool shortened = strlen(word) > 2 && strncasecmp(word, *choices, strlen(word)) == 0;
		int distance = shortened ? 0 : edit_distance(word, *choices);

		if (distance < least) {
			least = distance;
			nearest = *choices;
		}
	}
	return nearest;
}

bool text_choose(const char *word, const char *const *choices, int *index, struct error *error)
{
	int found = text_find(word, choices);
	char list[160] = "";

	if (found >= 0) {
		*index = found;
		return true;
	}
	for (int i = 0; choices[i]; i++) {
		bool fits = strlen(list) + strlen(choices[i]) + sizeof(", , ...") <= sizeof(list);

		text_append(list, sizeof(list), "%s%s", i ? ", " : "", fits ? choices[i] : "...");
		if (!fits)
			break;
	}
	return error_set(error, "\"%.60s\" is not one of %s; did you mean %s?", word, list,
	                 text_nearest(word, choices));
}
