#include "cash_box.h"

#include <string.h>

#include "coinop/base/text.h"

bool cash_box_read(const struct invocation *invocation, int64_t amended, struct cash_box *box,
                   struct error *error)
{
	enum report_kind kinds[] = {amended ? REPORT_COLLECTIONS : REPORT_CASH_BOX,
	                            REPORT_CABINET_STATUS};
	int setting = config_settings(invocation->config)->rules.currency;
	struct report_filter filter = {
		.id = amended, .is_one = true, .currency = currency_code(setting)};
	struct report reports[ARRAY_LEN(kinds)];
	bool read = books_read(invocation, &filter, kinds, reports, ARRAY_LEN(kinds), error);
	int count = min_int(reports[0].row_count, MAX_TILLS);

	*box = (struct cash_box){
		max_int(count, 1),
		{{.currency = setting ? setting : books_currency(&reports[1], 0, invocation)}}};
	for (int row = 0; row < count; row++)
		box->tills[row] = (struct till){books_currency(&reports[0], row, invocation),
		                                report_number(&reports[0], row, "expected")};
	books_destroy(reports, ARRAY_LEN(kinds));
	return read && (count > 0 || !amended || books_no_collection(invocation, amended, error));
}

/* One way to read a count. */
struct reading {
	const struct till *till; /* NULL if it cannot be read so */
	int64_t amount;
};

static struct reading read_as(const struct till *till, const char *typed)
{
	struct reading reading = {till, 0};

	if (!money_parse(typed, till->currency, &reading.amount, ERROR_IGNORED))
		reading.till = NULL;
	return reading;
}

static int64_t distance(struct reading reading)
{
	return reading.till ? llabs(reading.amount - reading.till->expected) : INT64_MAX;
}

static struct reading nearer(struct reading first, struct reading second)
{
	return distance(second) < distance(first) ? second : first;
}

/* In quotes for the shell, and with its code where a sign might be that of two tills. */
static void append_reading(struct error *error, const struct cash_box *box, const char *before,
                           struct reading reading)
{
	struct money_text amount = money_text(reading.till->currency, reading.amount);
	const char *code = currency_names[reading.till->currency];
	bool needs_code = box->count > 1 && !strstr(amount.text, code);

	text_append(error->text, sizeof(error->text), "%s'%s%s%s'", before, amount.text,
	            needs_code ? " " : "", needs_code ? code : "");
}

bool cash_box_parse_count(const struct cash_box *box, const char *typed, struct cash_count *count,
                          struct error *error)
{
	bool is_bare = !typed[strspn(typed, "0123456789")];
	bool has_unit = typed[strspn(typed, "0123456789.,' ")];
	struct reading plain = {0}, nearest = {0};
	char held[128] = "";

	for (int i = 0; i < box->count; i++) {
		const struct till *till = &box->tills[i];

		if (!plain.till && (i == 0 || has_unit))
			plain = read_as(till, typed);
		nearest = nearer(nearest, read_as(till, typed));
		if (is_bare)
			nearest = nearer(nearest, read_as(till, TEXT_OF("%s.00", typed)));
		text_append(held, sizeof(held), "%s%s", i ? " and " : "",
		            money_text(till->currency, till->expected).text);
	}
	if (!nearest.till) {
		money_parse(typed, box->tills[0].currency, &count->amount, error);
		text_append(error->text, sizeof(error->text), "; the box should hold %s", held);
		return false;
	}
	if (plain.till && distance(plain) == distance(nearest)) {
		*count = (struct cash_count){currency_code(plain.till->currency), plain.amount};
		return true;
	}
	error_format(error, "the box should hold %s", held);
	append_reading(error, box, "; write ", nearest);
	if (plain.till)
		append_reading(error, box, " or ", plain);
	return false;
}
