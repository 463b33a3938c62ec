/*
 * The lines of a text file as people save it: UTF-8 or UTF-16, with or without a byte-order mark,
 * with any line ending. Lines come out as UTF-8, with the plain spaces and quotes that a word
 * processor's no-break and curly ones stand for.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct text_lines {
	const unsigned char *next, *end;
	int unit_size;       /* 2 for UTF-16 */
	int low_byte;        /* which byte of a unit */
	int number;          /* of the line last read, from 1 */
	const char *problem; /* why that line cannot be trusted, or NULL */
};

struct text_lines text_lines_over(const char *bytes, size_t size);

/* Copies the next line without its ending. False at the end of the text. */
bool text_lines_next(struct text_lines *lines, char *out, size_t size);

/* The same, but with every character as it was written. */
bool text_lines_next_verbatim(struct text_lines *lines, char *out, size_t size);

/* The ASCII that a curly quote, a dash or an odd space at `text` stands for, or NULL. */
const char *text_lookalike(const char *text);
void text_replace_lookalikes(char *text);
