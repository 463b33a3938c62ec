#include "board.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api.h"
#include "base/embedded.h"
#include "base/words.h"
#include "http.h"
#include "os/clock.h"
#include "os/log.h"
#include "web/web.h"

#define WAIT_MS 250
#define TABLES_FRESH_NS (500 * NS_PER_MS)
#define CABINET_FRESH_NS (600 * NS_PER_SECOND) /* a theme's files may change unannounced */
#define MOST_THEME_BYTES (2 << 20)
#define MOST_BYTES_HELD ((size_t)4 << 20)

#define HTML "text/html; charset=utf-8"
#define JSON "application/json"

static const struct {
	const char *suffix, *type;
} file_types[] = {
	{".html", HTML},
	{".css", "text/css; charset=utf-8"},
	{".js", "text/javascript; charset=utf-8"},
	{".woff2", "font/woff2"},
	{".png", "image/png"},
};

struct cached_answer {
	struct http_answer answer;
	int64_t stale_ns;
};

struct board {
	struct http *http;
	char address[HTTP_ADDRESS_SIZE], id[40];
	const char *db_path, *theme;
	const struct settings *settings;
	struct complaint complaint;

	struct cached_answer scores, top_tens, whole_board, cabinet;
	uint64_t cabinet_settings_hash;
	struct http_answer latest; /* of those that are made for one request */
};

static struct http_answer text_answer(unsigned status, const char *type, const char *text)
{
	return http_answer_create(status, type, text, strlen(text));
}

static struct http_answer not_found(const char *text)
{
	return text_answer(404, "text/plain; charset=utf-8", TEXT_OF("%s\n", text));
}

static struct http_answer unavailable(const char *text)
{
	return text_answer(503, JSON, TEXT_OF("{\"error\": \"%s\"}\n", text));
}

static struct http_answer once(struct board *board, struct http_answer answer)
{
	http_answer_destroy(board->latest);
	return board->latest = answer;
}

/* The database is opened each time, since a restore or a recovery puts another in its place. */
static struct http_answer run_query(struct board *board, api_writer *write, int64_t id,
                                    const char *type)
{
	struct error error = {"out of memory"};
	char *bytes = NULL;
	size_t size = 0;
	struct api_request request = {board->settings, NULL, board->id, id,
	                              open_memstream(&bytes, &size)};
	bool does_without = write != api_write_scores && write != api_write_board &&
	                    !path_exists(board->db_path) && errno == ENOENT;
	struct http_answer answer;

	if (request.out && !does_without)
		request.reader = store_reader_open(board->db_path, &error);

	bool written = request.out && (request.reader || does_without) && write(&request, &error);
	store_reader_close(request.reader);
	if (request.out && fclose(request.out) == 0 && written) {
		board->complaint = (struct complaint){0};
		answer = size > 0 ? http_answer_create(200, type, bytes, size)
		                  : not_found("There is no such score, or it has no recording.");
	} else {
		log_once(&board->complaint, "%s", error.text);
		answer = unavailable("The scores cannot be read now.");
	}
	free(bytes);
	return answer;
}

static struct http_answer answer_tables(struct board *board, struct cached_answer *cache,
                                        api_writer *write)
{
	if (clock_now_ns() >= cache->stale_ns) {
		http_answer_destroy(cache->answer);
		cache->answer = run_query(board, write, 0, JSON);
		cache->stale_ns = clock_now_ns() + TABLES_FRESH_NS;
	}
	return cache->answer;
}

/* One page serves for playing and for watching, and tells which by its address. */
static struct http_answer answer_cabinet(struct board *board)
{
	struct cached_answer *cache = &board->cabinet;
	uint64_t hash = web_settings_hash(board->settings);

	if (clock_now_ns() < cache->stale_ns && hash == board->cabinet_settings_hash)
		return cache->answer;
	http_answer_destroy(cache->answer);

	struct theme theme = {.folder = board->theme, .forgiving = true};
	struct web_contents contents = {board->settings, &theme, MOST_THEME_BYTES};
	struct error error;
	size_t size;
	char *page = web_make_page(&contents, &size, &error);

