/*
 * Reads a recording back. Opening checks all of it, so that nothing which follows can fail or run
 * without end, whatever the bytes were. docs/recordings.md has the format.
 */
#pragma once

#include "game/packed_masks.h"
#include "game/play.h"
#include "model/ledger.h"

struct replay {
	const struct game *game;
	struct game_setup setup;
	uint64_t fingerprint;

	/* How the recording says that it ended. */
	int64_t ticks, score;
	uint64_t state_hash;

	const uint8_t *next, *end;
	struct tick_controls run;
	uint32_t run_ticks;
	int seats, option_count;
	bool is_newer; /* why it did not open: a later release made it */
};

enum verdict {
	VERDICT_OK,
	VERDICT_MISMATCH,
	VERDICT_NO_REPLAY,
	VERDICT_OTHER_ART,
	VERDICT_DUPLICATE, /* for a caller that sees more than one result */
	VERDICT_UNKNOWN_GAME,
	VERDICT_NEWER,
	VERDICT_COUNT,
};

/*
 * The bytes must outlast the replay. The error does not name the file. Unless it is NULL, `game`
 * stands in for the registry's of that name.
 */
bool replay_open_as(struct replay *replay, const struct game *game, const uint8_t *bytes,
                    size_t size, struct error *error);

static inline bool replay_open(struct replay *replay, const uint8_t *bytes, size_t size,
                               struct error *error)
{
	return replay_open_as(replay, NULL, bytes, size, error);
}

/* The kit to play it with, from the list of them all. NULL if their art differs. */
const struct game_kit *replay_kit(const struct replay *replay, const struct game_kit *kits);

/*
 * Starts the play, with the masks stored in `result` if the kits' differ. Those go into `stored`,
 * which starts zeroed, and which the caller finishes after the play.
 */
enum verdict replay_start(const struct replay *replay, struct play *play,
                          const struct game_kit *kits, const struct play_result *result,
                          struct unpacked_kit *stored, struct error *why);

/* Advances a play that was started from the replay's setup. False once the recording has ended. */
bool replay_tick(struct replay *replay, struct play *play, struct sound_list *sounds);

/* Whether a play that has been ticked to the end is the one that was recorded. */
bool replay_agrees(const struct replay *replay, const struct play *play, struct error *why);

/*
 * Plays a result's recording in `scratch`, to see if it bears the result out. The result's own
 * masks are used if the kit has others. For a play_has_script(), `kits` is that script's alone.
 */
enum verdict replay_verify(const struct play_result *claim, const struct game_kit *kits,
                           struct play *scratch, struct error *why);

extern const char *const verdict_names[VERDICT_COUNT];
