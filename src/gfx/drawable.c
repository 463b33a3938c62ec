#include "drawable.h"

#include "base/utf8.h"
#include "glyph.h"

const char *text_first_undrawable(const char *text)
{
	for (const char *next = text; *text; text = next) {
		if (glyph_next(&next).is_missing)
			return text;
	}
	return NULL;
}

bool text_check_drawable(const char *what, const char *text, struct error *error)
{
	const char *found = text_first_undrawable(text);
	char32_t code;

	if (!found)
		return true;

	int length = text_utf8_decode(found, &code);
	if (length == 0)
		return error_set(error, "%s: the byte 0x%02X is not UTF-8, and shows as ?", what,
		                 (uint8_t)*found);
	if (text_is_control(found))
		return error_set(error,
		                 "%s: the font has no control character U+%04X, and shows it as ?",
		                 what, (unsigned)code);
	return error_set(error, "%s: the font has no \"%.*s\" (U+%04X), and shows it as ?", what,
	                 length, found, (unsigned)code);
}
