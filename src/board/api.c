#include "api.h"

#include <time.h>

#include "os/wall_clock.h"
#include "store/reports/report.h"

static bool write_report(struct store_reader *reader, const struct settings *settings,
                         enum report_kind kind, int64_t ranks, struct json *json, const char *key,
                         struct error *error)
{
	struct report_filter filter = {.ranks = ranks,
	                               .day_starts_minute = settings->day_starts_minute};
	struct report report;
	bool read = store_report(reader, kind, &filter, &report, error) &&
	            report_hide_initials(&report, settings->rude_initials, error);

	if (read)
		report_write_json(&report, json, key);
	report_destroy(&report);
	return read;
}

bool api_write_scores(struct store_reader *reader, const struct settings *settings, FILE *out,
                      struct error *error)
{
	return write_report(reader, settings, REPORT_HIGH_SCORES, INT32_MAX,
	                    &(struct json){.out = out}, NULL, error);
}

static void write_games(const struct settings *settings, struct json *json)
{
	int today = wall_clock_business_day(time(NULL), settings->day_starts_minute);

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
		json_end(json);
	}
	json_end(json);
}

/* The one that is running or lately ended, if any. */
static bool write_tournaments(struct store_reader *reader, struct json *json, struct error *error)
{
	struct tournament latest;

	if (!store_latest_tournament(reader, &latest, error))
		return false;
	json_begin(json, "tournaments", JSON_ARRAY);
	if (tournament_is_shown(&latest, time(NULL))) {
		json_begin(json, NULL, JSON_OBJECT);
		json_string(json, "name", latest.name);
		json_string(json, "game", latest.game);
		json_bool(json, "running", tournament_is_running(&latest, time(NULL)));
		json_int(json, "end_seconds", latest.end_seconds);
		json_end(json);
	}
	json_end(json);
	return true;
}

bool api_write_board(struct store_reader *reader, const struct settings *settings, FILE *out,
                     struct error *error)
{
	static const struct {
		const char *name;
		enum report_kind kind;
	} parts[] = {
		{"scores", REPORT_HIGH_SCORES},
		{"today", REPORT_TODAYS_BEST},
		{"standings", REPORT_STANDINGS},
		{"challenges", REPORT_CHALLENGE},
	};
	struct json json = {.out = out};

	json_begin(&json, NULL, JSON_OBJECT);
	json_string(&json, "cabinet", settings->name);
	json_string(&json, "venue", settings->rules.venue_name);
	json_string(&json, "message", settings->rules.venue_message);
	json_string(&json, "others", settings->board.others);
	write_games(settings, &json);
	if (!write_tournaments(reader, &json, error))
		return false;
	for (int i = 0; i < ARRAY_LEN(parts); i++) {
		if (!write_report(reader, settings, parts[i].kind, LEDGER_TABLE_ROWS, &json,
		                  parts[i].name, error))
			return false;
	}
	json_end(&json);
	return true;
}
