#include "sheet.h"

#include <string.h>

#include "base/embedded.h"
#include "report_output.h"

#define WIDTH 72
#define CELL_WIDTH 12
#define LABEL_WIDTH 12 /* of a list */
#define SIGNATURE_WIDTH 32

#define RULE "------------------------------------------------------------------------"

static void print_element(const char *tag, const char *text)
{
	struct text_value plain = make_plain(text);

	printf("<%s>", tag);
	for (const char *c = plain.text; *c; c++)
		printf(strchr("<>&\"'", *c) ? "&#%d;" : "%c", *c);
	printf("</%s>", tag);
}

static void end_table(struct sheet *sheet)
{
	if (sheet->in_table && sheet->is_html)
		puts("</tbody></table>");
	sheet->in_table = false;
}

void sheet_begin(struct sheet *sheet, const char *kind, const char *title)
{
	if (!sheet->is_html) {
		printf("%s\n", kind);
		print_plain(title);
		printf("\n%s\n", RULE);
		return;
	}
	puts("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
	     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">");
	print_element("title", title);
	printf("\n<style>\n%s</style></head><body>\n<header>",
	       (const char *)embedded_find("statement/sheet.css")->bytes);
	print_element("p", kind);
	print_element("h1", title);
	puts("</header>");
}

/* The last cell ends at the right edge, however many there are. */
static void print_text_row(const char *const *cells)
{
	int count = 0, used = count_characters(cells[0]);

	while (cells[count])
		count++;
	print_plain(cells[0]);
	for (int i = 1; i < count; i++) {
		int length = count_characters(cells[i]);
		int gap = max_int(1, WIDTH - (count - 1 - i) * CELL_WIDTH - used - length);

		printf("%*s", gap, "");
		print_plain(cells[i]);
		used += gap + length;
	}
	putchar('\n');
}

static void print_html_row(const char *const *cells, const char *tag)
{
	for (int i = 0; cells[i]; i++)
		print_element(i == 0 ? "th" : tag, cells[i]);
	puts("</tr>");
}

void sheet_table(struct sheet *sheet, const char *const *headings)
{
	end_table(sheet);
	sheet->in_table = true;
	sheet->has_headings = headings;
	if (sheet->is_html) {
		fputs(headings ? "<table><thead><tr>" : "<table>", stdout);
		if (headings)
			print_html_row(headings, "th");
		puts(headings ? "</thead><tbody>" : "<tbody>");
	} else if (headings) {
		putchar('\n');
		print_text_row(headings);
		puts(RULE);
	}
}

void sheet_row(struct sheet *sheet, enum row_style style, const char *const *cells)
{
	static const char *const starts[] = {"<tr>", "<tr class=\"total\">", "<tr class=\"due\">"};

	if (sheet->is_html) {
		fputs(starts[style], stdout);
		print_html_row(cells, "td");
	} else if (sheet->has_headings) {
		print_text_row(cells);
	} else {
		print_line(TEXT_OF("%-*s%s", LABEL_WIDTH, cells[0], cells[1]));
	}
}

static void print_wrapped(const char *text)
{
	while (*text) {
		const char *end = strlen(text) > WIDTH ? memrchr(text, ' ', WIDTH + 1) : NULL;
		int length = (int)(end ? (size_t)(end - text) : strlen(text));

		print_line(TEXT_OF("%.*s", length, text));
		text += length + (end != NULL);
	}
}

void sheet_note(struct sheet *sheet, const char *text)
{
	end_table(sheet);
	if (sheet->is_html)
		print_element("p", text);
	putchar('\n');
	if (!sheet->is_html)
		print_wrapped(text);
}

void sheet_end(struct sheet *sheet, const char *left, const char *right)
{
	const int indent = WIDTH - SIGNATURE_WIDTH;

	end_table(sheet);
	if (sheet->is_html) {
		fputs("<footer>", stdout);
		print_element("span", left);
		print_element("span", right);
		puts("</footer>\n</body></html>");
	} else {
		printf("\n\n\n%-*.*s%.*s\n%-*s%s\n", indent, SIGNATURE_WIDTH, RULE, SIGNATURE_WIDTH,
		       RULE, indent, left, right);
	}
}
