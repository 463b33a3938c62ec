/*
 * inih finds the sections and the keys. It is fed one tidied line at a time, which lets every
 * bad line be reported where inih alone names only the first. It knows no quotes, so each value
 * is taken from the line as it was written.
 */
#include "ini_file.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>

#include "text_lines.h"
#include "utf8.h"
#include "words.h"

#define LINE_SIZE (INI_FILE_MAX_LINE + 1)

struct parser {
	struct text_lines lines;
	const struct ini_visitor *visitor;
	char line[LINE_SIZE]; /* as it was written */
	bool expects_entry;   /* the line last given to inih has not come back as an entry */
};

static void report(const struct parser *parser, const char *cause)
{
	parser->visitor->problem(parser->visitor->context, parser->lines.number, cause);
}

static bool is_comment(const char *text)
{
	return *text == '#' || *text == ';' || strncmp(text, "//", 2) == 0;
}

static char *read_line(char *out, int size, void *context)
{
	struct parser *parser = context;
	char line[LINE_SIZE];

	if (parser->expects_entry)
		report(parser, "expected [section], key = value, or a comment that starts with #");
	parser->expects_entry = false;
	if (!text_lines_next_verbatim(&parser->lines, parser->line, LINE_SIZE))
		return NULL;
	text_copy(line, sizeof(line), parser->line);
	text_replace_lookalikes(line);

	const char *text = text_trim(line);
	const char *problem = parser->lines.problem;
	bool opens = *text == '[', closes = text[strcspn(text, "]=:#;")] == ']';

	*out = '\0';
	if (is_comment(text))
		return out;
	if (opens && strchr(text, ']') && !problem) {
		text_copy(out, (size_t)size, text);
	} else if (opens || (closes && !strpbrk(text, "=:"))) {
		/* It still starts its section, or its keys would go to the one before. */
		text_format(out, (size_t)size, "[%.*s]", (int)strcspn(text, "]#;") - opens,
		            text + opens);
		report(parser, problem ? problem : "expected a section's name between [ and ]");
	} else if (problem) {
		report(parser, problem);
	} else {
		parser->expects_entry = *text;
		text_copy(out, (size_t)size, text);
	}
	return out;
}

static const char *next_character(const char *text)
{
	return text + max_int(text_utf8_length(text), 1);
}

/* The character as syntax, where a curly quote is a quote and an invisible one is '\0'. */
static char as_ascii(const char *text)
{
	return *(text_lookalike(text) ? text_lookalike(text) : text);
}

static const char *skip_blanks(const char *text)
{
	while (*text && (!as_ascii(text) || isblank((unsigned char)as_ascii(text))))
		text = next_character(text);
	return text;
}

/* Up to any comment, which it returns. The # in "Cabinet #2" starts none. */
static const char *copy_unquoted(char *out, const char *value)
{
	const char *at, *end = value;
	bool starts_word = true;

	for (at = value; *at; at = next_character(at)) {
		if (starts_word && is_comment(at) && !(*at == '#' && isdigit((unsigned char)at[1])))
			break;
		if (as_ascii(at))
			starts_word = isblank((unsigned char)as_ascii(at));
		if (as_ascii(at) && !starts_word)
			end = next_character(at);
	}
	text_format(out, LINE_SIZE, "%.*s", (int)(end - value), value);
	return at;
}

/* False if the quote is never closed. Inside it, a doubled one stands for itself. */
static bool copy_quoted(char *out, const char *value, bool curly_quotes_count)
{
	const char *next;

	for (const char *at = next_character(value); *at; at = next) {
		size_t length = (size_t)(next_character(at) - at);
		bool is_quote = (curly_quotes_count ? as_ascii(at) : *at) == as_ascii(value);
		const char *rest = skip_blanks(at + length);

		next = at + length;
		if (is_quote && strncmp(at, next, length) == 0) {
			next += length;
		} else if (is_quote && (!*rest || is_comment(rest))) {
			*out = '\0';
			return true;
		}
		out = mempcpy(out, at, length);
	}
	return false;
}

static bool copy_value(char *out, const char *value, const char **comment)
{
	if (as_ascii(value) == '"' || as_ascii(value) == '\'')
		return (!text_lookalike(value) && copy_quoted(out, value, false)) ||
		       copy_quoted(out, value, true);
	*comment = copy_unquoted(out, value);
	return true;
}

/* Each " ;" part of a comment, with its semicolon. */
static void copy_after_semicolon(char *out, const char *comment)
{
	char part[LINE_SIZE];

	for (*out = '\0'; *comment == ';';) {
		comment = copy_unquoted(part, comment + 1);
		text_append(out, LINE_SIZE, ";%s", part);
	}
	text_replace_lookalikes(out);
}

static char *copy_lower_case(char *out, const char *name)
{
	text_copy(out, LINE_SIZE, name);
	for (char *at = out; *at; at++)
		*at = (char)tolower((unsigned char)*at);
	return text_trim(out);
}

static int take_entry(void *context, const char *section, const char *key, const char *unused)
{
	char section_text[LINE_SIZE], key_text[LINE_SIZE], value[LINE_SIZE], verbatim[LINE_SIZE];
	char after_semicolon[LINE_SIZE];
	struct parser *parser = context;
	const char *comment = "";
	struct ini_entry entry = {parser->lines.number,
	                          copy_lower_case(section_text, section),
	                          copy_lower_case(key_text, key),
	                          value,
	                          verbatim,
	                          .after_semicolon = after_semicolon};

	(void)unused;
	parser->expects_entry = false;
	if (copy_value(verbatim, skip_blanks(parser->line + strcspn(parser->line, "=:") + 1),
	               &comment)) {
		entry.cut_at_comment = *comment;
		copy_after_semicolon(after_semicolon, comment);
		text_copy(value, sizeof(value), verbatim);
		text_replace_lookalikes(value);
		parser->visitor->entry(parser->visitor->context, &entry);
	} else {
		report(parser, "the value opens a quote but does not end with one");
	}
	return 1;
}

void ini_file_parse(const char *bytes, size_t size, const struct ini_visitor *visitor)
{
	struct parser parser = {.lines = text_lines_over(bytes, size), .visitor = visitor};

	ini_parse_stream(read_line, &parser, take_entry, &parser);
}
