/* A set of GPIO lines as text: "17", "GPIO17, GPIO27" or "none". */
#include <string.h>
#include <strings.h>

#include "base/words.h"
#include "setting.h"

static char *skip_prefix(char *word)
{
	if (strncasecmp(word, "gpio", 4) == 0)
		return word + 4;
	return strncasecmp(word, "bcm", 3) == 0 ? word + 3 : word;
}

bool gpio_lines_parse(const char *text, int most, uint64_t *lines, struct error *error)
{
	struct text_value copy = text_value("%s", strcasecmp(text, "none") == 0 ? "" : text);
	uint64_t set = 0;
	int64_t line;

	for (char *rest = copy.text, *word; (word = strtok_r(rest, ", \t", &rest));) {
		word = skip_prefix(word);
		if (!*word)
			word = strtok_r(rest, ", \t", &rest);
		if (!word || !text_to_int(word, 0, GPIO_LINE_COUNT - 1, &line))
			return error_set(error,
			                 "is not a GPIO line; use none, or a BCM number such as "
			                 "17 for GPIO17, which is the header's pin 11");
		set |= gpio_line_bit((int)line);
	}
	if (__builtin_popcountll(set) > most)
		return error_set(error, "has more lines than %d", most);
	*lines = set;
	return true;
}

void gpio_lines_format(uint64_t lines, char out[SETTING_TEXT_SIZE])
{
	text_copy(out, SETTING_TEXT_SIZE, lines ? "" : "none");
	for (; lines; lines &= lines - 1)
		text_append(out, SETTING_TEXT_SIZE, "%s%d", *out ? " " : "",
		            gpio_first_line(lines));
}
