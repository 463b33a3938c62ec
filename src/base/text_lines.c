#include "text_lines.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "utf8.h"

#define DOS_END_OF_FILE 0x1a

static const struct {
	const char *typed, *ascii;
} lookalikes[] = {
	{"\u00a0", " "},  {"\u202f", " "},  {"\u2018", "'"}, {"\u2019", "'"},
	{"\u201c", "\""}, {"\u201d", "\""}, {"\u2013", "-"}, {"\u2014", "-"},
	{"\u2212", "-"},  {"\ufeff", ""},   {"\u200b", ""},
};

const char *text_lookalike(const char *text)
{
	for (int i = 0; (uint8_t)*text >= 0x80 && i < ARRAY_LEN(lookalikes); i++) {
		if (strncmp(text, lookalikes[i].typed, strlen(lookalikes[i].typed)) == 0)
			return lookalikes[i].ascii;
	}
	return NULL;
}

void text_replace_lookalikes(char *text)
{
	char *out = text;

	while (*text) {
		const char *ascii = text_lookalike(text);

		if (ascii) {
			text += text_utf8_length(text);
			out = mempcpy(out, ascii, strlen(ascii));
		} else {
			*out++ = *text++;
		}
	}
	*out = '\0';
}

struct text_lines text_lines_over(const char *bytes, size_t size)
{
	const unsigned char *start = (const unsigned char *)bytes;

	if (size >= 2 && (memcmp(start, "\xff\xfe", 2) == 0 || memcmp(start, "\xfe\xff", 2) == 0))
		return (struct text_lines){start, start + size - size % 2, .unit_size = 2,
		                           .low_byte = start[0] == 0xfe};
	return (struct text_lines){start, start + size, .unit_size = 1};
}

static int next_unit(const struct text_lines *lines)
{
	int high = lines->unit_size == 2 ? lines->next[!lines->low_byte] : 0;

	return high << 8 | lines->next[lines->low_byte];
}

/* Returns what is wrong with the line, or NULL. */
static const char *copy_line(const struct text_lines *lines, const void *line, size_t length,
                             char *out, size_t size)
{
	size_t room = size - 1;

	if (lines->unit_size == 1) {
		*(char *)mempcpy(out, line, length < room ? length : room) = '\0';
		return length > room ? "the line is too long; shorten it" : NULL;
	}

	/* iconv takes its input as writable, though it only reads it. */
	char *in = (char *)(uintptr_t)line; // NOLINT(performance-no-int-to-ptr)
	iconv_t converter = iconv_open("UTF-8", lines->low_byte ? "UTF-16BE" : "UTF-16LE");
	int cause = iconv(converter, &in, &length, &out, &room) == (size_t)-1 ? errno : 0;

	iconv_close(converter);
	*out = '\0';
	if (cause == E2BIG)
		return "the line is too long; shorten it";
	return cause ? "the line is broken UTF-16; save it as UTF-8" : NULL;
}

bool text_lines_next_verbatim(struct text_lines *lines, char *out, size_t size)
{
	const unsigned char *start = lines->next;
	bool has_control = false;
	size_t length = 0;
	int unit = 0;

	if (start == lines->end)
		return false;
	while (lines->next < lines->end) {
		unit = next_unit(lines);
		lines->next += lines->unit_size;
		if (unit == '\n' || unit == '\r' ||
		    (unit == DOS_END_OF_FILE && lines->next == lines->end))
			break;
		has_control |= unit < ' ' && unit != '\t';
		length += lines->unit_size;
	}
	if (unit == '\r' && lines->next < lines->end && next_unit(lines) == '\n')
		lines->next += lines->unit_size;

	lines->number++;
	lines->problem = copy_line(lines, start, length, out, size);
	if (has_control)
		lines->problem = "the line has a control character; save it as plain UTF-8";
	return true;
}

bool text_lines_next(struct text_lines *lines, char *out, size_t size)
{
	if (!text_lines_next_verbatim(lines, out, size))
		return false;
	text_replace_lookalikes(out);
	return true;
}
