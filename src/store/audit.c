#include "audit.h"

#include "timestamp.h"

/* With no last day, those after today are included: it is the clock that has gone back. */
#define RANGE                                                                                      \
	"WITH RECURSIVE range (first, last) AS (SELECT "                                           \
	"  iif(?2 > 0, date(iif(?4 = '', ?1, ?4), (1 - ?2) || ' days'), ?3), "                     \
	"  iif(?4 = '', '9999-12-31', ?4)) "

#define IN_RANGE "day BETWEEN (SELECT first FROM range) AND (SELECT last FROM range) "

#define PERIOD_OF_DAY                                                                              \
	"CASE ?5 WHEN 'week' THEN date(day, '-6 days', 'weekday 1') "                              \
	"  WHEN 'month' THEN date(day, 'start of month') ELSE day END"

/* The columns of daily_audit and two more. A period goes by its first day. */
#define PERIODS(days)                                                                              \
	"SELECT *, (takings * ?6 + 50) / 100 AS venue_share FROM (SELECT " PERIOD_OF_DAY           \
	" AS day, "                                                                                \
	"  sum(slot1_coins + slot2_coins) AS coins, sum(takings) AS takings, "                     \
	"  sum(service_credits) AS service_credits, sum(plays) AS plays, "                         \
	"  sum(play_seconds) AS play_seconds, sum(slot1_coins) AS slot1_coins, "                   \
	"  sum(slot2_coins) AS slot2_coins, sum(paid_credits) AS paid_credits, "                   \
	"  ifnull((sum(play_seconds) + sum(plays) / 2) / sum(plays), 0) AS average_seconds, "      \
	"  sum(bonus_credits) AS bonus_credits "                                                   \
	"FROM " days " WHERE " IN_RANGE "GROUP BY 1) ORDER BY day"

static const char periods[] = RANGE PERIODS("days");

/* Empty days count back from today, and no further than the cabinet's first day. */
static const char calendar[] = RANGE
	", calendar (day) AS (SELECT min(?1, last) FROM range "
	"  UNION ALL SELECT date(day, '-1 day') FROM calendar, range "
	"  WHERE day > max(first, (SELECT min(day) FROM days))), "
	"filled AS (SELECT * FROM days UNION ALL SELECT day, 0, 0, 0, 0, 0, 0, 0, 0 FROM calendar) "
	"SELECT iif(?5 = 'month', substr(day, 1, 7), " SQL_WEEKDAY " || ' ' || day) AS date, * "
	"FROM (" PERIODS("filled") ") "
				   "WHERE EXISTS (SELECT * FROM days WHERE " IN_RANGE
				   ") ORDER BY day";

static const char collections[] =
	RANGE "SELECT *, ifnull(counted, expected) - venue_share AS owner_share "
	      "FROM collection_counts WHERE ?5 IN (0, id) AND " IN_RANGE "ORDER BY id";

sqlite3_stmt *audit_query(struct db *db, enum report_kind kind, const struct report_filter *filter,
                          const char *today)
{
	static const char *const period_names[] = {"day", "week", "month"};
	struct db_value values[] = {
		DB_TEXT(today),
		DB_INT(filter->days),
		DB_TEXT(filter->from ? filter->from : ""),
		DB_TEXT(filter->to ? filter->to : ""),
		DB_TEXT(period_names[filter->by]),
		DB_INT(filter->venue_percent),
		{0},
	};

	if (kind != REPORT_COLLECTIONS)
		return db_query(db, kind == REPORT_CALENDAR ? calendar : periods, values);
	return db_query(db, collections,
	                DB_VALUES(values[0], values[1], values[2], values[3], DB_INT(filter->id)));
}
