/* Holds a stored result against its recording. */
#include <inttypes.h>
#include <string.h>

#include "recorder.h"
#include "replay.h"

const char *const verdict_names[VERDICT_COUNT] = {
	"ok", "mismatch", "no replay", "other art", "duplicate", "unknown game", "newer version"};

static bool same_text(const char *what, const char *claimed, const char *recorded,
                      struct error *why)
{
	return strcmp(claimed, recorded) == 0 ||
	       error_set(why, "the entry's %s is %s, but the recording's is %s", what, claimed,
	                 recorded);
}

static bool same_number(const char *what, int64_t claimed, int64_t recorded, struct error *why)
{
	return claimed == recorded ||
	       error_set(why, "the entry's %s is %" PRId64 ", but the recording's is %" PRId64,
	                 what, claimed, recorded);
}

/* All that can be checked without playing, and so without the art that it was played with. */
static bool header_agrees(const struct play_result *claim, const struct replay *replay,
                          struct error *why)
{
	struct game game = *game_version(replay->game, replay->setup.rules_version);
	char ruleset[RULESET_SIZE];

	/* Options that were added since are no part of its name. */
	game.option_count = replay->option_count;
	ruleset_name(ruleset, &game, &replay->setup, replay->fingerprint);
	return same_text("game", claim->game, game.name, why) &&
	       same_number("score", claim->score, replay->score, why) &&
	       same_number("length in ticks", claim->ticks, replay->ticks, why) &&
	       same_text("difficulty", claim->difficulty,
	                 difficulty_names[replay->setup.difficulty], why) &&
	       same_text("ruleset", claim->ruleset, ruleset, why) &&
	       same_number("day of the challenge", claim->challenge,
	                   game_is_daily(&game) ? (int64_t)replay->setup.seed : 0, why);
}

enum verdict replay_verify(const struct play_result *claim, const struct game_kit *kits,
                           struct play *scratch, struct error *why)
{
	const struct game *game = play_has_script(claim) ? kits->game : games_find(claim->game);
	struct replay replay;

	why->text[0] = '\0';
	if (!game) {
		error_format(why, "this coinop lacks it; verify with the one that has it");
		return VERDICT_UNKNOWN_GAME;
	}
	if (claim->recording_size == 0)
		return VERDICT_NO_REPLAY;
	if (!replay_open_as(&replay, game, claim->recording, claim->recording_size, why)) {
		error_prefix(why, "its recording");
		return replay.is_newer ? VERDICT_NEWER : VERDICT_MISMATCH;
	}
	if (!header_agrees(claim, &replay, why))
		return VERDICT_MISMATCH;

	struct unpacked_kit stored = {0};
	enum verdict verdict = replay_start(&replay, scratch, kits, claim, &stored, why);

	while (verdict == VERDICT_OK && replay_tick(&replay, scratch, NULL))
		continue;
	if (verdict == VERDICT_OK &&
	    !(replay_agrees(&replay, scratch, why) &&
	      same_number("level", claim->level, scratch->status.level, why)))
		verdict = VERDICT_MISMATCH;
	unpacked_kit_finish(&stored);
	return verdict;
}
