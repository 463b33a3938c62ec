#include "merge.h"

#include "coinop/base/text.h"
#include "store/records/posting.h"
#include "store/records/record.h"

/* "Kept 3 coins and 1 collection that the backup lacks." */
static void summarize(struct db *db, char *summary, size_t size)
{
	sqlite3_stmt *rows = db_query(db, "SELECT * FROM outcome WHERE count1 OR count2", NULL);

	while (db_step(db, rows)) {
		const char *joint = "";

		text_append(summary, size, "%s%s", *summary ? " " : "", db_text(rows, 0));
		for (int column = 1; column <= 3; column += 2) {
			long long count = sqlite3_column_int64(rows, column);

			if (count == 0)
				continue;
			text_append(summary, size, "%s %lld %s%s", joint, count,
			            db_text(rows, column + 1), count == 1 ? "" : "s");
			joint = " and";
		}
		text_append(summary, size, " %s.", db_text(rows, 5));
	}
	sqlite3_finalize(rows);
}

bool merge_books(struct db *draft, const char *old_path, char *summary, size_t size)
{
	char serial[SERIAL_SIZE];

	record_cabinet_serial("", serial);
	db_run(draft, "CREATE TEMP TABLE machine AS SELECT ?1 AS serial",
	       DB_VALUES(DB_TEXT(serial)));
	db_run(draft, "UPDATE cabinets SET is_restored = serial NOT IN machine, own_coins = 0",
	       NULL);
	if (!old_path)
		return !draft->fault;

	db_run(draft, "ATTACH ?1 AS old", DB_VALUES(DB_TEXT(old_path)));
	db_run(draft, "BEGIN", NULL);
	db_run_script(draft, "sqlite/merge-1-compare.sql");
	db_run_script(draft, "sqlite/merge-2-copy.sql");
	summarize(draft, summary, size);
	posting_recount(draft);
	db_finish(draft);
	return db_run(draft, "DETACH old", NULL);
}
