#include "utf8.h"

#include <locale.h>
#include <string.h>

/* Text is UTF-8 whatever the process's locale, which the window's libraries go by. */
static locale_t utf8;

/* The first conversion loads the converter, which a frame must not wait for. */
__attribute__((constructor)) static void load_utf8(void)
{
	utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
	text_utf8_length("\u00e9");
}

int text_utf8_decode(const char *text, char32_t *code)
{
	*code = (uint8_t)*text;
	if (*code < 0x80)
		return *code != 0;

	locale_t before = uselocale(utf8);
	size_t length = mbrtoc32(code, text, strnlen(text, 4), &(mbstate_t){0});

	uselocale(before);
	if (length > 4 || *code > 0x10ffff)
		*code = 0;
	return *code ? (int)length : 0;
}

int text_utf8_length(const char *text)
{
	return text_utf8_decode(text, &(char32_t){0});
}

bool text_is_control(const char *text)
{
	uint8_t lead = (uint8_t)text[0];

	return lead < 0x20 || lead == 0x7f || (lead == 0xc2 && (uint8_t)text[1] < 0xa0);
}

void text_make_printable(char *text)
{
	while (*text) {
		int length = text_utf8_length(text);

		if (length == 0 || text_is_control(text))
			*text++ = '?';
		else
			text += length;
	}
}
