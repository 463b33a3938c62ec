/* coinop collect and coinop credit clear. */
#include <string.h>

#include "books.h"
#include "coinop/base/text.h"
#include "coinop/store/admin.h"
#include "report_output.h"

static void print_amount(const struct report *collections, int row, const char *heading,
                         const char *name)
{
	printf("  %-12s %s\n", heading, books_money(collections, row, name).text);
}

static void print_collection(const struct report *collections, int row)
{
	int64_t difference = report_number(collections, row, "difference");
	int percent = (int)report_number(collections, row, "venue_percent");
	char heading[32];

	print_amount(collections, row, "Expected", "expected");
	if (report_number(collections, row, "amendments") &&
	    *report_text(collections, row, "first_counted"))
		print_amount(collections, row, "First count", "first_counted");
	if (*report_text(collections, row, "counted")) {
		print_amount(collections, row, "Counted", "counted");
		printf("  %-12s %s%s\n", "Difference",
		       books_money(collections, row, "difference").text,
		       difference == 0  ? ""
		       : difference < 0 ? " (short)"
		                        : " (over)");
	}
	text_format(heading, sizeof(heading), "Venue, %d%%", percent);
	print_amount(collections, row, heading, "venue_share");
	text_format(heading, sizeof(heading), "Owner, %d%%", 100 - percent);
	print_amount(collections, row, heading, "owner_share");
}

static void print_collections(const struct report *collections, bool is_amended)
{
	puts(is_amended ? "The count is amended." : "The cash box is recorded as emptied.");
	for (int row = 0; row < collections->row_count; row++) {
		if (collections->row_count > 1)
			printf("In %s, as collection %s:\n",
			       currency_names[currency_of_code(
				       report_text(collections, row, "currency"))],
			       report_text(collections, row, "id"));
		print_collection(collections, row);
	}
}

/* What a count is to be held against: the cash box's money in one currency. */
struct till {
	int currency;
	int64_t expected;
};

#define MAX_TILLS 8

struct box {
	int count;
	struct till tills[MAX_TILLS]; /* the one that a count is most likely of is first */
};

/* Money with no currency is of the one that is set. */
static int currency_in(const struct report *report, int row, const struct invocation *invocation)
{
	const char *code = report_text(report, row, "currency");

	return *code ? currency_of_code(code) : config_settings(invocation->config)->rules.currency;
}

static bool read_box(const struct invocation *invocation, int64_t amended, struct box *box,
                     struct error *error)
{
	enum report_kind kinds[] = {amended ? REPORT_COLLECTIONS : REPORT_TILLS,
	                            REPORT_CABINET_STATUS};
	int setting = config_settings(invocation->config)->rules.currency;
	struct report reports[ARRAY_LEN(kinds)];
	bool read = books_read(invocation, &(struct report_filter){.id = amended, .is_one = true},
	                       kinds, reports, ARRAY_LEN(kinds), error);
	struct till *first = box->tills;

	*box = (struct box){
		0, {{.currency = setting ? setting : currency_in(&reports[1], 0, invocation)}}};
	for (int row = 0; row < reports[0].row_count && box->count < MAX_TILLS; row++) {
		struct till till = {
			currency_in(&reports[0], row, invocation),
			report_number(&reports[0], row, amended ? "expected" : "cash_box")};

		if (till.expected == 0 && !amended)
			continue;
		box->tills[box->count++] = till;
		if (till.currency == setting ||
		    (first->currency != setting && till.expected > first->expected)) {
			box->tills[box->count - 1] = *first;
			*first = till;
		}
	}
	if (read && amended && box->count == 0)
		read = books_no_collection(invocation, amended, error);
	box->count = max_int(box->count, 1);
	books_destroy(reports, ARRAY_LEN(kinds));
	return read;
}

/* "42" is refused where 42.00 is nearer to what the box should hold. */
static bool parse_count(const char *typed, struct till till, int64_t *counted, struct error *error)
{
	char decimal[32];
	int64_t whole;

	if (!money_parse(typed, till.currency, counted, error))
		return false;
	text_format(decimal, sizeof(decimal), "%s.00", typed);
	if (typed[strspn(typed, "0123456789")] ||
	    !money_parse(decimal, till.currency, &whole, error) ||
	    llabs(whole - till.expected) >= llabs(*counted - till.expected))
		return true;
	return error_set(error, "that is %s, but the box should hold %s; write %s or %s",
	                 money_text(till.currency, *counted).text,
	                 money_text(till.currency, till.expected).text, decimal,
	                 money_text(till.currency, *counted).text);
}

