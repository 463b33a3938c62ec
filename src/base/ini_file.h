/*
 * INI text as people save it: with a byte-order mark or in UTF-16, with any line ending, indented,
 * in any letter case, with quotes around values and comments after them. A bad line is reported
 * and the rest is still read; a broken header still starts its section.
 */
#pragma once

#include "text_lines.h"

#define INI_FILE_MAX_BYTES 65536
#define INI_FILE_MAX_LINE 430

struct ini_entry {
	int line;
	const char *section;         /* lower case; "" before the first one */
	const char *key;             /* lower case */
	const char *value;           /* without its quotes; in ASCII where it has lookalikes */
	const char *verbatim;        /* the same as it was written, for names and paths */
	bool cut_at_comment;         /* it has no quotes, and a comment follows it */
	const char *after_semicolon; /* that comment if it starts with a ;, in ASCII, up to any
	                                other kind */
};

struct ini_visitor {
	void *context;
	void (*entry)(void *context, const struct ini_entry *entry);
	void (*problem)(void *context, int line, const char *cause);
};

void ini_file_parse(const char *bytes, size_t size, const struct ini_visitor *visitor);

/* For a caller that takes some of the lines itself. It sets the first two members. */
struct ini_parser {
	struct text_lines lines;
	const struct ini_visitor *visitor;
	char section[50]; /* a longer name is cut */
	int section_line;
};

/* False at the end of the text. */
bool ini_parse_line(struct ini_parser *parser);

/* Whether a comment starts here. */
bool ini_is_comment(const char *text);
