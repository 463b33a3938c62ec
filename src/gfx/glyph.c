#include "glyph.h"

#include "base/utf8.h"
#include "coinop/gfx/font.h"

#define ASCII_FRAMES ('_' - ' ' + 1)

/* In the order of the extra strip. A pair is a capital and its small letter. */
static const struct {
	char32_t combining;
	const char32_t *letters, *pairs;
} accents[] = {
	{0x300, U"AEIOUEИ", U"ÀàÈèÌìÒòÙùЀѐЍѝ"},
	{0x301, U"ACEILNORSUYZAEHIOYΩΓK", U"ÁáĆćÉéÍíĹĺŃńÓóŔŕŚśÚúÝýŹźΆάΈέΉήΊίΌόΎύΏώЃѓЌќ"},
	{0x302, U"AEIOUWY", U"ÂâÊêÎîÔôÛûŴŵŶŷ"},
	{0x303, U"ANO", U"ÃãÑñÕõ"},
	{0x308, U"AEIOUYIIYYEI", U"ÄäËëÏïÖöÜüŸÿΪϊΪΐΫϋΫΰЁёЇї"},
	{0x30a, U"AU", U"ÅåŮů"},
	{0x30c, U"CDELNRSTZ", U"ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
	{0x30b, U"OU", U"ŐőŰű"},
	{0x307, U"EZI", U"ĖėŻżİ"},
	{0x306, U"AGИУ", U"ĂăĞğЙйЎў"},
	{0x304, U"AEIOU", U"ĀāĒēĪīŌōŪū"},
	{0x327, U"CGKLNST", U"ÇçĢģĶķĻļŅņŞşŢţ"},
	{0x328, U"AEIU", U"ĄąĘęĮįŲų"},
	{0x326, U"ST", U"ȘșȚț"},
};

/* They follow the accents in the extra strip. */
static const char32_t extra_frames[] = U"€£¥¡¿ÆŒßØŁĐÞ";

static const char32_t world_frames[] =
	U"ΓΔΘΛΞΠΣΦΨΩБДЖЗИЛУЦЧШЩЪЫЬЭЮЯЄҐЂЋЉЊЏ"
	U"{|}~«»·…°¢₽₴₺₹₩₪₫₱₦฿₿₸₼₾₡₵";

/* Each of `these` is drawn as the character under it, which has a frame. */
static const struct {
	const char32_t *these, *as;
} twins[] = {
	/* clang-format off */
	{U"абвгдежзиклмнопрстуфхцчшщъыьэюяєґіјѕђћљњџ",
	 U"AБBΓДEЖЗИKЛMHOΠPCTУΦXЦЧШЩЪЫЬЭЮЯЄҐIJSЂЋЉЊЏ"},
	{U"АВГЕКМНОПРСТФХІЈЅ",
	 U"ABΓEKMHOΠPCTΦXIJS"},
	{U"αβγδεζηθικλμνξοπρσςτυφχψω",
	 U"ABΓΔEZHΘIKΛMNΞOΠPΣΣTYΦXΨΩ"},
	{U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
	 U"ABEZHIKMNOPTYX"},
	{U"æœẞøłđÐðþı№",
	 U"ÆŒßØŁĐĐĐÞIN"},
	/* Phones and other keyboards put these in place of the plain signs. */
	{U"`‘’ʼ΄“”„–—−\u00a0\u202f\u037e\u0387￥￦×",
	 U"'''''\"\"\"---  ;·¥₩" GLYPH_TIMES},
	/* clang-format on */
};

_Static_assert(ARRAY_LEN(accents) + ARRAY_LEN(extra_frames) - 1 == GLYPH_EXTRA_FRAMES &&
                       ARRAY_LEN(world_frames) - 1 == GLYPH_WORLD_FRAMES,
               "a frame for each");

static int place_in(const char32_t *list, char32_t code)
{
	for (int i = 0; list[i]; i++) {
		if (list[i] == code)
			return i;
	}
	return GLYPH_NONE;
}

static int basic_frame(char32_t code)
{
	if (code >= 1 && code <= GLYPH_BASIC_FRAMES - ASCII_FRAMES)
		return ASCII_FRAMES + (int)code - 1;
	if (code >= 'a' && code <= 'z')
		return (int)code - 'a' + 'A' - ' ';
	return code > ' ' && code <= '_' ? (int)code - ' ' : GLYPH_NONE;
}

/* For a space, or a character with a frame of its own. Any other is missing. */
static struct glyph own_glyph(char32_t code)
{
	struct glyph glyph = {basic_frame(code), GLYPH_NONE, GLYPH_NONE, false};

	if (glyph.basic != GLYPH_NONE || code == ' ')
		return glyph;
	glyph.world = place_in(world_frames, code);
	if (glyph.world != GLYPH_NONE)
		return glyph;

	int place = place_in(extra_frames, code);
	if (place == GLYPH_NONE)
		return (struct glyph){basic_frame('?'), GLYPH_NONE, GLYPH_NONE, true};
	glyph.extra = ARRAY_LEN(accents) + place;
	return glyph;
}

static struct glyph glyph_of(char32_t code)
{
	struct glyph glyph = own_glyph(code);

	for (int i = 0; glyph.is_missing && i < ARRAY_LEN(twins); i++) {
		int place = place_in(twins[i].these, code);

		if (place != GLYPH_NONE)
			glyph = own_glyph(twins[i].as[place]);
	}
	for (int i = 0; glyph.is_missing && i < ARRAY_LEN(accents); i++) {
		int place = place_in(accents[i].pairs, code);

		if (place != GLYPH_NONE) {
			glyph = own_glyph(accents[i].letters[place / 2]);
			glyph.extra = i;
		}
	}
	return glyph;
}

/* The frame of a combining accent, which `text` is then moved past. */
static int take_accent(const char **text)
{
	char32_t code;
	int length = text_utf8_decode(*text, &code);

	for (int i = 0; i < ARRAY_LEN(accents); i++) {
		if (accents[i].combining == code) {
			*text += length;
			return i;
		}
	}
	return GLYPH_NONE;
}

static struct glyph any_glyph(const char **text)
{
	char32_t code;

	*text += max_int(text_utf8_decode(*text, &code), 1);

	/* There is room for one accent. */
	struct glyph glyph = glyph_of(code);
	for (int accent; (accent = take_accent(text)) != GLYPH_NONE;)
		glyph.extra = glyph.extra == GLYPH_NONE ? accent : glyph.extra;
	return glyph;
}

struct glyph glyph_next(const char **text)
{
	const char *at = *text;

	/* Nearly all text is plain ASCII with no accent after it. */
	if (*at == '`' || !at[0] || (at[0] | at[1]) & 0x80)
		return any_glyph(text);
	++*text;
	return own_glyph((char32_t)*at);
}
