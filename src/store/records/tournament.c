#include "tournament.h"

#include "coinop/base/text.h"

struct tournament tournament_read(struct db *db)
{
	struct tournament tournament = {0};

	DB_FOR_EACH (query, db,
	             "SELECT id, name, game, rules, unixepoch(ends_at), stopped, unixepoch(at) "
	             "FROM tournaments WHERE id = " LATEST_TOURNAMENT,
	             NULL) {
		tournament.id = sqlite3_column_int64(query, 0);
		text_copy(tournament.name, sizeof(tournament.name), db_text(query, 1));
		text_copy(tournament.game, sizeof(tournament.game), db_text(query, 2));
		text_copy(tournament.rules, sizeof(tournament.rules), db_text(query, 3));
		tournament.end_seconds = sqlite3_column_int64(query, 4);
		tournament.stopped = sqlite3_column_int(query, 5);
		tournament.start_seconds = sqlite3_column_int64(query, 6);
	}
	return tournament;
}

bool tournament_end_if_due(struct db *db, const char *now)
{
	return db_run(db,
	              "UPDATE tournaments SET stopped = 1 "
	              "WHERE id = " LATEST_TOURNAMENT " AND NOT stopped AND ends_at <= ?1",
	              DB_VALUES(DB_TEXT(now)));
}
