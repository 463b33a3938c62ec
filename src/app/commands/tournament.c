/* coinop tournament start, stop and show. */
#include <string.h>
#include <time.h>

#include "app/cli/dates.h"
#include "app/cli/invocation.h"
#include "app/reports/report_output.h"
#include "base/utf8.h"
#include "gfx/drawable.h"
#include "os/log.h"
#include "store/records/edit.h"

static struct text_value time_text(int64_t seconds)
{
	struct text_value local;
	struct tm parts;

	strftime(local.text, sizeof(local.text), "%a %Y-%m-%d %H:%M",
	         localtime_r(&(time_t){(time_t)seconds}, &parts));
	return local;
}

/* A time with no date is the next one to come. It is local unless it ends with a Z. */
static bool parse_end(const char *text, int64_t *seconds, struct error *error)
{
	static const char *const dates[] = {"%Y-%m-%d ", "%Y-%m-%dT", ""};
	static const char *const times[] = {"%H:%M:%S", "%H:%M", "%H.%M", "%I:%M%p", "%I%p"};
	time_t now = time(NULL);

	for (int i = 0; i < ARRAY_LEN(dates) * ARRAY_LEN(times); i++) {
		const char *date = dates[i / ARRAY_LEN(times)];
		struct tm parts;

		localtime_r(&now, &parts);
		parts.tm_min = parts.tm_sec = 0;
		const char *rest = strptime(text, date, &parts);
		rest = rest ? strptime(rest, times[i % ARRAY_LEN(times)], &parts) : NULL;
		if (!rest || (*rest && (!*date || strcmp(rest, "Z") != 0)))
			continue;

		struct tm typed = parts;
		parts.tm_isdst = typed.tm_isdst = -1;
		*seconds = *rest ? timegm(&parts) : mktime(&parts);
		if (parts.tm_mday != typed.tm_mday)
			return error_set(error, "there is no such day");
		typed.tm_mday++;
		if (!*date && *seconds <= now)
			*seconds = mktime(&typed);
		return *seconds > now || error_set(error, "that time has passed");
	}
	return error_set(error, "expected a time such as 23:00 or \"2026-12-31 23:00\"");
}

static bool copy_name(struct tournament *tournament, const char *name)
{
	bool fits = text_copy(tournament->name, sizeof(tournament->name), name);

	text_make_printable(tournament->name);
	return fits && name[strspn(name, " ")] && strcmp(tournament->name, name) == 0;
}

/* Only the running cabinet knows its sticks, and they come and go. */
static bool check_playable(const struct house_rules *rules, const struct game *game,
                           struct error *error)
{
	const char *obstacle = house_rules_obstacle(rules, game, true);

	return !obstacle || error_set(error,
	                              "nobody can play %s here: %s; choose another game, or set "
	                              "display.cocktail=no",
	                              game->name, obstacle);
}

static int run_start(struct invocation *invocation)
{
	const struct house_rules *rules = &config_settings(invocation->config)->rules;
	const char *until = invocation_option(invocation, "until");
	struct store_options store = invocation_store(invocation);
	struct tournament tournament = {0};
	struct error error;
	const struct game *game = NULL;

	if (!invocation_game(invocation, &game))
		return EXIT_USAGE;
	if (!game)
		return command_misuse(invocation, "tournament start needs --game");
	if (!game_suits_tournament(game))
		return command_misuse(invocation, "%s is a contest of its own; choose another mode",
		                      game->name);
	if (!copy_name(&tournament, invocation_argument(invocation, 0)))
		return command_misuse(invocation, "the name must be plain text of 1 to %zu bytes",
		                      sizeof(tournament.name) - 1);
	if (until && !parse_end(until, &tournament.end_seconds, &error))
		return command_misuse(invocation, "--until %s: %s", until, error.text);
	/* A mistyped line would fix the wrong rules for good. They have been named already. */
	if (!config_is_as_written(invocation->config))
		return command_fail(&(struct error){"mend the settings first"});
	if (!check_playable(rules, game, &error))
		return command_fail(&error);

	house_rules_plan_tournament(rules, game, invocation_today(invocation), &tournament);
	if (!store_write(&store,
	                 (struct ledger_entry){LEDGER_START_TOURNAMENT, .tournament = &tournament},
	                 &error))
		return command_fail(&error);
	printf("%s has begun: %s, with %s%s%s.\n", tournament.name, tournament.game,
	       tournament.rules, until ? ", until " : "",
	       until ? time_text(tournament.end_seconds).text : "");
	if (!text_check_drawable("the tournament's name", tournament.name, &error))
		log_warning("%s", error.text);
	if (game_seats(game) > 1)
		log_info("%s needs two sticks; with one, the cabinet shows the tournament as on "
		         "hold",
		         tournament.game);
	return EXIT_SUCCESS;
}

static void print_standings(const struct tournament *tournament, const struct report *standings)
{
	static const struct table_column columns[] = {
		{"Rank", "rank", COLUMN_NUMBER},   {"Initials", "initials", COLUMN_TEXT},
		{"Score", "score", COLUMN_NUMBER}, {"Plays", "plays", COLUMN_NUMBER},
		{"Id", "id", COLUMN_NUMBER},       {0},
	};
	bool running = tournament_is_running(tournament, time(NULL));

	if (!tournament->id) {
		puts("There has been no tournament.");
		return;
	}
	print_plain(TEXT_OF("%s: %s", tournament->name, tournament->game));
	if (tournament->end_seconds)
		printf(", %s %s", running ? "until" : "ended",
		       time_text(tournament->end_seconds).text);
	putchar('\n');
	if (standings->row_count > 0)
		table_print(&(struct table){standings, columns, .row_count = standings->row_count});
	else
		puts("  No entries.");
}

static int run_show(struct invocation *invocation)
{
	struct report_filter filter = {.ranks = INT32_MAX};
	struct tournament tournament;
	struct report standings = {0};
	int format = FORMAT_TABLE;
	struct error error;

	if (!invocation_choice(invocation, "format", report_formats, &format))
		return EXIT_USAGE;

	struct store_reader *reader = store_reader_open(invocation->db_path, &error);
	bool read = reader && store_latest_tournament(reader, &tournament, &error) &&
	            store_report(reader, REPORT_STANDINGS, &filter, &standings, &error);
	store_reader_close(reader);

	if (read && format == FORMAT_TABLE)
		print_standings(&tournament, &standings);
	else if (read)
		report_print_data(&standings, format);
	report_destroy(&standings);
	return read ? EXIT_SUCCESS : command_fail(&error);
}

static int run_stop(struct invocation *invocation)
{
	struct store_options store = invocation_store(invocation);
	struct error error;

	if (!store_write(&store, (struct ledger_entry){.kind = LEDGER_STOP_TOURNAMENT}, &error))
		return command_fail(&error);
	return run_show(invocation);
}

const struct command command_tournament_start = {
	.name = "tournament start",
	.arguments = "NAME",
	.summary = "Begin a contest at one game, under the rules now in force",
	.options =
		(const struct command_option[]){
			{"game", "GAME", "The game and mode to play"},
			{"until", "TIME", "When it ends: 23:00, or \"2026-12-31 23:00\""},
			{0},
		},
	.run = run_start,
};

const struct command command_tournament_stop = {
	.name = "tournament stop",
	.summary = "End it now, and print the result",
	.run = run_stop,
};

const struct command command_tournament_show = {
	.name = "tournament show",
	.summary = "Print the latest tournament's standings",
	.options = (const struct command_option[]){FORMAT_OPTION, {0}},
	.run = run_show,
};