	cache->answer = page ? http_answer_create(200, HTML, page, size)
	                     : text_answer(501, "text/plain", TEXT_OF("%s\n", error.text));
	http_answer_allow_inline(cache->answer);
	cache->stale_ns = clock_now_ns() + CABINET_FRESH_NS;
	board->cabinet_settings_hash = hash;
	free(page);
	return cache->answer;
}

static struct http_answer answer_watch(struct board *board, int64_t id)
{
	struct http_answer recording =
		once(board, run_query(board, api_write_watchable_recording, id, ""));

	return recording.status == 200 ? answer_cabinet(board) : recording;
}

/* A script that has no logo has "" for its name. */
static bool is_picture(const char *name)
{
	for (int i = 0; *name && i < games_all()->count; i++) {
		if (strcmp(name, games_all()->all[i]->sprites[GAME_SPRITE_LOGO].file) == 0)
			return true;
	}
	return strcmp(name, "cabinet/trophy.png") == 0;
}

static struct http_answer answer_file(const char *name)
{
	const struct embedded_file *file = embedded_find(
		is_picture(name) ? name : TEXT_OF("board/%s", *name ? name : "index.html"));

	for (int i = 0; file && i < ARRAY_LEN(file_types); i++) {
		if (strcmp(strrchr(file->name, '.'), file_types[i].suffix) == 0)
			return http_answer_create(200, file_types[i].type, file->bytes, file->size);
	}
	return not_found("There is no such page.");
}

static bool has_id(const char *path, const char *prefix, int64_t *id)
{
	return strncmp(path, prefix, strlen(prefix)) == 0 &&
	       text_to_int(path + strlen(prefix), 1, INT64_MAX, id);
}

static struct http_answer route(void *context, const char *path)
{
	struct board *board = context;
	size_t cached = board->cabinet.answer.size + board->whole_board.answer.size;
	int64_t id;

	if (strcmp(path, "/api/scores") == 0)
		return answer_tables(board, &board->scores, api_write_scores);
	if (strcmp(path, "/api/board") == 0)
		return strcmp(http_argument(board->http, "ranks"), "all") == 0
		               ? answer_tables(board, &board->whole_board, api_write_whole_board)
		               : answer_tables(board, &board->top_tens, api_write_board);
	if (strcmp(path, "/play") == 0 && board->settings->board.play)
		return answer_cabinet(board);
	if (has_id(path, "/watch/", &id))
		return answer_watch(board, id);

	/* Each of the rest takes memory of its own, for as long as its client is slow. */
	if (http_bytes_held() > cached + MOST_BYTES_HELD &&
	    strncmp(path, "/api/", strlen("/api/")) == 0)
		return once(board, unavailable("Too many are watching. Try again in a moment."));
	if (has_id(path, "/api/plays/", &id))
		return once(board, run_query(board, api_write_play, id, JSON));
	if (has_id(path, "/api/recordings/", &id))
		return once(board,
		            run_query(board, api_write_recording, id, "application/octet-stream"));
	return once(board, answer_file(path + (*path == '/')));
}

struct board *board_create(const char *address, const char *db_path, struct error *error)
{
	struct board *board = error_calloc(sizeof(*board), error);

	if (!board)
		return NULL;
	board->db_path = db_path;
	text_format(board->id, sizeof(board->id), "%" PRIx64 "-%x", clock_now_ns(), getpid());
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
	http_answer_destroy(board->scores.answer);
	http_answer_destroy(board->top_tens.answer);
	http_answer_destroy(board->whole_board.answer);
	http_answer_destroy(board->cabinet.answer);
	http_answer_destroy(board->latest);
	free(board);
}

const char *board_address(const struct board *board)
{
	return board->address;
}

void board_serve(struct board *board, const struct settings *settings, const char *theme)
{
	board->settings = settings;
	board->theme = theme;
	http_serve(board->http, WAIT_MS);
}
