/* coinop collect and coinop credit clear. */
#include "app/reports/cash_box.h"
#include "app/reports/report_output.h"
#include "coinop/base/text.h"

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
	int format = FORMAT_TABLE;
	struct error error;
	struct cash_box box;
	struct cash_count count = {0};

	if (!invocation_choice(invocation, "format", report_formats, &format) ||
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
	if (typed && !cash_box_read(invocation, filter.id, &box, &error))
		return command_fail(&error);
	if (typed && !cash_box_parse_count(&box, typed, &count, &error))
		return command_misuse(invocation, "--counted %s: %s", typed, error.text);

	struct ledger_entry amendment = {LEDGER_AMEND, .amount = count.amount,
	                                 .collection_id = filter.id};
	if (filter.is_one ? !store_write(&store, amendment, &error)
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
	int currency = books_currency(&status, 0, invocation);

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
