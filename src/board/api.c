#include "api.h"

#include <ctype.h>
#include <inttypes.h>
#include <time.h>

#include "base/words.h"
#include "coinop/base/hash.h"
#include "os/wall_clock.h"
#include "store/reports/report.h"
#include "store/reports/stored_plays.h"
#include "web/web.h"

#define MOST_RANKS 1000

/* Stands for a set of initials, so that the page can match those that it is not shown. */
static void write_entrant(struct json *json, const char *key, const char *initials)
{
	struct text_value copy = text_value("%s", initials);
	uint64_t hash = HASH_START;

	for (const char *at = text_trim(copy.text); *at; at++)
		hash_int(&hash, toupper((unsigned char)*at));
	json_string(json, key, TEXT_OF("%08" PRIx32, (uint32_t)(hash ^ hash >> 32)));
}

static void write_row(const struct api_request *request, const struct report *report, int row,
                      bool with_entrant, struct json *json)
{
	const char *initials = report_text(report, row, "initials");
	bool is_rude = text_is_listed(initials, request->settings->rude_initials);

	json_begin(json, NULL, JSON_OBJECT);
	for (int column = 0; column < report->column_count; column++) {
		if (is_rude && report_cell(report, row, column)->text == initials)
			json_string(json, "initials", "***");
		else
			report_write_cell(report, row, column, json);
	}
	if (with_entrant)
		write_entrant(json, "entrant", initials);
	json_end(json);
}

struct list {
	const char *name;
	enum report_kind kind;
	int64_t ranks;
};

static bool write_list(const struct api_request *request, struct list list, bool with_entrants,
                       struct json *json, struct error *error)
{
	struct report_filter filter = {.ranks = list.ranks,
	                               .day_starts_minute = request->settings->day_starts_minute};
	struct report report = {0};
	bool read = !request->reader ||
	            store_report(request->reader, list.kind, &filter, &report, error);

	json_begin(json, list.name, JSON_ROWS);
	for (int row = 0; read && row < report.row_count; row++)
		write_row(request, &report, row, with_entrants, json);
	json_end(json);
	report_destroy(&report);
	return read;
}

bool api_write_scores(const struct api_request *request, struct error *error)
{
	return write_list(request, (struct list){NULL, REPORT_HIGH_SCORES, MOST_RANKS}, false,
	                  &(struct json){.out = request->out}, error);
}

static void write_games(const struct settings *settings, int today, struct json *json)
{
	json_begin(json, "games", JSON_ROWS);
	for (int i = 0; i < games_all()->count; i++) {
		const struct game *game = games_all()->all[i];

		json_begin(json, NULL, JSON_OBJECT);
		json_string(json, "name", game->name);
		json_string(json, "family", game_family(game)->name);
		json_string(json, "title", game->title);
		json_string(json, "mode", game->mode ? game->mode : "");
		json_string(json, "level_name", game->level_name);
		json_string(json, "logo", game->sprites[GAME_SPRITE_LOGO].file);
		json_string(json, "twist",
		            game_is_daily(game) ? game_twist(game, (uint64_t)today)->name : NULL);
		json_bool(json, "offered", game_list_find(&settings->rules.games, game) >= 0);
		json_bool(json, "watchable",
		          !game_is_script(game) && web_is_available(ERROR_IGNORED));
		json_end(json);
	}
	json_end(json);
}

static void write_cabinet(const struct api_request *request, struct json *json)
{
	const struct settings *settings = request->settings;
	struct text_value rude = text_value("%s", settings->rude_initials);
	int today = wall_clock_business_day(time(NULL), settings->day_starts_minute);

	json_string(json, "id", request->server_id);
	json_string(json, "cabinet", settings->name);
	json_string(json, "venue", settings->rules.venue_name);
	json_string(json, "message", settings->rules.venue_message);
	json_string(json, "others", settings->board.others);
	json_bool(json, "play", settings->board.play && web_is_available(ERROR_IGNORED));
	json_int(json, "day_end_seconds",
	         wall_clock_day_start(today + 1, settings->day_starts_minute));
	json_begin(json, "hidden", JSON_ARRAY);
	for (char *rest = rude.text, *word; (word = strtok_r(rest, ", \t", &rest));)
		write_entrant(json, NULL, word);
	json_end(json);
	write_games(settings, today, json);
}

/* The one that is running or lately ended, if any. */
static bool write_tournaments(struct store_reader *reader, struct json *json, struct error *error)
{
	struct tournament latest = {0};

	if (reader && !store_latest_tournament(reader, &latest, error))
		return false;
	json_begin(json, "tournaments", JSON_ARRAY);
	if (tournament_is_shown(&latest, time(NULL))) {
		json_begin(json, NULL, JSON_OBJECT);
		json_int(json, "id", latest.id);
		json_string(json, "name", latest.name);
		json_string(json, "game", latest.game);
		json_bool(json, "running", tournament_is_running(&latest, time(NULL)));
		json_int(json, "start_seconds", latest.start_seconds);
		json_int(json, "end_seconds", latest.end_seconds);
		json_end(json);
	}
	json_end(json);
	return true;
}

static bool write_board(const struct api_request *request, bool whole, struct error *error)
{
	int64_t ranks = whole ? MOST_RANKS : LEDGER_TABLE_ROWS;
	const struct list lists[] = {
		{"scores", REPORT_HIGH_SCORES, ranks},
		{"today", REPORT_TODAYS_BEST, whole ? ranks : 1},
		{"standings", REPORT_DATED_STANDINGS, ranks},
		{"challenges", REPORT_CHALLENGE, ranks},
	};
	struct json json = {.out = request->out};

	json_begin(&json, NULL, JSON_OBJECT);
	write_cabinet(request, &json);
	if (!write_tournaments(request->reader, &json, error))
		return false;
	for (int i = 0; i < ARRAY_LEN(lists); i++) {
		if (!write_list(request, lists[i], whole, &json, error))
			return false;
	}
	json_end(&json);
	return true;
}

bool api_write_board(const struct api_request *request, struct error *error)
{
	return write_board(request, false, error);
}

bool api_write_whole_board(const struct api_request *request, struct error *error)
{
	return write_board(request, true, error);
}

/* No rows for a score that has been deleted. The caller destroys the report. */
static bool find_play(const struct api_request *request, struct report *report, struct error *error)
{
	*report = (struct report){0};
	return !request->reader ||
	       store_report(request->reader, REPORT_PLAY,
	                    &(struct report_filter){.id = request->id}, report, error);
}

bool api_write_play(const struct api_request *request, struct error *error)
{
	struct report report;
	bool read = find_play(request, &report, error);

	if (read && report.row_count > 0)
		write_row(request, &report, 0, true, &(struct json){.out = request->out});
	report_destroy(&report);
	return read;
}

static bool write_recording(const struct api_request *request, bool scripts_too,
                            struct error *error)
{
	struct stored_play stored = {0};
	struct report report;
	bool read = find_play(request, &report, error) &&
	            (report.row_count == 0 ||
	             store_find_play(request->reader, request->id, &stored, error));

	if (read && stored.play.recording_size > 0 &&
	    (scripts_too || !play_has_script(&stored.play)))
		fwrite(stored.play.recording, 1, stored.play.recording_size, request->out);
	report_destroy(&report);
	return read;
}

bool api_write_recording(const struct api_request *request, struct error *error)
{
	return write_recording(request, true, error);
}

bool api_write_watchable_recording(const struct api_request *request, struct error *error)
{
	return write_recording(request, false, error);
}
