/* coinop scores, scores delete and scores new-season. */
#include <string.h>

#include "app/reports/books.h"
#include "app/reports/report_output.h"
#include "base/words.h"
#include "store/records/edit.h"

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

static void print_game(const struct report *parts, int64_t season, const char *game)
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
	struct table table = {.report = &parts[SCORES], .columns = columns};

	printf("%s, season %lld\n", game, (long long)season);
	table.row_count = find_game(&parts[SCORES], game, &table.first_row);
	if (table.row_count > 0)
		table_print(&table);
	else
		puts("  No scores yet.");
	print_record(&parts[RECORDS], game);
}

static int run_scores(struct invocation *invocation)
{
	static const enum report_kind kinds[] = {REPORT_HIGH_SCORES, REPORT_ALL_TIME_RECORDS,
	                                         REPORT_CABINET_STATUS};
	struct report_filter filter = {.ranks = LEDGER_TABLE_ROWS};
	struct report parts[PART_COUNT];
	int format = FORMAT_TABLE;
	struct error error;
	const struct game *game = NULL;

	if (!invocation_game(invocation, &game) ||
	    !invocation_number(invocation, "limit", 1, MOST_RANKS, &filter.ranks) ||
	    !invocation_number(invocation, "season", 1, INT32_MAX, &filter.season) ||
	    !invocation_choice(invocation, "format", report_formats, &format))
		return EXIT_USAGE;
	filter.game = game ? game->name : NULL;

	bool read = books_read(invocation, &filter, kinds, parts, PART_COUNT, &error);
	int64_t current = report_number(&parts[STATUS], 0, "season");
	int64_t season = filter.season ? filter.season : current;

	if (read && season > current)
		read = error_set(&error, "%s: there is no season %lld; this is season %lld",
		                 invocation->db_path, (long long)season, (long long)current);
	if (read && format != FORMAT_TABLE)
		report_print_data(&parts[SCORES], format);
	for (int i = 0; read && format == FORMAT_TABLE && games_names()[i]; i++) {
		if (i > 0 && !game)
			putchar('\n');
		if (!game || games_all()->all[i] == game)
			print_game(parts, season, games_names()[i]);
	}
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
