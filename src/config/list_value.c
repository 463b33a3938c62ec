/* A " ;" starts a comment, but people also put one between the items of a list. */
#include <fnmatch.h>
#include <string.h>

#include "base/words.h"
#include "setting.h"

static bool each_word_matches(const char *text, const char *pattern)
{
	struct text_value copy = text_value("%s", text);

	for (char *rest = copy.text, *word; (word = strtok_r(rest, ", \t", &rest));) {
		if (fnmatch(pattern, word, FNM_EXTMATCH) != 0)
			return false;
	}
	return true;
}

/* Items with a mistake count too where they can be told from prose, so that it is reported. */
static bool is_more_items(const struct setting *setting, const char *text, bool is_valid)
{
	switch (setting->type) {
	case SETTING_HOURS:
		return hours_looks_like_rule(text);
	case SETTING_OFFERS:
		return is_valid || each_word_matches(text, "*[0-9]:[0-9]*");
	case SETTING_GAMES:
		/* A game for two is valid only beside another. */
		return is_valid || games_find(text);
	case SETTING_LINES:
		return setting->max > 1 && is_valid && strpbrk(text, "0123456789");
	case SETTING_URLS:
		return setting->max > 1 && each_word_matches(text, "*?[.:][[:alnum:]/]?*");
	case SETTING_WORDS:
		return each_word_matches(text, "[![:lower:]]?([![:lower:]])?([![:lower:]])");
	default:
		return false;
	}
}

struct text_value list_value(const struct setting *setting, const struct ini_entry *entry)
{
	char so_far[SETTING_TEXT_SIZE], more[SETTING_TEXT_SIZE];
	struct text_value parts = text_value("%s", entry->after_semicolon);
	struct text_value value = text_value("%s", entry->verbatim);

	for (char *rest = parts.text, *part; *value.text && (part = strtok_r(rest, ";", &rest));) {
		part = text_trim(part);
		if (!*part)
			continue;
		setting_respell_in_any_currency(setting, value.text, so_far);
		setting_respell_in_any_currency(setting, part, more);

		bool says_it_again = *more && strcmp(more, so_far) == 0;
		if (says_it_again)
			continue;
		if (!is_more_items(setting, part, *more))
			break;
		text_append(value.text, sizeof(value.text), "%s %s",
		            setting->type == SETTING_HOURS ? ";" : ",", part);
	}
	return value;
}
