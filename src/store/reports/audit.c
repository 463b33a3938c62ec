#include "audit.h"

#include "store/records/timestamp.h"
#include "store/schema/versions.h"

// clang-format off

/* With no last day, those after today are included: it is the clock that has gone back. */
#define RANGE                                                                                      \
	"WITH RECURSIVE range (first, last, period, first_id, is_one) AS (SELECT "                 \
	"  iif(?2 > 0, date(iif(?4 = '', ?1, ?4), (1 - ?2) || ' days'), ?3), "                     \
	"  iif(?4 = '', '9999-12-31', ?4), ?5, ?6, ?7) "

#define IN_RANGE "day BETWEEN (SELECT first FROM range) AND (SELECT last FROM range) "

/* A period goes by its first day. */
#define PERIOD_OF_DAY                                                                              \
	"CASE ?5 WHEN 'week' THEN date(day, '-6 days', 'weekday 1') "                              \
	"  WHEN 'month' THEN date(day, 'start of month') ELSE day END"

/* The tallies in the range, added up for each `key` and currency. */
#define SUMS(key, tallies)                                                                         \
	"(SELECT key, unit AS currency, " TALLY_SUMS " FROM "                                      \
	TALLIES_BY("key", "(SELECT *, " key " AS key FROM " tallies " WHERE " IN_RANGE ")")        \
	" GROUP BY key, unit) "

#define PERIODS(key, tallies)                                                                      \
	"SELECT key AS day, " COUNTER_FIGURES ", bonus_credits, venue_share, currency, "           \
	"clock_synced FROM " SUMS(key, tallies) "ORDER BY day, currency"

static const char *const queries[] = {
	[REPORT_DAILY_AUDIT] = RANGE PERIODS(PERIOD_OF_DAY, "tallies"),
	[REPORT_AUDIT_TOTALS] = RANGE PERIODS("''", "tallies"),

	/* Empty days count back from today, and no further than the cabinet's first day. */
	[REPORT_CALENDAR] = RANGE
	", calendar (day) AS (SELECT min(?1, last) FROM range "
	"  UNION ALL SELECT date(day, '-1 day') FROM calendar, range "
	"  WHERE day > max(first, (SELECT min(day) FROM tallies))), "
	"filled AS (SELECT * FROM tallies "
	"  UNION ALL SELECT day, '', '', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 FROM calendar) "
	"SELECT iif(?5 = 'month', substr(day, 1, 7), " SQL_WEEKDAY " || ' ' || day) AS date, * "
	"FROM (" PERIODS(PERIOD_OF_DAY, "filled") ") "
	"WHERE EXISTS (SELECT * FROM tallies WHERE " IN_RANGE ") ORDER BY day, currency",

	[REPORT_BY_GAME] = RANGE
	"SELECT nullif(key, '') AS game, plays, paid_credits, earnings, play_seconds, currency "
	"FROM " SUMS("game", "tallies") "WHERE key != '' OR earnings "
	"ORDER BY key = '', earnings DESC, plays DESC, key",

	[REPORT_DAYS_IN_DOUBT] = RANGE
	"SELECT min(day) AS first, max(day) AS last FROM ("
	"  SELECT day, julianday(day) - row_number() OVER (ORDER BY day) AS run "
	"  FROM tallies WHERE unsynced_records AND " IN_RANGE "GROUP BY day) "
	"GROUP BY run ORDER BY 1",

	[REPORT_COLLECTIONS] = RANGE
	"SELECT id, uid, collected_at, day, expected, counted, difference, venue_percent, "
	"  venue_share, ifnull(counted, expected) - venue_share AS owner_share, first_counted, "
	"  amendments, currency, (SELECT clock_synced FROM events WHERE id = c.id) AS clock_synced "
	"FROM collection_counts c "
	"WHERE (id = ?6 OR (id > ?6 AND NOT ?7)) AND " IN_RANGE "ORDER BY id",

	[REPORT_RUNNING_TIME] = RANGE "SELECT * FROM running_time WHERE " IN_RANGE "ORDER BY id",
};

// clang-format on

sqlite3_stmt *audit_query(struct db *db, enum report_kind kind, const struct report_filter *filter,
                          const char *today)
{
	static const char *const period_names[] = {"day", "week", "month"};

	return db_query(db, queries[kind],
	                DB_VALUES(DB_TEXT(today), DB_INT(filter->days),
	                          DB_TEXT(filter->from ? filter->from : ""),
	                          DB_TEXT(filter->to ? filter->to : ""),
	                          DB_TEXT(period_names[filter->by]), DB_INT(filter->id),
	                          DB_INT(filter->is_one)));
}