/* It is of the first till in whose currency it can be read, unless it is nearer to a later one's.
 */
static bool place_count(const char *typed, const struct box *box, struct cash_count *count,
                        struct error *error)
{
	const struct till *chosen = NULL;
	struct error ignored;

	for (const struct till *till = box->tills; till < box->tills + box->count; till++) {
		int64_t amount;

		if (!money_parse(typed, till->currency, &amount,
		                 till == box->tills ? error : &ignored))
			continue;
		if (!chosen) {
			chosen = till;
			count->amount = amount;
		} else if (llabs(amount - till->expected) <
		           llabs(count->amount - chosen->expected)) {
			return error_set(error,
			                 "the box should hold %s and %s; write its currency, as in "
			                 "\"%s %s\"",
			                 money_text(chosen->currency, chosen->expected).text,
			                 money_text(till->currency, till->expected).text, typed,
			                 currency_names[till->currency]);
		}
	}
	if (!chosen)
		return false;
	count->currency = currency_code(chosen->currency);
	return parse_count(typed, *chosen, &count->amount, error);
}

static int show(const struct invocation *invocation, const struct report_filter *filter,
                enum report_format format)
{
	struct report collections;
	struct error error;
	bool read = books_read(invocation, filter, &(enum report_kind){REPORT_COLLECTIONS},
	                       &collections, 1, &error);

	if (!read)
		error_prefix(&error, "it is recorded, but cannot be shown");
	else if (format == FORMAT_TABLE)
		print_collections(&collections, filter->is_one);
	else
		report_print_data(&collections, format);
	report_destroy(&collections);
	return read ? EXIT_SUCCESS : command_fail(&error);
}

static int run_collect(struct invocation *invocation)
{
	const char *typed = invocation_option(invocation, "counted");
	struct store_options store = invocation_store(invocation);
	struct report_filter filter = {0};
	enum report_format format;
	struct error error;
	struct box box;
	struct cash_count count = {0};

	if (!report_choose_format(invocation, &format) ||
	    !invocation_number(invocation, "amend", 1, INT64_MAX, &filter.id))
		return EXIT_USAGE;
	filter.is_one = filter.id;
	if (filter.is_one && !typed)
		return command_misuse(invocation, "--amend needs the right count, with --counted");
	if (!filter.is_one && config_settings(invocation->config)->rules.share_is_unreadable) {
		error_format(&error, "venue.share cannot be read, so the cash cannot be split; "
		                     "mend what `coinop config` names, then collect");
		return command_fail(&error);
	}
	if (typed && !read_box(invocation, filter.id, &box, &error))
		return command_fail(&error);
	if (typed && !place_count(typed, &box, &count, &error))
		return command_misuse(invocation, "--counted %s: %s", typed, error.text);
	if (filter.is_one ? !store_amend(&store, filter.id, count.amount, &error)
	                  : !store_collect(&store, typed ? &count : NULL, &filter.id, &error))
		return command_fail(&error);
	return show(invocation, &filter, format);
}

static int run_clear(struct invocation *invocation)
{
	struct store_options store = invocation_store(invocation);
	struct error error;
	struct report status;
	int64_t amount;
	bool read = books_read(invocation, &(struct report_filter){0},
	                       &(enum report_kind){REPORT_CABINET_STATUS}, &status, 1, &error);
	int currency = currency_in(&status, 0, invocation);

	report_destroy(&status);
	if (!read || !store_clear_credit(&store, &amount, &error))
		return command_fail(&error);
	if (amount == 0)
		puts("There is no credit to clear.");
	else
		printf("Cleared %s of credit. The takings stay as they are.\n",
		       money_text(currency, amount).text);
	return EXIT_SUCCESS;
}

const struct command command_collect = {
	.name = "collect",
	.summary = "Record that the cash box was emptied, and split the takings",
	.options =
		(const struct command_option[]){
			{"counted", "AMOUNT",
                         "What was in it: 42.50, or 4250 of the smallest unit"},
			{"amend", "ID",
                         "Correct that collection's count; the first stays on record"},
			FORMAT_OPTION,
			{0},
		},
	.run = run_collect,
};

const struct command command_credit_clear = {
	.name = "credit clear",
	.summary = "Take away the credit that nobody has played",
	.run = run_clear,
};
