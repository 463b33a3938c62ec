#include "source.h"

#include <stdlib.h>
#include <string.h>

#include "base/text_lines.h"
#include "base/utf8.h"

#define LONGEST_PIECE 256 /* Lua takes quadratic time over a long chain of `or` */
#define POWER "^\"\"^"

/* The end of the long bracket that opens at `text`, or NULL if none does. */
static const char *skip_long_bracket(const char *text)
{
	size_t level = *text == '[' ? strspn(text + 1, "=") : 0;

	if (*text != '[' || text[1 + level] != '[')
		return NULL;
	for (const char *end = text + 2 + level; (end = strchr(end, ']')); end++) {
		if (strspn(end + 1, "=") == level && end[1 + level] == ']')
			return end + 2 + level;
	}
	return text + strlen(text);
}

/* The end of the comment or string that starts at `text`, or NULL if none does. */
static const char *skip_prose(const char *text)
{
	const char *end = text + 1;

	if (text[0] == '-' && text[1] == '-')
		return (end = skip_long_bracket(text + 2)) ? end : text + strcspn(text, "\n");
	if (*text != '"' && *text != '\'')
		return *text == '[' ? skip_long_bracket(text) : NULL;
	while (*end && *end != *text)
		end += end[0] == '\\' && end[1] ? 2 : 1;
	return end + (*end != '\0');
}

/*
 * Within a string or a comment, a curly quote is only text. One in the code shows that the file has
 * been through a word processor, and then all that follow are meant as plain ones.
 */
static void straighten(char *text)
{
	char *out = text;

	while (*text) {
		const char *end = skip_prose(text), *ascii = text_lookalike(text);

		if (ascii && strpbrk(ascii, "\"'")) {
			text_replace_lookalikes(text);
			continue;
		}
		if (ascii) {
			text += text_utf8_length(text);
			out = mempcpy(out, ascii, strlen(ascii));
			continue;
		}

		size_t length = end ? (size_t)(end - text) : 1;

		if (out != text)
			memmove(out, text, length);
		out += length;
		text += length;
	}
	*out = '\0';
}

char *source_decode(const char *path, const char *bytes, size_t size, struct error *error)
{
	struct text_lines lines = text_lines_over(bytes, size);
	size_t room = 2 * size + 2, used = 0; /* UTF-16 grows by half at most */
	char *text = error_calloc(room, error);

	while (text && text_lines_next_verbatim(&lines, text + used, room - used - 1)) {
		if (lines.problem) {
			error_format(error, "%s:%d: %s", path, lines.number, lines.problem);
			free(text);
			return NULL;
		}
		used += strlen(text + used);
		text[used++] = '\n';
	}
	if (text)
		straighten(text);
	return text;
}

struct reader {
	const char *next, *counted;
};

/* A line at a time, since Lua gives none for an error such as too deep a nesting. */
static const char *read_piece(lua_State *L, void *context, size_t *size)
{
	struct reader *reader = context;
	const char *start = reader->next, *end = start;

	for (; reader->counted <= start && *reader->counted; reader->counted++)
		sandbox_of(L)->compiling.line += *reader->counted == '\n';
	if (*start == '^') {
		reader->next++;
		*size = strlen(POWER);
		return POWER;
	}
	sandbox_check_time(L);
	while (*end && *end != '^' && (*end != '\n' || end == start) &&
	       end < start + LONGEST_PIECE) {
		const char *past = skip_prose(end);

		end = past ? past : end + 1;
	}
	reader->next = end;
	*size = (size_t)(end - start);
	return start;
}

void source_compile(lua_State *L, const char *name, const char *text)
{
	sandbox_of(L)->compiling = (struct source_line){name, 1};
	if (lua_load(L, read_piece, &(struct reader){text, text}, TEXT_OF("=%s", name), "t") !=
	    LUA_OK)
		lua_error(L);
	sandbox_of(L)->compiling.file = NULL;
}
