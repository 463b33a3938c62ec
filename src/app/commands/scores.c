/* coinop scores, scores delete and scores new-season. */
#include <string.h>

#include "app/cli/dates.h"
#include "app/reports/books.h"
#include "app/reports/report_output.h"
#include "base/words.h"
#include "store/records/edit.h"
#include "store/records/timestamp.h"

#define MOST_RANKS INT32_MAX

enum {
	SCORES,
	RECORDS,
	STATUS,
	PART_COUNT
};

/* Returns how many rows have this game; they lie together, from `*first`. */
static int find_game(const struct report *report, const char *game, int *first)
{
	int count = 0;

	for (int row = report->row_count - 1; row >= 0; row--) {
		if (strcmp(report_text(report, row, "game"), game) == 0) {
			*first = row;
			count++;
		}
	}
	return count;
}

static void print_record(const struct report *records, const char *game)
{
	int row = 0;

	if (find_game(records, game, &row) == 0)
		return;

	const char *initials = report_text(records, row, "initials");
	print_line(TEXT_OF("  All-time record: %lld%s%s, in season %lld (id %lld)",
	                   (long long)report_number(records, row, "score"), *initials ? " by " : "",
	                   initials, (long long)report_number(records, row, "season"),
	                   (long long)report_number(records, row, "id")));
}

static void print_table(const struct report *scores, const char *game)
{
	static const struct table_column columns[] = {
		{"Rank", "rank", COLUMN_NUMBER},
		{"Initials", "initials", COLUMN_TEXT},
		{"Score", "score", COLUMN_NUMBER},
		{"Level", "level", COLUMN_NUMBER},
		{"Difficulty", "difficulty", COLUMN_TEXT},
		{"Played (UTC)", "played_at", COLUMN_TIME},
		{"Id", "id", COLUMN_NUMBER},
		{0},
	};
	struct table table = {.report = scores, .columns = columns};

	table.row_count = find_game(scores, game, &table.first_row);
	if (table.row_count > 0)
		table_print(&table);
	else
		puts("  No scores yet.");
}

/* A game that has been removed, or whose folder is not named, keeps its table. */
static void print_absent_games(const struct report *parts, int64_t season)
{
	const struct report *scores = &parts[SCORES];

	for (int row = 0, first; row < scores->row_count;) {
		const char *game = report_text(scores, row, "game");

		row += find_game(scores, game, &first);
		if (games_find(game))
			continue;
		putchar('\n');
		print_line(TEXT_OF("%s (not installed), season %lld", game, (long long)season));
		print_table(scores, game);
		print_record(&parts[RECORDS], game);
	}
}

/* Of one game or all, and of the season or with a `day` of its challenge. */
static void print_tables(const struct report *parts, const struct game *only, int64_t season,
                         int day)
{
	for (int i = 0, printed = 0; i < games_all()->count; i++) {
		const struct game *game = games_all()->all[i];

		if ((only && game != only) || (day && !game_is_daily(game)))
			continue;
		printf("%s%s, ", printed++ ? "\n" : "", game->name);
		if (day)
			printf("%s: %s\n", timestamp_date(day).text,
			       game_twist(game, (uint64_t)day)->name);
		else
			printf("season %lld\n", (long long)season);
		print_table(&parts[SCORES], game->name);
		print_record(&parts[RECORDS], game->name);
	}
	if (!day)
		print_absent_games(parts, season);
}

static int run_scores(struct invocation *invocation)
{
	enum report_kind kinds[] = {REPORT_HIGH_SCORES, REPORT_ALL_TIME_RECORDS,
	                            REPORT_CABINET_STATUS};
	struct report_filter filter = {.ranks = LEDGER_TABLE_ROWS};
	struct report parts[PART_COUNT];
	int format = FORMAT_TABLE;
	struct error error;
	const struct game *game = NULL;
	int day;

	if (!invocation_game(invocation, &game) || !invocation_daily(invocation, &day) ||
	    (day && game && !invocation_challenge(invocation, &game)) ||
	    !invocation_number(invocation, "limit", 1, MOST_RANKS, &filter.ranks) ||
	    !invocation_number(invocation, "season", 1, INT32_MAX, &filter.season) ||
	    !invocation_choice(invocation, "format", report_formats, &format))
		return EXIT_USAGE;
	if (day && filter.season)
		return command_misuse(invocation,
		                      "a challenge is of no season; leave out --season");
	filter.game = game ? game->name : NULL;
	if (day) {
		kinds[SCORES] = REPORT_CHALLENGE;
		text_copy(filter.to, sizeof(filter.to), timestamp_date(day).text);
	}

	bool read = books_read(invocation, &filter, kinds, parts, PART_COUNT, &error);
	int64_t current = report_number(&parts[STATUS], 0, "season");
	int64_t season = filter.season ? filter.season : current;

	if (read && season > current)
		read = error_set(&error, "%s: there is no season %lld; this is season %lld",
		                 invocation->db_path, (long long)season, (long long)current);
	if (read && format != FORMAT_TABLE)
		report_print_data(&parts[SCORES], format);
	else if (read)
		print_tables(parts, game, season, day);
	books_destroy(parts, PART_COUNT);
	return read ? EXIT_SUCCESS : command_fail(&error);
}

static int run_delete(struct invocation *invocation)
{
	struct store_options store = invocation_store(invocation);
	const char *argument = invocation_argument(invocation, 0);
	struct play_result play;
	struct error error;
	int64_t id;

	if (!text_to_int(argument, 0, INT64_MAX, &id))
		return command_misuse(invocation,
		                      "'%s' is not an id, as `coinop scores` shows them", argument);
	if (!store_delete_score(&store, id, &play, &error))
		return command_fail(&error);

	print_line(TEXT_OF(
		"Took entry %lld off the tables: %lld in %s%s%s. The play stays in the audit.",
		(long long)id, (long long)play.score, play.game, *play.initials ? " by " : "",
		play.initials));
	return EXIT_SUCCESS;
}

static int run_new_season(struct invocation *invocation)
{
	struct store_options store = invocation_store(invocation);
	struct error error;
	int season;

	if (!store_new_season(&store, &season, &error))
		return command_fail(&error);
	printf("Season %d has begun. The all-time records and the audit stay.\n", season);
	return EXIT_SUCCESS;
}

const struct command command_scores = {
	.name = "scores",
	.summary = "Print this season's high scores",
	.options =
		(const struct command_option[]){
			{"game", "GAME", "Only this game"},
			{"season", "N", "A past season's tables"},
			{"daily", "[DATE]", "The tables of that day's challenges, or today's"},
			{"limit", "N", "Rows for each game, of its best 100 (default: 10)"},
			FORMAT_OPTION,
			{0},
		},
	.run = run_scores,
};

const struct command command_scores_delete = {
	.name = "scores delete",
	.arguments = "ID",
	.summary = "Take an entry off the tables",
	.run = run_delete,
};

const struct command command_scores_new_season = {
	.name = "scores new-season",
	.summary = "Start fresh tables, keeping the all-time records",
	.run = run_new_season,
};
