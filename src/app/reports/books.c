#include "books.h"

#include "coinop/base/text.h"
#include "store/backup/backup_file.h"

struct store_terms books_terms(const struct settings *settings)
{
	const struct house_rules *rules = &settings->rules;
	struct store_terms terms = {currency_code(rules->currency), house_rules_share(rules),
	                            .are_unreadable = rules->terms_are_unreadable};

	text_copy(terms.venue, sizeof(terms.venue), rules->venue_name);
	return terms;
}

struct store_terms books_terms_of(struct store_reader *reader, const struct invocation *invocation)
{
	struct archived_file settings = {.only = SETTINGS_FILE}, menu = {.only = MENU_FILE};
	struct config *archived = reader ? config_create() : NULL;
	bool found = false;

	for (; archived && archive_next(reader, &settings, ERROR_IGNORED); found = true)
		config_read(archived, LAYER_FILE, settings.name, settings.bytes, settings.size);
	for (; archived && archive_next(reader, &menu, ERROR_IGNORED); found = true)
		config_read(archived, LAYER_MENU, menu.name, menu.bytes, menu.size);

	struct store_terms terms =
		books_terms(config_settings(found ? archived : invocation->config));
	config_destroy(archived);
	return terms;
}

struct store_reader *books_open(const struct invocation *invocation, struct error *error)
{
	struct store_reader *reader = store_reader_open(invocation->db_path, error);
	struct store_terms terms = books_terms_of(reader, invocation);

	if (reader)
		store_reader_set_terms(reader, &terms);
	return reader;
}

bool books_read(const struct invocation *invocation, const struct report_filter *filter,
                const enum report_kind *kinds, struct report *reports, int count,
                struct error *error)
{
	struct store_reader *reader = books_open(invocation, error);
	bool read = reader;

	for (int i = 0; i < count; i++) {
		reports[i] = (struct report){0};
		read = read && store_report(reader, kinds[i], filter, &reports[i], error);
	}
	store_reader_close(reader);
	return read;
}

void books_destroy(struct report *reports, int count)
{
	for (int i = 0; i < count; i++)
		report_destroy(&reports[i]);
}

bool books_no_collection(const struct invocation *invocation, int64_t id, struct error *error)
{
	if (id == 0)
		return error_set(
			error,
			"%s: the cash box has not been emptied yet; `coinop collect` records that",
			invocation->db_path);
	return error_set(error,
	                 "%s: there is no collection %lld; `coinop audit --collections` shows the "
	                 "id of each",
	                 invocation->db_path, (long long)id);
}

struct money_text books_money(const struct report *report, int row, const char *name)
{
	return money_text(currency_of_code(report_text(report, row, "currency")),
	                  report_number(report, row, name));
}

int books_currency(const struct report *report, int row, const struct invocation *invocation)
{
	const char *code = report_text(report, row, "currency");

	return *code ? currency_of_code(code) : config_settings(invocation->config)->rules.currency;
}
