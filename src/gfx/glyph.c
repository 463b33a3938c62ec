#include "glyph.h"

#include <string.h>

#include "base/utf8.h"

#define ASCII_FRAMES ('_' - ' ' + 1)
#define PAIR_BYTES 4 /* of an accented capital and its small letter */

/* In the order of the extra strip. */
static const struct {
	const char *combining, *letters, *pairs;
} accents[] = {
	{"\u0300", "AEIOU", "ÀàÈèÌìÒòÙù"},
	{"\u0301", "ACEILNORSUYZ", "ÁáĆćÉéÍíĹĺŃńÓóŔŕŚśÚúÝýŹź"},
	{"\u0302", "AEIOUWY", "ÂâÊêÎîÔôÛûŴŵŶŷ"},
	{"\u0303", "ANO", "ÃãÑñÕõ"},
	{"\u0308", "AEIOUY", "ÄäËëÏïÖöÜüŸÿ"},
	{"\u030a", "AU", "ÅåŮů"},
	{"\u030c", "CDELNRSTZ", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
	{"\u030b", "OU", "ŐőŰű"},
	{"\u0307", "EZI", "ĖėŻżİ"},
	{"\u0306", "AG", "ĂăĞğ"},
	{"\u0304", "AEIOU", "ĀāĒēĪīŌōŪū"},
	{"\u0327", "CGKLNST", "ÇçĢģĶķĻļŅņŞşŢţ"},
	{"\u0328", "AEIU", "ĄąĘęĮįŲų"},
	{"\u0326", "ST", "ȘșȚț"},
};

/* They follow the accents in the extra strip. */
static const char *const others[] = {"€",  "£",  "¥",  "¡",  "¿",    "Ææ",
                                     "Œœ", "ßẞ", "Øø", "Łł", "ĐđÐð", "Þþ"};

/* Each row is drawn as its first character. Phones put these in place of what was typed. */
static const char *const look_alikes[] = {"'‘’", "\"“”„", "-–—", " \u00a0\u202f", "Iı"};

_Static_assert(ARRAY_LEN(accents) + ARRAY_LEN(others) == GLYPH_EXTRA_FRAMES, "a frame for each");

static int basic_frame(char code)
{
	if (code >= 1 && code <= GLYPH_BASIC_FRAMES - ASCII_FRAMES)
		return ASCII_FRAMES + code - 1;
	if (code >= 'a' && code <= 'z')
		return code - 'a' + 'A' - ' ';
	if (code == ' ')
		return GLYPH_NONE;
	return (code > ' ' && code <= '_' ? code : '?') - ' ';
}

/* No UTF-8 character is found inside another, so a search for its bytes needs no decoding. */
static struct glyph beyond_ascii(const char *character)
{
	for (int i = 0; i < ARRAY_LEN(accents); i++) {
		const char *found = strstr(accents[i].pairs, character);

		if (found) {
			char letter = accents[i].letters[(found - accents[i].pairs) / PAIR_BYTES];

			return (struct glyph){basic_frame(letter), i};
		}
	}
	for (int i = 0; i < ARRAY_LEN(others); i++) {
		if (strstr(others[i], character))
			return (struct glyph){GLYPH_NONE, ARRAY_LEN(accents) + i};
	}
	for (int i = 0; i < ARRAY_LEN(look_alikes); i++) {
		if (strstr(look_alikes[i], character))
			return (struct glyph){basic_frame(*look_alikes[i]), GLYPH_NONE};
	}
	return (struct glyph){basic_frame('?'), GLYPH_NONE};
}

static struct glyph any_glyph(const char **text)
{
	int length = max_int(text_utf8_length(*text), 1);
	struct glyph glyph = {basic_frame(**text), GLYPH_NONE};
	char character[8] = "";

	if (length > 1)
		glyph = beyond_ascii(memcpy(character, *text, length));
	*text += length;

	for (int i = 0; text_utf8_length(*text) > 1 && i < ARRAY_LEN(accents); i++) {
		if (strncmp(*text, accents[i].combining, strlen(accents[i].combining)) == 0) {
			glyph.extra = i;
			*text += strlen(accents[i].combining);
		}
	}
	return glyph;
}

struct glyph glyph_next(const char **text)
{
	const char *at = *text;

	/* Nearly all text is ASCII with no accent after it. */
	if (!at[0] || (at[0] | at[1]) & 0x80)
		return any_glyph(text);
	++*text;
	return (struct glyph){basic_frame(*at), GLYPH_NONE};
}
