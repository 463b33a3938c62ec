/* coinop verify. */
#include <inttypes.h>

#include "app/cli/invocation.h"
#include "app/cli/progress.h"
#include "app/reports/report_output.h"
#include "os/log.h"
#include "replay/replay.h"
#include "script/script.h"
#include "store/records/timestamp.h"
#include "store/reports/stored_plays.h"
#include "theme/theme.h"

struct verifier {
	struct artwork artwork;
	struct play scratch;
	struct script *script; /* the last score's, if it had one */
	struct progress progress;
	bool strict;
	int64_t total, done, failed;
	int64_t verdicts[VERDICT_COUNT];
	int64_t by_stored_masks; /* proved, but not with the shapes of this theme */
};

/* With the theme's masks if they are the same, and else with those stored. */
static enum verdict replay_built_in(struct verifier *verifier, const struct play_result *claim,
                                    bool *has_other_masks, struct error *why)
{
	const struct game_kit *kits = verifier->artwork.kits;
	struct play_result without_masks = *claim;

	without_masks.masks_size = 0;

	enum verdict verdict = replay_verify(&without_masks, kits, &verifier->scratch, why);

	*has_other_masks = verdict == VERDICT_OTHER_ART;
	return *has_other_masks ? replay_verify(claim, kits, &verifier->scratch, why) : verdict;
}

/* A script's score is proved by what the database has, whatever has become of its folder. */
static enum verdict judge(struct verifier *verifier, const struct stored_play *stored,
                          struct error *why)
{
	const struct play_result *claim = &stored->play;
	enum verdict verdict = VERDICT_MISMATCH;
	bool has_other_masks = false;

	script_destroy(verifier->script);
	verifier->script = NULL;
	if (!play_has_script(claim))
		verdict = replay_built_in(verifier, claim, &has_other_masks, why);
	else if ((verifier->script = script_unpack(claim, why)))
		verdict = replay_verify(claim, script_game(verifier->script)->kit,
		                        &verifier->scratch, why);
	if (verdict == VERDICT_OK && stored->tournament_rules &&
	    !setup_follows(verifier->scratch.kit->game, &verifier->scratch.setup,
	                   stored->tournament_rules)) {
		error_format(why, "the tournament's rules were %s", stored->tournament_rules);
		return VERDICT_MISMATCH;
	}
	if (verdict == VERDICT_OK && stored->duplicate_of) {
		error_format(why, "id %" PRId64 " has the same recording", stored->duplicate_of);
		return VERDICT_DUPLICATE;
	}
	verifier->by_stored_masks += verdict == VERDICT_OK && has_other_masks;
	return verdict;
}

static struct text_value place_of(const struct stored_play *stored)
{
	if (stored->tournament_rules)
		return text_value("tournament rank %d", stored->rank);
	if (stored->is_daily_rank)
		return text_value("%s rank %d", timestamp_date(stored->play.challenge).text,
		                  stored->rank);
	return stored->rank ? text_value("rank %d", stored->rank)
	                    : text_value("season %d", stored->season);
}

static void verify_one(void *context, const struct stored_play *stored)
{
	struct verifier *verifier = context;
	const struct play_result *claim = &stored->play;
	struct error why;
	enum verdict verdict = judge(verifier, stored, &why);

	progress_clear(&verifier->progress);
	print_plain(TEXT_OF("id %-6" PRId64 " %-8s %-8s %-3s %8" PRId64 "  %s%s", stored->id,
	                    claim->game, place_of(stored).text,
	                    *claim->initials ? claim->initials : "---", claim->score,
	                    verdict_names[verdict], *why.text ? ": " : ""));
	print_line(why.text);
	fflush(stdout);
	progress_update(&verifier->progress, ++verifier->done, verifier->total);

	/* A past season's champion has rank 0, and so needs its recording too. */
	verifier->verdicts[verdict]++;
	verifier->failed += verdict == VERDICT_MISMATCH ||
	                    (verdict == VERDICT_NO_REPLAY && stored->rank <= LEDGER_TABLE_ROWS) ||
	                    (verdict != VERDICT_OK && verifier->strict);
}

static void summarize(const struct verifier *verifier, const char *path)
{
	int64_t proved = verifier->verdicts[VERDICT_OK];
	char reasons[160] = "";

	for (int i = VERDICT_OK + 1; i < VERDICT_COUNT; i++) {
		if (verifier->verdicts[i] > 0)
			text_append(reasons, sizeof(reasons), "%s %" PRId64 " %s",
			            *reasons ? "," : ":", verifier->verdicts[i], verdict_names[i]);
	}
	if (verifier->done == 0)
		log_info("%s: the tables are empty", path);
	else
		log_info("%s: %" PRId64 " proved, %" PRId64 " not proved%s", path, proved,
		         verifier->done - proved, reasons);
	if (verifier->by_stored_masks > 0)
		log_info("%s: %" PRId64 " proved with stored masks that are not this theme's", path,
		         verifier->by_stored_masks);
}

static bool verify_all(struct verifier *verifier, const char *path, struct error *error)
{
	struct store_reader *reader = store_reader_open(path, error);
	bool read = reader && store_count_ranked_plays(reader, &verifier->total, error);

	verifier->progress = progress_start("Verifying");
	read = read && store_each_ranked_play(reader, verify_one, verifier, error);
	progress_clear(&verifier->progress);
	store_reader_close(reader);
	if (!read)
		return false;
	summarize(verifier, path);

	/* Nothing is known against a score that only another release can play. */
	int64_t unplayable =
		verifier->verdicts[VERDICT_UNKNOWN_GAME] + verifier->verdicts[VERDICT_NEWER];
	if (verifier->strict && unplayable > 0)
		return error_set(error,
		                 "%s: %" PRId64 " of %" PRId64 " scores fail; %" PRId64
		                 " of those need the coinop that they were played on",
		                 path, verifier->failed, verifier->done, unplayable);
	return verifier->failed == 0 ||
	       error_set(error,
	                 "%s: %" PRId64 " of %" PRId64 " scores fail; "
	                 "`coinop scores delete ID` takes one off its table",
	                 path, verifier->failed, verifier->done);
}

static int run(struct invocation *invocation)
{
	struct theme theme = invocation_theme(invocation);
	struct verifier verifier = {.strict = invocation_option(invocation, "strict")};
	struct error error;
	bool proved = theme_load_art(&theme, &verifier.artwork, &error) &&
	              play_init(&verifier.scratch, &error) &&
	              verify_all(&verifier, invocation->db_path, &error);

	play_finish(&verifier.scratch);
	script_destroy(verifier.script);
	artwork_finish(&verifier.artwork);
	return proved ? EXIT_SUCCESS : command_fail(&error);
}

static const struct command_option options[] = {
	{"strict", NULL, "Also fail on any score that is not proved"},
	{0},
};

const struct command command_verify = {
	.name = "verify",
	.summary = "Prove each high score and record by playing it again",
	.options = options,
	.run = run,
};
