#include "api.h"

#include <time.h>

#include "base/utf8.h"
#include "store/reports/report.h"

static bool write_report(struct store_reader *reader, const struct settings *settings,
                         enum report_kind kind, int64_t ranks, FILE *out, struct error *error)
{
	struct report_filter filter = {.ranks = ranks,
	                               .day_starts_minute = settings->day_starts_minute};
	struct report report;
	bool read = store_report(reader, kind, &filter, &report, error) &&
	            report_hide_initials(&report, settings->rude_initials, error);

	if (read)
		report_write_json(&report, out);
	report_destroy(&report);
	return read;
}

bool api_write_scores(struct store_reader *reader, const struct settings *settings, FILE *out,
                      struct error *error)
{
	return write_report(reader, settings, REPORT_HIGH_SCORES, INT32_MAX, out, error);
}

static void write_field(const char *before, const char *name, const char *text, FILE *out)
{
	fprintf(out, "%s\"%s\": ", before, name);
	text_write_json(text, out);
}

static void write_games(const struct settings *settings, FILE *out)
{
	fputs(",\n\"games\": [", out);
	for (int i = 0; i < games_all()->count; i++) {
		const struct game *game = games_all()->all[i];

		write_field(i ? ",\n  {" : "\n  {", "name", game->name, out);
		write_field(", ", "family", game_family(game)->name, out);
		write_field(", ", "title", game->title, out);
		write_field(", ", "mode", game->mode ? game->mode : "", out);
		write_field(", ", "level_name", game->level_name, out);
		write_field(", ", "logo", game->sprites[GAME_SPRITE_LOGO].file, out);
		fprintf(out, ", \"offered\": %s}",
		        game_list_find(&settings->rules.games, game) >= 0 ? "true" : "false");
	}
	fputs("\n]\n", out);
}

/* The one that is running or lately ended, if any. */
static bool write_tournaments(struct store_reader *reader, FILE *out, struct error *error)
{
	struct tournament latest;

	if (!store_latest_tournament(reader, &latest, error))
		return false;
	fputs(", \"tournaments\": [", out);
	if (tournament_is_shown(&latest, time(NULL))) {
		write_field("{", "name", latest.name, out);
		write_field(", ", "game", latest.game, out);
		fprintf(out, ", \"running\": %s, \"end_seconds\": %lld}",
		        tournament_is_running(&latest, time(NULL)) ? "true" : "false",
		        (long long)latest.end_seconds);
	}
	fputs("]\n", out);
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
	};

	write_field("{", "cabinet", settings->name, out);
	write_field(", ", "venue", settings->rules.venue_name, out);
	write_field(", ", "message", settings->rules.venue_message, out);
	write_field(", ", "others", settings->board.others, out);
	write_games(settings, out);
	if (!write_tournaments(reader, out, error))
		return false;
	for (int i = 0; i < ARRAY_LEN(parts); i++) {
		fprintf(out, ", \"%s\": ", parts[i].name);
		if (!write_report(reader, settings, parts[i].kind, LEDGER_TABLE_ROWS, out, error))
			return false;
	}
	fputs("}\n", out);
	return true;
}
