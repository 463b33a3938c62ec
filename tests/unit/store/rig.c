#include "rig.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "coinop/base/hash.h"
#include "coinop/base/text.h"
#include "os/file.h"

#define PAUSE_US 2000
#define MOST_ROUNDS 30000
#define FILE_LIMIT ((size_t)16 << 20)
#define ANSWER_SIZE 256

static struct store *store;
static uint64_t last_serial;

const char *rig_path(void)
{
	return scratch_path(RIG_DATABASE);
}

const char *rig_sibling(const char *suffix)
{
	char name[64];

	text_format(name, sizeof(name), RIG_DATABASE "%s", suffix);
	return scratch_path(name);
}

struct store_options rig_options(void)
{
	static const char *const games[] = {"invaders", "drift", NULL};

	return (struct store_options){rig_path(), "Lobby", games, "BUM, poo  FU",
	                              .day_starts_minute = 4 * 60};
}

void rig_open(void)
{
	struct store_options options = rig_options();
	struct error error;

	last_serial = 0;
	store = store_open(&options, &error);
	if (!store)
		fail_msg("%s", error.text);
}

bool rig_try_close(struct error *error)
{
	bool saved = store_close(store, error);

	store = NULL;
	return saved;
}

void rig_close(void)
{
	struct error error;

	if (!rig_try_close(&error))
		fail_msg("%s", error.text);
}

int rig_teardown(void **fixture)
{
	struct error ignored;

	rig_try_close(&ignored);
	return scratch_teardown(fixture);
}

const struct ledger_view *rig_view(void)
{
	return store_view(store);
}

uint64_t rig_submit(struct ledger_entry entry)
{
	entry.serial = ++last_serial;
	store_submit(store, &entry);
	return last_serial;
}

uint64_t rig_money(enum ledger_entry_kind kind, int slot, int64_t amount)
{
	return rig_submit((struct ledger_entry){.kind = kind, .slot = slot, .amount = amount});
}

struct play_result rig_result(const int64_t *score)
{
	return (struct play_result){
		.game = "invaders",
		.difficulty = "normal",
		.ruleset = "r1",
		.score = *score,
		.level = 2,
		.ticks = 3600,
		.finished = true,
		.recording = (const uint8_t *)score,
		.recording_size = sizeof(*score),
	};
}

uint64_t rig_play(int64_t score)
{
	return rig_submit((struct ledger_entry){.kind = LEDGER_PLAY, .play = rig_result(&score)});
}

uint64_t rig_initials(uint64_t play_serial, const char *initials)
{
	struct ledger_entry entry = {.kind = LEDGER_INITIALS, .play_serial = play_serial};

	text_copy(entry.play.initials, sizeof(entry.play.initials), initials);
	return rig_submit(entry);
}

void rig_wait(int *rounds)
{
	if (++*rounds > MOST_ROUNDS)
		fail_msg("waited in vain; the trouble is \"%s\"", store ? rig_view()->trouble : "");
	usleep(PAUSE_US);
}

const struct ledger_view *rig_loaded(void)
{
	for (int rounds = 0; !rig_view()->loaded;)
		rig_wait(&rounds);
	return rig_view();
}

bool rig_is_troubled(void)
{
	const char *trouble = rig_view()->trouble;

	return trouble[0] && !strstr(trouble, "RESTART");
}

const struct ledger_view *rig_saved(void)
{
	for (int rounds = 0; rig_loaded()->durable_serial < last_serial || rig_is_troubled();)
		rig_wait(&rounds);
	return rig_view();
}

const struct ledger_view *rig_trouble(const char *trouble)
{
	for (int rounds = 0; strcmp(rig_view()->trouble, trouble) != 0;)
		rig_wait(&rounds);
	return rig_view();
}

void rig_wait_for_file(const char *path)
{
	for (int rounds = 0; access(path, F_OK) != 0;)
		rig_wait(&rounds);
}

static int keep_first_value(void *answer, int count, char **values, char **names)
{
	(void)count, (void)names;
	text_copy(answer, ANSWER_SIZE, values[0] ? values[0] : "NULL");
	return 0;
}

static sqlite3 *run_script(const char *path, const char *sql, char answer[ANSWER_SIZE])
{
	int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI;
	sqlite3 *handle;

	answer[0] = '\0';
	assert_int_equal(sqlite3_open_v2(path, &handle, flags, NULL), SQLITE_OK);
	sqlite3_busy_timeout(handle, 10000);
	if (sqlite3_exec(handle, sql, keep_first_value, answer, NULL) != SQLITE_OK)
		fail_msg("%s: %s", sql, sqlite3_errmsg(handle));
	return handle;
}

sqlite3 *sql_hold(const char *path, const char *sql)
{
	char answer[ANSWER_SIZE];

	return run_script(path, sql, answer);
}

const char *sql_text(const char *path, const char *sql)
{
	static char answer[ANSWER_SIZE];

	sqlite3_close(run_script(path, sql, answer));
	return answer;
}

int64_t sql_number(const char *path, const char *sql)
{
	return strtoll(sql_text(path, sql), NULL, 10);
}

static void *read_whole(const char *path, size_t *size)
{
	struct error error;
	void *bytes = file_read(path, FILE_LIMIT, size, &error);

	if (!bytes)
		fail_msg("%s", error.text);
	return bytes;
}

uint64_t file_fingerprint(const char *path)
{
	uint64_t hash = HASH_START;
	size_t size;
	void *bytes = read_whole(path, &size);

	hash_bytes(&hash, bytes, size);
	free(bytes);
	return hash;
}

void file_copy(const char *from, const char *to)
{
	struct error error;
	size_t size;
	void *bytes = read_whole(from, &size);

	assert_true(file_make_parents(to, &error) && file_write(to, bytes, size, &error));
	free(bytes);
}

void file_scribble(const char *path, int64_t offset)
{
	char junk[PAGE_BYTES];
	int fd = open(path, O_WRONLY);

	memset(junk, 'x', sizeof(junk));
	assert_int_equal(pwrite(fd, junk, sizeof(junk), offset), sizeof(junk));
	close(fd);
}

int64_t sql_offset_of(const char *path, const char *table)
{
	char sql[128];

	text_format(sql, sizeof(sql), "SELECT rootpage FROM sqlite_schema WHERE name = '%s'",
	            table);
	return (sql_number(path, sql) - 1) * PAGE_BYTES;
}
