#include "by_hand.h"

#include "base/words.h"
#include "coinop/base/hash.h"
#include "model/ledger.h"
#include "store/database/open.h"
#include "store/reports/report.h"
#include "support/unit.h"

#define NET_PLAYS "SELECT total(iif(kind = 'charge', 1, -1)) FROM credit_history WHERE "

const char *const currency_codes[CURRENCY_COUNT] = {"EUR", "GBP", "JPY"};

int64_t by_hand_credit(const struct by_hand *books)
{
	return books->paid + books->bonus + books->service - books->played - books->cleared;
}

void by_hand_coin(struct by_hand *books, int64_t amount, int percent)
{
	books->coins++;
	books->paid += amount;
	books->tills[books->currency].takings += amount;
	books->tills[books->currency].cash_box += amount;
	if (percent == NO_SHARE)
		books->tills[books->currency].unshared += amount;
	else
		books->tills[books->currency].due += amount * percent;
}

static void collect_till(struct by_hand *books, int currency, int64_t id, int64_t counted,
                         int percent)
{
	assert_true(books->collection_count < MOST_COLLECTIONS);
	books->collections[books->collection_count++] = (struct collected){
		currency,
		id,
		books->tills[currency].cash_box,
		counted,
		counted,
		books->tills[currency].due + books->tills[currency].unshared * percent,
		.percent = percent};
	books->tills[currency].collected_due += books->collections[books->collection_count - 1].due;
	books->tills[currency].cash_box = books->tills[currency].due = 0;
	books->tills[currency].unshared = 0;
}

/* Of the tills with cash, or -1. */
static int emptiest_but(const struct by_hand *books, int currency)
{
	int found = -1;

	for (int i = 0; i < CURRENCY_COUNT; i++) {
		int64_t cash = books->tills[i].cash_box;

		if (i != currency && cash > 0 && (found < 0 || cash < books->tills[found].cash_box))
			found = i;
	}
	return found;
}

void by_hand_collect(struct by_hand *books, int64_t first_id, int currency, int64_t counted,
                     int percent)
{
	for (int other; (other = emptiest_but(books, currency)) >= 0;) {
		if (books->tills[currency].cash_box == 0 && emptiest_but(books, other) < 0)
			currency = other;
		else
			collect_till(books, other, first_id++, -1, percent);
	}
	collect_till(books, currency, first_id, counted, percent);
}

static void check_figure(struct db *db, const char *sql, const char *currency, int64_t expected)
{
	int64_t found = db_number(db, sql, currency ? DB_VALUES(DB_TEXT(currency)) : NULL);

	if (db->fault || found != expected)
		fail_msg("%s (%s) gives %lld, not %lld", sql, currency ? currency : "",
		         (long long)found, (long long)expected);
}

static void check_credit(struct db *db, const struct by_hand *books)
{
	const struct {
		const char *sql;
		int64_t expected;
	} figures[] = {
		{"SELECT coins FROM counters WHERE period = 'lifetime'", books->coins},
		{"SELECT sum(change) FROM credit_history WHERE kind = 'bonus'", books->bonus},
		{"SELECT -sum(change) FROM credit_history WHERE kind = 'clear'", books->cleared},
		{"SELECT sum(change) FROM credit_history", by_hand_credit(books)},
		{"SELECT balance FROM cabinet_status", by_hand_credit(books)},
		{"SELECT towards_offer FROM credit_status", books->offer_paid},
		{"SELECT min(paid, bonus, service) >= 0 FROM credit_status", true},
		{NET_PLAYS "funding IN ('paid', 'bonus', 'service')", books->charged_plays},
		{"SELECT count(*) FROM credit_history WHERE kind = 'charge' AND (funding || game) "
	         "ISNULL",
	         0},
		{"SELECT paid_credits - (" NET_PLAYS "funding = 'paid') FROM counters", 0},
		{"SELECT sum(plays) - (SELECT count(*) FROM play_history) FROM daily_audit", 0},
		{"SELECT count(*) FROM collections", books->collection_count},
		{"SELECT count(*) FROM (SELECT day, currency, sum(amount) FROM coins GROUP BY 1, 2 "
	         "EXCEPT SELECT day, currency, takings FROM daily_audit)",
	         0},
	};

	for (int i = 0; i < ARRAY_LEN(figures); i++)
		check_figure(db, figures[i].sql, NULL, figures[i].expected);
}

