#include "report_output.h"

#include <string.h>

#include "base/utf8.h"
#include "venue/house_rules.h"

#define TABLE_MAX_COLUMNS 12

struct text_value make_plain(const char *text)
{
	struct text_value plain = text_value("%s", text);

	text_make_printable(plain.text);
	return plain;
}

void print_plain(const char *text)
{
	fputs(make_plain(text).text, stdout);
}

void print_line(const char *text)
{
	puts(make_plain(text).text);
}

const char *const report_formats[] = {"table", "csv", "json", NULL};

/* A spreadsheet takes text that starts like a formula for one, unless an apostrophe leads. */
static void print_csv_cell(const struct report_cell *cell)
{
	struct text_value plain = make_plain(cell->text);
	bool formula = !cell->is_number && strspn(plain.text + strspn(plain.text, " "), "=+-@") > 0;
	const char *quote = strpbrk(plain.text, "\",; ") ? "\"" : "";

	printf("%s%s", quote, formula ? "'" : "");
	for (const char *c = plain.text; *c; c++) {
		if (*c == '"')
			putchar('"');
		putchar(*c);
	}
	fputs(quote, stdout);
}

static void print_csv(const struct report *report)
{
	for (int row = -1; row < report->row_count; row++) {
		for (int column = 0; column < report->column_count; column++) {
			print_csv_cell(report_cell(report, row, column));
			putchar(column + 1 < report->column_count ? ',' : '\n');
		}
	}
}

void report_print_data(const struct report *report, enum report_format format)
{
	if (format == FORMAT_CSV)
		print_csv(report);
	else
		report_write_json(report, &(struct json){.out = stdout}, NULL);
}

int count_characters(const char *text)
{
	int count = 0;

	for (; *text; text++)
		count += ((uint8_t)*text & 0xc0) != 0x80;
	return count;
}

struct text_value duration_text(int64_t seconds)
{
	return text_value("%lld:%02d:%02d", (long long)(seconds / 3600), (int)(seconds / 60 % 60),
	                  (int)(seconds % 60));
}

/* A row with no money has no currency, and its zeros are written as those of the rows near it. */
static struct money_text money_at(const struct report *report, int row, const char *name)
{
	const char *code = report_text(report, row, "currency");
	int64_t amount = report_number(report, row, name);

	for (int i = 1; !*code && amount == 0 && i < report->row_count; i++) {
		code = row >= i ? report_text(report, row - i, "currency") : "";
		code = *code ? code : report_text(report, row + i, "currency");
	}
	return money_text(currency_of_code(code), amount);
}

static struct text_value text_at(const struct table *table, int line, int column)
{
	const struct table_column *about = &table->columns[column];

	if (line < 0)
		return make_plain(about->heading);

	int row = table->first_row + line;
	if (about->kind == COLUMN_DURATION)
		return duration_text(report_number(table->report, row, about->name));

	const char *text = report_text(table->report, row, about->name);
	if (about->kind == COLUMN_MONEY && text[0])
		return make_plain(money_at(table->report, row, about->name).text);
	if (about->kind == COLUMN_YES_NO)
		return make_plain(report_number(table->report, row, about->name) ? "yes" : "no");

	struct text_value plain = make_plain(text[0] ? text : "---");
	char *time = strchr(plain.text, 'T');
	if (about->kind == COLUMN_TIME && time && strlen(time) == strlen("T21:15:00Z")) {
		time[0] = ' ';
		time[strlen("T21:15")] = '\0';
	}
	return plain;
}

void table_print_cell(const struct table *table, int line, int column, int width)
{
	const struct table_column *about = &table->columns[column];
	struct text_value plain = text_at(table, line, column);
	int padding = width - count_characters(plain.text);

	if (about->kind != COLUMN_TEXT && about->kind != COLUMN_TIME)
		printf("  %*s%s", padding, "", plain.text);
	else
		printf("  %s%*s", plain.text, about[1].name ? padding : 0, "");
}

void table_print(const struct table *table)
{
	int widths[TABLE_MAX_COLUMNS] = {0};
	int count = 0;

	for (; count < TABLE_MAX_COLUMNS && table->columns[count].name; count++) {
		for (int line = -1; line < table->row_count; line++)
			widths[count] = max_int(widths[count],
			                        count_characters(text_at(table, line, count).text));
	}
	for (int line = -1; line < table->row_count; line++) {
		for (int column = 0; column < count; column++)
			table_print_cell(table, line, column, widths[column]);
		if (line >= 0 && table->print_after)
			table->print_after(table, table->first_row + line);
		putchar('\n');
	}
}
