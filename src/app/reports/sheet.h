/*
 * A page to be printed, on standard output, as plain text or as HTML that needs no other file. It
 * is a title and then tables, whose first column is of labels. Whatever it is given stays text.
 */
#pragma once

#include <stdbool.h>

/* A row's cells, or a table's headings. */
#define CELLS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum row_style {
	ROW_PLAIN,
	ROW_TOTAL,
	ROW_DUE, /* the one figure that the reader came for */
};

struct sheet {
	bool is_html;
	bool in_table, has_headings;
};

void sheet_begin(struct sheet *sheet, const char *kind, const char *title);

/* With NULL for its headings, it is a list of labels and words. */
void sheet_table(struct sheet *sheet, const char *const *headings);
void sheet_row(struct sheet *sheet, enum row_style style, const char *const *cells);

void sheet_note(struct sheet *sheet, const char *text);

/* With a line for each of two people to sign on. */
void sheet_end(struct sheet *sheet, const char *left, const char *right);
