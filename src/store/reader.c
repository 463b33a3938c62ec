#include "reader.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "files.h"
#include "open.h"

/* What the view `s` claims of a play, and the means to prove it. */
#define SELECT_PLAYS(rank, rules, view)                                                            \
	"SELECT s.id, s.game, s.initials, s.score, s.level, p.ticks, s.difficulty, s.ruleset, "    \
	"  p.finished, r.bytes, " rank ", m.bytes, p.season, "                                     \
	"  (SELECT min(play) FROM recordings CROSS JOIN plays ON id = play "                       \
	"    WHERE play < s.id AND score = p.score AND bytes = r.bytes), " rules " "               \
	"FROM " view " s LEFT JOIN plays p USING (id) LEFT JOIN recordings r ON r.play = s.id "    \
	"  LEFT JOIN masks m ON m.ruleset = s.ruleset "

#define STANDINGS                                                                                  \
	"(SELECT rank, rules, tournament_id, w.id, w.game, w.initials, w.score, level, "           \
	"  difficulty, ruleset FROM tournament_standings w JOIN plays USING (id) "                 \
	"  JOIN tournaments t ON t.id = tournament_id)"

#define PAST_CHAMPIONS "(SELECT * FROM season_champions WHERE season < (SELECT season FROM state))"

static bool begin_reading(struct store_reader *reader, const char *path, struct error *error)
{
	struct db *db = &reader->db;

	db_init(db, path);
	if (access(db->path, F_OK) != 0 && errno == ENOENT)
		return error_set(error,
		                 "%s: there is no such database; play a game first, or name one "
		                 "with --db",
		                 path);
	reader->when_opened = files_status(db->path);
	open_for_reading(db);
	open_as_current(db);
	db_run(db, "BEGIN", NULL);
	db_number(db, "SELECT season FROM state", NULL);
	return db_get_error(db, error);
}

struct store_reader *store_reader_open(const char *path, struct error *error)
{
	struct store_reader *reader = calloc(1, sizeof(*reader));

	if (!reader)
		error_format(error, "%s: out of memory", path);
	else if (begin_reading(reader, path, error))
		return reader;
	store_reader_close(reader);
	return NULL;
}

void store_reader_close(struct store_reader *reader)
{
	if (!reader)
		return;
	sqlite3_finalize(reader->found);
	db_close(&reader->db);
	free(reader);
}

bool reader_get_error(struct store_reader *reader, struct error *error)
{
	struct stat now = files_status(reader->db.path);

	if (reader->db.is_unlocked && !files_unchanged(&now, &reader->when_opened))
		return error_set(error, "%s: changed while it was being read; try again",
		                 reader->db.path);
	return db_get_error(&reader->db, error);
}

/* Rounding 1230.5 to 1230 would let a changed score pass for the one that was played. */
static int64_t whole_number(sqlite3_stmt *query, int column, int64_t most)
{
	if (sqlite3_column_type(query, column) != SQLITE_INTEGER)
		return -1;

	int64_t number = sqlite3_column_int64(query, column);
	return number >= -most && number <= most ? number : -1;
}

static struct stored_play read_play(sqlite3_stmt *query)
{
	struct stored_play stored = {.id = sqlite3_column_int64(query, 0),
	                             .rank = sqlite3_column_int(query, 10)};
	struct play_result *play = &stored.play;

	text_copy(play->game, sizeof(play->game), db_text(query, 1));
	text_copy(play->initials, sizeof(play->initials), db_text(query, 2));
	play->score = whole_number(query, 3, INT64_MAX);
	play->level = (int)whole_number(query, 4, INT_MAX);
	play->ticks = whole_number(query, 5, INT64_MAX);
	text_copy(play->difficulty, sizeof(play->difficulty), db_text(query, 6));
	text_copy(play->ruleset, sizeof(play->ruleset), db_text(query, 7));
	play->finished = sqlite3_column_int(query, 8);
	play->recording = sqlite3_column_blob(query, 9);
	play->recording_size = (size_t)sqlite3_column_bytes(query, 9);
	play->masks = sqlite3_column_blob(query, 11);
	play->masks_size = (size_t)sqlite3_column_bytes(query, 11);
	stored.season = sqlite3_column_int(query, 12);
	stored.duplicate_of = sqlite3_column_int64(query, 13);
	stored.tournament_rules = (const char *)sqlite3_column_text(query, 14);
	return stored;
}

bool store_count_high_scores(struct store_reader *reader, int64_t *count, struct error *error)
{
	*count = db_number(&reader->db, "SELECT count(*) FROM high_scores", NULL);
	return reader_get_error(reader, error);
}

bool store_count_past_champions(struct store_reader *reader, int64_t *count, struct error *error)
{
	*count = db_number(&reader->db, "SELECT count(*) FROM " PAST_CHAMPIONS, NULL);
	return reader_get_error(reader, error);
}

static bool each_play(struct store_reader *reader, const char *sql, store_play_visitor *visit,
                      void *context, struct error *error)
{
	struct db *db = &reader->db;
	sqlite3_stmt *query = db_query(db, sql, NULL);

	while (db_step(db, query)) {
		struct stored_play stored = read_play(query);

		visit(context, &stored);
	}
	sqlite3_finalize(query);
	return reader_get_error(reader, error);
}

bool store_each_high_score(struct store_reader *reader, store_play_visitor *visit, void *context,
                           struct error *error)
{
	return each_play(reader,
	                 SELECT_PLAYS("s.rank", "NULL", "high_scores") "ORDER BY s.game, s.rank",
	                 visit, context, error);
}

bool store_each_past_champion(struct store_reader *reader, store_play_visitor *visit, void *context,
                              struct error *error)
{
	return each_play(reader,
	                 SELECT_PLAYS("0", "NULL", PAST_CHAMPIONS) "ORDER BY s.game, s.season",
	                 visit, context, error);
}

bool store_count_standings(struct store_reader *reader, int64_t *count, struct error *error)
{
	*count = db_number(&reader->db, "SELECT count(*) FROM tournament_standings", NULL);
	return reader_get_error(reader, error);
}

bool store_each_standing(struct store_reader *reader, store_play_visitor *visit, void *context,
                         struct error *error)
{
	return each_play(
		reader,
		SELECT_PLAYS("s.rank", "s.rules", STANDINGS) "ORDER BY s.tournament_id, s.rank",
		visit, context, error);
}

bool store_find_play(struct store_reader *reader, int64_t id, struct stored_play *stored,
                     struct error *error)
{
	struct db *db = &reader->db;

	sqlite3_finalize(reader->found);
	reader->found = db_query(db, SELECT_PLAYS("0", "NULL", "play_history") "WHERE s.id = ?1",
	                         DB_VALUES(DB_INT(id)));
	if (db_step(db, reader->found))
		*stored = read_play(reader->found);
	else if (!db->fault)
		return error_set(error, "%s: entry %lld does not exist; %s", db->path,
		                 (long long)id, fault_remedy(FAULT_NO_ENTRY));
	return reader_get_error(reader, error);
}
