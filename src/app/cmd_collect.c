/* coinop collect and coinop credit clear. */
#include <string.h>

#include "coinop/base/text.h"
#include "coinop/store/admin.h"
#include "invocation.h"
#include "report_output.h"

static void print_amount(const struct report *collection, int currency, const char *heading,
                         const char *name)
{
	printf("  %-12s %s\n", heading,
	       money_text(currency, report_number(collection, 0, name)).text);
}

static void print_collection(const struct report *collection, int currency)
{
	int64_t difference = report_number(collection, 0, "difference");
	int percent = (int)report_number(collection, 0, "venue_percent");
	char heading[32];

	puts("The cash box is recorded as emptied.");
	print_amount(collection, currency, "Expected", "expected");
	if (*report_text(collection, 0, "counted")) {
		print_amount(collection, currency, "Counted", "counted");
		printf("  %-12s %s%s\n", "Difference", money_text(currency, difference).text,
		       difference == 0  ? ""
		       : difference < 0 ? " (short)"
		                        : " (over)");
	}
	text_format(heading, sizeof(heading), "Venue, %d%%", percent);
	print_amount(collection, currency, heading, "venue_share");
	text_format(heading, sizeof(heading), "Owner, %d%%", 100 - percent);
	print_amount(collection, currency, heading, "owner_share");
}

static bool read_report(const char *path, enum report_kind kind, const struct report_filter *filter,
                        struct report *report, struct error *error)
{
	struct store_reader *reader = store_reader_open(path, error);
	bool read = reader && store_report(reader, kind, filter, report, error);

	store_reader_close(reader);
	return read;
}

/* A collection cannot be undone, so "42" is refused where 42.00 is what the box should hold. */
static bool check_unit(const char *typed, int64_t counted, int currency, const char *path,
                       struct error *error)
{
	struct report status = {0};
	char decimal[32];
	int64_t whole;

	text_format(decimal, sizeof(decimal), "%s.00", typed);
	if (typed[strspn(typed, "0123456789")] || !money_parse(decimal, currency, &whole, error))
		return true;

	bool read = read_report(path, REPORT_CABINET_STATUS, &(struct report_filter){0}, &status,
	                        error);
	int64_t expected = report_number(&status, 0, "cash_box");
	report_destroy(&status);
	if (!read || llabs(whole - expected) >= llabs(counted - expected))
		return true;
	return error_set(error, "that is %s, but the box should hold %s; write %s or %s",
	                 money_text(currency, counted).text, money_text(currency, expected).text,
	                 decimal, money_text(currency, counted).text);
}

static int run_collect(struct invocation *invocation)
{
	const struct house_rules *rules = &config_settings(invocation->config)->rules;
	const char *typed = invocation_option(invocation, "counted");
	struct store_options store = invocation_store(invocation);
	struct report_filter filter = {0};
	struct report collection = {0};
	enum report_format format;
	struct error error;
	int64_t counted;

	if (!report_choose_format(invocation, &format))
		return EXIT_USAGE;
	if (typed && !(money_parse(typed, rules->currency, &counted, &error) &&
	               check_unit(typed, counted, rules->currency, store.path, &error)))
		return command_misuse(invocation, "--counted %s: %s", typed, error.text);
	if (!store_collect(&store, typed ? &counted : NULL, rules->venue_percent, &filter.id,
	                   &error))
		return command_fail(&error);

	bool read = read_report(store.path, REPORT_COLLECTIONS, &filter, &collection, &error);
	if (!read)
		error_prefix(&error, "the collection is recorded, but cannot be shown");
	else if (format == FORMAT_TABLE)
		print_collection(&collection, rules->currency);
	else
		report_print_data(&collection, format);
	report_destroy(&collection);
	return read ? EXIT_SUCCESS : command_fail(&error);
}

static int run_clear(struct invocation *invocation)
{
	struct store_options store = invocation_store(invocation);
	struct error error;
	int64_t amount;

	if (!store_clear_credit(&store, &amount, &error))
		return command_fail(&error);
	if (amount == 0)
		puts("There is no credit to clear.");
	else
		printf("Cleared %s of credit. The takings stay as they are.\n",
		       money_text(config_settings(invocation->config)->rules.currency, amount)
		               .text);
	return EXIT_SUCCESS;
}

const struct command command_collect = {
	.name = "collect",
	.summary = "Record that the cash box was emptied, and split the takings",
	.options =
		(const struct command_option[]){
			{"counted", "AMOUNT",
                         "What was in it: 42.50, or 4250 of the smallest unit"},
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
