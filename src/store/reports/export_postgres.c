#include "export_postgres.h"

#include <errno.h>
#include <string.h>

#include "base/embedded.h"
#include "base/utf8.h"
#include "reader_private.h"
#include "store/database/files.h"
#include "store/database/lock_file.h"
#include "store/records/record.h"

/* In every query, ?1 is this machine's serial number and ?2 the venue. */
#define CABINET "ifnull(c.serial, ?1), ifnull(c.name, ''), "
#define CURRENT_CABINET                                                                            \
	"cabinets ORDER BY serial = ?1 DESC, "                                                     \
	"id IN ((SELECT cabinet FROM plays ORDER BY id DESC), "                                    \
	"       (SELECT cabinet FROM events ORDER BY id DESC)) DESC, id DESC"
#define COMMON_VALUES "uid, " CABINET "at, clock_synced != 0, day, "

/* Rows that a cloned or restored card has from another machine were not made at this venue. */
#define VENUE "iif(c.serial = (SELECT serial FROM " CURRENT_CABINET "), nullif(?2, ''), NULL) "
#define WITH_CABINET " r LEFT JOIN cabinets c ON c.id = r.cabinet ORDER BY r.id"

static const char cabinet_query[] =
	"SELECT ?1, " CABINET "strftime('%Y-%m-%dT%H:%M:%fZ'), ?3, (SELECT saves FROM state), ?4, "
	"cash_box, currency, nullif(?2, '') "
	"FROM cabinet_status LEFT JOIN cabinets c ON id = (SELECT id FROM " CURRENT_CABINET ")";

/* A play goes with the currency of the event before it, to share a line with its takings. */
static const char plays_query[] =
	"SELECT " COMMON_VALUES
	"r.id, game, initials, score, level, (ticks + 30) / 60, difficulty, "
	"ruleset, season, finished != 0, deleted != 0, season < (SELECT season FROM state), "
	"nullif(coalesce((SELECT currency FROM events WHERE id <= after_event ORDER BY id DESC), "
	"  (SELECT currency FROM events ORDER BY id), (SELECT currency FROM state)), ''), " VENUE
	"FROM plays" WITH_CABINET;

static const char events_query[] =
	"SELECT " COMMON_VALUES "kind, iif(kind = 'bonus', credits, slot), amount, amends, "
	"nullif(currency, ''), "
	"ifnull((SELECT nullif(venue, '') FROM cash_counts WHERE uid = r.uid), " VENUE ") "
	"FROM events" WITH_CABINET;

static const char counts_query[] =
	"SELECT uid, ifnull(counted, -1), venue_percent, venue_share, ifnull(first_counted, -1) "
	"FROM collection_counts";

struct exporter {
	struct db *db;
	FILE *out;
	store_progress *progress; /* NULL for rows that do not count */
	void *context;
	int64_t done, total;
};

/* COPY's text format. No control character goes out bare, in case `out` is a terminal. */
static void write_field(FILE *out, const char *text)
{
	while (*text) {
		int length = text_utf8_length(text);
		bool control = text_is_control(text);

		if (length == 0)
			fputs(TEXT_REPLACEMENT, out);
		else if (*text == '\\')
			fputc('\\', out);
		for (int i = 0; i < length; i++) {
			if (control)
				fprintf(out, "\\%03o", (uint8_t)text[i]);
			else
				fputc_unlocked(text[i], out);
		}
		text += max_int(length, 1);
	}
}

static void write_row(FILE *out, sqlite3_stmt *query)
{
	int count = sqlite3_column_count(query);

	for (int i = 0; i < count; i++) {
		if (sqlite3_column_type(query, i) == SQLITE_NULL)
			fputs("\\N", out);
		else
			write_field(out, db_text(query, i));
		fputc(i + 1 < count ? '\t' : '\n', out);
	}
}

static void write_table(struct exporter *export, const char *table, const char *sql,
                        const struct db_value *values)
{
	sqlite3_stmt *query = db_query(export->db, sql, values);

	fprintf(export->out, "COPY %s FROM stdin;\n", table);
	while (!ferror(export->out) && db_step(export->db, query)) {
		write_row(export->out, query);
		if (export->progress)
			export->progress(export->context, ++export->done, export->total);
	}
	fputs("\\.\n", export->out);
	sqlite3_finalize(query);
}

static void write_script(FILE *out, const char *name)
{
	fputs((const char *)embedded_find(name)->bytes, out);
}

/* The gravest thing that its owner should hear of, or "". */
static const char *find_warning(const char *path, bool clock_synced)
{
	enum fault warning = FAULT_NONE;

	if (!lock_file_find_cabinet(path, &warning))
		return "NOT RUNNING";
	if (warning != FAULT_NONE)
		return fault_texts[warning].headline;
	if (path_newest(path, SUFFIX_DAMAGED, INT_MAX) > 0)
		return "A DAMAGED DATABASE WAS SET ASIDE";
	return clock_synced ? "" : "CLOCK NOT SYNCHRONISED";
}

bool store_export_postgres(struct store_reader *reader, FILE *out, store_progress *progress,
                           void *context, struct error *error)
{
	static const char *const merge[] = {
		"postgres/tables.sql",      "postgres/row_security.sql", "postgres/views.sql",
		"postgres/rights.sql",      "postgres/ledger.sql",       "postgres/cabinets.sql",
		"postgres/corrections.sql",
	};
	struct exporter export = {.db = reader_db(reader), .out = out, .context = context};
	const char *venue = reader->terms.venue;
	bool clock_synced = timestamp_now().clock_synced;
	char serial[SERIAL_SIZE];

	record_cabinet_serial("", serial);
	write_script(out, "postgres/begin.sql");
	write_table(&export, "sent_cabinet", cabinet_query,
	            DB_VALUES(DB_TEXT(serial), DB_TEXT(venue), DB_INT(clock_synced),
	                      DB_TEXT(find_warning(export.db->path, clock_synced))));
	write_table(&export, "sent_cash_counts", counts_query, NULL);

	export.progress = progress;
	export.total = db_number(
		export.db, "SELECT (SELECT count(*) FROM plays) + (SELECT count(*) FROM events)",
		NULL);
	write_table(&export, "sent_plays", plays_query, DB_VALUES(DB_TEXT(serial), DB_TEXT(venue)));
	write_table(&export, "sent_events", events_query,
	            DB_VALUES(DB_TEXT(serial), DB_TEXT(venue)));

	/* A pipeline's status is psql's, so psql must fail too. */
	if (!reader_get_error(reader, error)) {
		fputs("DO $$ BEGIN RAISE 'the cabinet could not read its database'; END $$;\n",
		      out);
		return false;
	}
	for (int i = 0; i < ARRAY_LEN(merge) && !ferror(out); i++)
		write_script(out, merge[i]);
	return (fflush(out) == 0 && !ferror(out)) ||
	       error_set(error, "cannot write the export: %s", strerror(errno));
}
