#include "reader_private.h"

#include <errno.h>
#include <stdlib.h>

#include "os/path.h"
#include "store/database/open.h"
#include "store/records/tournament.h"

static bool begin_reading(struct store_reader *reader, const char *path, struct error *error)
{
	struct db *db = &reader->db;

	*db = db_at(path);
	if (!path_exists(db->path) && errno == ENOENT)
		return error_set(error,
		                 "%s: there is no such database; play a game first, or name one "
		                 "with --db",
		                 path);
	reader->when_opened = path_stat(db->path);
	open_for_reading(db);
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

void store_reader_set_terms(struct store_reader *reader, const struct store_terms *terms)
{
	reader->terms = *terms;
}

struct db *reader_db(struct store_reader *reader)
{
	if (!reader->is_current)
		open_as_current(&reader->db, &reader->terms);
	reader->is_current = true;
	return &reader->db;
}

sqlite3_stmt *reader_hold(struct store_reader *reader, sqlite3_stmt *query)
{
	sqlite3_finalize(reader->held);
	reader->held = query;
	return query;
}

void store_reader_close(struct store_reader *reader)
{
	if (!reader)
		return;
	sqlite3_finalize(reader->held);
	db_close(&reader->db);
	free(reader);
}

bool reader_get_error(struct store_reader *reader, struct error *error)
{
	struct stat now = path_stat(reader->db.path);

	if (reader->db.is_unlocked && !stat_is_unchanged(&now, &reader->when_opened))
		return error_set(error, "%s: changed while it was being read; try again",
		                 reader->db.path);
	return db_get_error(&reader->db, error);
}

bool store_latest_tournament(struct store_reader *reader, struct tournament *tournament,
                             struct error *error)
{
	*tournament = tournament_read(reader_db(reader));
	return reader_get_error(reader, error);
}