static void check_takings(struct db *db, const struct by_hand *books, int currency)
{
	const char *code = currency_codes[currency];
	int64_t takings = books->tills[currency].takings,
		cash_box = books->tills[currency].cash_box;
	int64_t due = books->tills[currency].collected_due + books->tills[currency].due;

	check_figure(db, "SELECT sum(amount) FROM coins WHERE currency = ?1", code, takings);
	check_figure(db, "SELECT sum(takings) FROM daily_audit WHERE currency = ?1", code, takings);
	check_figure(db, "SELECT takings FROM takings_by_currency WHERE currency = ?1", code,
	             takings);
	check_figure(db, "SELECT cash_box FROM takings_by_currency WHERE currency = ?1", code,
	             cash_box);
	check_figure(db, "SELECT sum(amount * venue_percent) FROM coins WHERE currency = ?1", code,
	             due);
	check_figure(db, "SELECT sum(venue_due) FROM tallies WHERE currency = ?1", code, due);
	if (currency != books->currency)
		return;
	check_figure(db, "SELECT takings FROM counters WHERE currency = ?1", code, takings);
	check_figure(db, "SELECT cash_box FROM cabinet_status WHERE currency = ?1", code, cash_box);
}

/* Dates are left out, since those of a run move when its clock is set. */
static void hash_report(uint64_t *hash, const struct report *report)
{
	static const char may_change[] =
		"counted difference venue_share owner_share day clock_synced "
		"previous_day previous_clock_synced";

	for (int column = 0; column < report->column_count; column++) {
		if (text_is_listed(report_cell(report, -1, column)->text, may_change))
			continue;
		for (int row = 0; row < report->row_count; row++)
			hash_text(hash, report_cell(report, row, column)->text);
	}
}

static int64_t count_in(const struct report *report, const char *name)
{
	return *report_text(report, 0, name) ? report_number(report, 0, name) : -1;
}

static void check_summary(const struct report *summary, const struct collected *collected)
{
	int64_t taken = collected->counted < 0 ? collected->expected : collected->counted;
	double share = collected->expected ? (double)collected->due / (double)collected->expected
	                                   : collected->percent;
	double error =
		(double)report_number(summary, 0, "venue_share") - (double)taken * share / 100;

	assert_string_equal(report_text(summary, 0, "currency"),
	                    currency_codes[collected->currency]);
	assert_int_equal(report_number(summary, 0, "takings"), collected->expected);
	assert_int_equal(report_number(summary, 0, "expected"), collected->expected);
	assert_int_equal(count_in(summary, "counted"), collected->counted);
	assert_int_equal(count_in(summary, "first_counted"), collected->first_counted);
	assert_true(error > -0.51 && error < 0.51);
	assert_int_equal(report_number(summary, 0, "venue_share") +
	                         report_number(summary, 0, "owner_share"),
	                 taken);
}

static void check_statement(struct store_reader *reader, struct collected *collected)
{
	uint64_t hash = HASH_START;
	struct error error;

	for (enum report_kind kind = REPORT_STATEMENT; kind <= REPORT_STATEMENT_AMENDMENTS;
	     kind++) {
		struct report part;

		if (!store_report(reader, kind, &(struct report_filter){.id = collected->id}, &part,
		                  &error))
			fail_msg("%s", error.text);
		if (kind == REPORT_STATEMENT)
			check_summary(&part, collected);
		if (kind == REPORT_STATEMENT_AMENDMENTS)
			assert_int_equal(part.row_count, collected->amendments);
		else
			hash_report(&hash, &part);
		report_destroy(&part);
	}
	if (collected->statement && collected->statement != hash)
		fail_msg("the statement of collection %lld has changed", (long long)collected->id);
	collected->statement = hash;
}

void by_hand_check(struct by_hand *books, const char *path)
{
	struct store_reader *reader = store_reader_open(path, &(struct error){""});
	struct db db = db_at(path);

	assert_true(reader && open_for_reading(&db));
	check_credit(&db, books);
	for (int i = 0; i < CURRENCY_COUNT; i++)
		check_takings(&db, books, i);
	for (int i = 0; i < books->collection_count; i++)
		check_statement(reader, &books->collections[i]);
	db_close(&db);
	store_reader_close(reader);
}
