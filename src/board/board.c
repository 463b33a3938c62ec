#include "board.h"

#include <stdlib.h>
#include <string.h>

#include "api.h"
#include "base/embedded.h"
#include "http.h"
#include "os/clock.h"
#include "os/log.h"

#define WAIT_MS 250
#define FRESH_NS (500 * NS_PER_MS)
#define JSON "application/json"

static const struct {
	const char *path, *asset, *type;
} page_files[] = {
	{"", "board/index.html", "text/html; charset=utf-8"},
	{"board.css", "board/board.css", "text/css; charset=utf-8"},
	{"board.js", "board/board.js", "text/javascript; charset=utf-8"},
	{"cabinet.woff2", "board/cabinet.woff2", "font/woff2"},
	{"cabinet/trophy.png", "cabinet/trophy.png", "image/png"},
};

static const struct {
	const char *path;
	api_writer *write;
} queries[] = {
	{"/api/scores", api_write_scores},
	{"/api/board", api_write_board},
};

struct file {
	const char *path; /* less its first slash */
	struct http_answer answer;
};

struct cached_answer {
	struct http_answer answer;
	int64_t stale_ns;
};

struct board {
	struct http *http;
	char address[HTTP_ADDRESS_SIZE];
	const char *db_path;
	const struct settings *settings;
	struct complaint complaint;

	int file_count;
	struct file files[ARRAY_LEN(page_files) + GAMES_MAX];
	struct http_answer not_found;
	struct cached_answer results[ARRAY_LEN(queries)];
};

static struct http_answer text_answer(unsigned status, const char *type, const char *text)
{
	return http_answer_create(status, type, text, strlen(text));
}

/* A game that was not built in may have a logo that is not, either. */
static void add_file(struct board *board, const char *path, const char *asset, const char *type)
{
	const struct embedded_file *file = embedded_find(asset);

	if (file)
		board->files[board->file_count++] =
			(struct file){path, http_answer_create(200, type, file->bytes, file->size)};
}

/* The database is opened each time, since a restore or a recovery puts another in its place. */
static struct http_answer run_query(struct board *board, api_writer *write)
{
	struct error error = {"out of memory"};
	char *text = NULL;
	size_t size = 0;
	FILE *out = open_memstream(&text, &size);
	struct store_reader *reader = out ? store_reader_open(board->db_path, &error) : NULL;
	bool written = reader && write(reader, board->settings, out, &error);
	struct http_answer answer;

	store_reader_close(reader);
	if (out && fclose(out) == 0 && written) {
		board->complaint = (struct complaint){0};
		answer = http_answer_create(200, JSON, text, size);
	} else {
		log_once(&board->complaint, "%s", error.text);
		answer =
			text_answer(503, JSON, "{\"error\": \"The scores cannot be read now.\"}\n");
	}
	free(text);
	return answer;
}

static struct http_answer answer_query(struct board *board, int index)
{
	struct cached_answer *result = &board->results[index];

	if (clock_now_ns() >= result->stale_ns) {
		http_answer_destroy(result->answer);
		result->answer = run_query(board, queries[index].write);
		result->stale_ns = clock_now_ns() + FRESH_NS;
	}
	return result->answer;
}

static struct http_answer route(void *context, const char *path)
{
	struct board *board = context;

	for (int i = 0; i < ARRAY_LEN(queries); i++) {
		if (strcmp(path, queries[i].path) == 0)
			return answer_query(board, i);
	}
	for (int i = 0; *path == '/' && i < board->file_count; i++) {
		if (strcmp(path + 1, board->files[i].path) == 0)
			return board->files[i].answer;
	}
	return board->not_found;
}

struct board *board_create(const char *address, const char *db_path, struct error *error)
{
	struct board *board = error_calloc(sizeof(*board), error);

	if (!board)
		return NULL;
	board->db_path = db_path;
	board->not_found = text_answer(404, "text/plain", "There is no such page.\n");
	for (int i = 0; i < ARRAY_LEN(page_files); i++)
		add_file(board, page_files[i].path, page_files[i].asset, page_files[i].type);
	for (int i = 0; i < games_all()->count; i++) {
		const char *logo = games_all()->all[i]->sprites[GAME_SPRITE_LOGO].file;

		add_file(board, logo, logo, "image/png");
	}

	board->http = http_create(address, board->address, route, board, error);
	if (board->http)
		return board;
	board_destroy(board);
	return NULL;
}

void board_destroy(struct board *board)
{
	if (!board)
		return;
	http_destroy(board->http);
	http_answer_destroy(board->not_found);
	for (int i = 0; i < board->file_count; i++)
		http_answer_destroy(board->files[i].answer);
	for (int i = 0; i < ARRAY_LEN(queries); i++)
		http_answer_destroy(board->results[i].answer);
	free(board);
}

const char *board_address(const struct board *board)
{
	return board->address;
}

void board_serve(struct board *board, const struct settings *settings)
{
	board->settings = settings;
	http_serve(board->http, WAIT_MS);
}
