#include "stored_plays.h"

#include "coinop/base/hash.h"
#include "coinop/base/text.h"
#include "reader_private.h"
#include "store/records/timestamp.h"

#define PAST_CHAMPIONS "season_champions WHERE season < (SELECT season FROM state)"
#define DAILY_TOP_TENS "daily_scores WHERE rank <= 10"

static const char play_by_id[] =
	"SELECT game, initials, score, level, ticks, difficulty, ruleset, finished, season, "
	"  (SELECT bytes FROM recordings WHERE play = id), "
	"  (SELECT bytes FROM masks WHERE ruleset = plays.ruleset), " SQL_CHALLENGE_DAY
	" FROM plays WHERE id = ?1";

/* Rounding 1230.5 to 1230 would let a changed score pass for the one that was played. */
static int64_t whole_number(sqlite3_stmt *query, int column, int64_t most)
{
	if (sqlite3_column_type(query, column) != SQLITE_INTEGER)
		return -1;

	int64_t number = sqlite3_column_int64(query, column);
	return number >= -most && number <= most ? number : -1;
}

static bool read_play(struct store_reader *reader, int64_t id, struct stored_play *stored)
{
	struct db *db = reader_db(reader);
	struct play_result *play = &stored->play;
	sqlite3_stmt *query = reader_hold(reader, db_query(db, play_by_id, DB_VALUES(DB_INT(id))));

	if (!db_step(db, query))
		return false;

	*stored = (struct stored_play){.id = id, .season = sqlite3_column_int(query, 8)};
	text_copy(play->game, sizeof(play->game), db_text(query, 0));
	text_copy(play->initials, sizeof(play->initials), db_text(query, 1));
	play->score = whole_number(query, 2, INT64_MAX);
	play->level = (int)whole_number(query, 3, INT_MAX);
	play->ticks = whole_number(query, 4, INT64_MAX);
	text_copy(play->difficulty, sizeof(play->difficulty), db_text(query, 5));
	text_copy(play->ruleset, sizeof(play->ruleset), db_text(query, 6));
	play->finished = sqlite3_column_int(query, 7);
	play->recording = sqlite3_column_blob(query, 9);
	play->recording_size = (size_t)sqlite3_column_bytes(query, 9);
	play->masks = sqlite3_column_blob(query, 10);
	play->masks_size = (size_t)sqlite3_column_bytes(query, 10);
	play->challenge = sqlite3_column_int(query, 11);
	return true;
}

static int64_t hash_of(const void *recording, size_t size, int64_t score)
{
	uint64_t hash = HASH_START;

	hash_int(&hash, score);
	hash_bytes(&hash, recording, size);
	return (int64_t)hash;
}

static void hash_recordings(struct db *db)
{
	db_run(db,
	       "CREATE TEMP TABLE IF NOT EXISTS hashes (hash, play, PRIMARY KEY (hash, play)) "
	       "WITHOUT ROWID",
	       NULL);

	sqlite3_stmt *add = db_query(db, "REPLACE INTO temp.hashes VALUES (?1, ?2)", NULL);
	DB_FOR_EACH (each, db,
	             "SELECT bytes, score, id FROM recordings CROSS JOIN plays ON id = play",
	             NULL) {
		const void *bytes = sqlite3_column_blob(each, 0);
		int64_t hash = hash_of(bytes, (size_t)sqlite3_column_bytes(each, 0),
		                       sqlite3_column_int64(each, 1));

		db_run_again(db, add,
		             DB_VALUES(DB_INT(hash), DB_INT(sqlite3_column_int64(each, 2))));
	}
	sqlite3_finalize(add);
}

static int64_t find_duplicate(struct store_reader *reader, const struct stored_play *stored)
{
	const struct play_result *play = &stored->play;

	return db_number(
		reader_db(reader),
		"SELECT play FROM temp.hashes CROSS JOIN recordings USING (play) "
		"WHERE hash = ?1 AND play < ?2 AND bytes = ?3 ORDER BY hashes.play",
		DB_VALUES(DB_INT(hash_of(play->recording, play->recording_size, play->score)),
	                  DB_INT(stored->id), DB_BLOB(play->recording, play->recording_size)));
}

/* The query gives each play's id and rank, and whether that is in a day's challenge. */
static void visit_plays(struct store_reader *reader, store_play_visitor *visit, void *context,
                        const char *sql, const struct db_value *values,
                        const char *tournament_rules)
{
	struct db *db = reader_db(reader);
	sqlite3_stmt *query = db_query(db, sql, values);
	struct stored_play stored;

	while (db_step(db, query) && read_play(reader, sqlite3_column_int64(query, 0), &stored)) {
		stored.rank = sqlite3_column_int(query, 1);
		stored.is_daily_rank = sqlite3_column_int(query, 2);
		stored.duplicate_of = find_duplicate(reader, &stored);
		stored.tournament_rules = tournament_rules;
		visit(context, &stored);
	}
	sqlite3_finalize(query);
}

bool store_count_ranked_plays(struct store_reader *reader, int64_t *count, struct error *error)
{
	*count = db_number(reader_db(reader),
	                   "SELECT (SELECT count(*) FROM high_scores) + "
	                   "  (SELECT count(*) FROM " PAST_CHAMPIONS ") + "
	                   "  (SELECT count(*) FROM " DAILY_TOP_TENS ") + "
	                   "  (SELECT total((SELECT count(DISTINCT upper(initials)) FROM plays "
	                   "    WHERE tournament = t.id AND initials != '' AND NOT deleted)) "
	                   "  FROM tournaments t)",
	                   NULL);
	return reader_get_error(reader, error);
}

bool store_each_ranked_play(struct store_reader *reader, store_play_visitor *visit, void *context,
                            struct error *error)
{
	struct db *db = reader_db(reader);

	hash_recordings(db);
	visit_plays(reader, visit, context,
	            "SELECT id, rank, false FROM high_scores ORDER BY game, rank", NULL, NULL);
	visit_plays(reader, visit, context,
	            "SELECT id, 0, false FROM " PAST_CHAMPIONS " ORDER BY game, season", NULL,
	            NULL);
	visit_plays(reader, visit, context,
	            "SELECT id, rank, true FROM " DAILY_TOP_TENS " ORDER BY challenge, game, rank",
	            NULL, NULL);

	DB_FOR_EACH (tournaments, db, "SELECT id, rules FROM tournaments ORDER BY id", NULL)
		visit_plays(
			reader, visit, context,
			"SELECT id, rank, false FROM tournament_standings WHERE tournament_id = ?1 "
			"ORDER BY rank",
			DB_VALUES(DB_INT(sqlite3_column_int64(tournaments, 0))),
			db_text(tournaments, 1));
	return reader_get_error(reader, error);
}

bool store_find_play(struct store_reader *reader, int64_t id, struct stored_play *stored,
                     struct error *error)
{
	if (!read_play(reader, id, stored) && !reader->db.fault)
		return error_set(error, "%s: entry %lld does not exist; %s", reader->db.path,
		                 (long long)id, fault_texts[FAULT_NO_ENTRY].remedy);
	return reader_get_error(reader, error);
}
