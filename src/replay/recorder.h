/*
 * A game that is recorded as it is played. The cabinet and `coinop play` both get their results
 * from here, so every stored score comes with the means to prove it.
 */
#pragma once

#include "game/play.h"
#include "model/ledger.h"

#define RULESET_SIZE 24

struct recorder {
	struct play play;
	uint8_t *bytes; /* RECORDING_MAX_BYTES */
	size_t size;    /* of the header and the runs that have ended */
	struct tick_controls run;
	uint32_t run_ticks;
	int64_t resumed_at; /* the tick of the last continue, or 0 */
};

bool recorder_init(struct recorder *recorder, struct error *error);

/* Accepts a zeroed struct. */
void recorder_finish(struct recorder *recorder);

void recorder_start(struct recorder *recorder, const struct game_kit *kit,
                    const struct game_setup *setup);
void recorder_tick(struct recorder *recorder, struct tick_controls controls,
                   struct sound_list *sounds);

void recorder_resume(struct recorder *recorder);

/*
 * The game so far. Its recording lasts until the next tick, and is empty if it grew too long. After
 * a continue it is the part since then, which has no recording.
 */
struct play_result recorder_result(struct recorder *recorder);

/* Names all that makes two scores comparable: the rules' version, settings, layout and masks. */
void ruleset_name(char out[RULESET_SIZE], const struct game *game, const struct game_setup *setup,
                  uint64_t fingerprint);
