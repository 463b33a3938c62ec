#include "recorder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "coinop/base/text.h"
#include "format.h"

static uint8_t *put_number(uint8_t *at, uint64_t value, int size)
{
	for (int i = 0; i < size; i++)
		*at++ = (uint8_t)(value >> (8 * i));
	return at;
}

/* Writes the run in progress after those that have ended, and returns its end. */
static uint8_t *put_run(const struct recorder *recorder)
{
	uint8_t *at = recorder->bytes + recorder->size;
	uint32_t ticks = recorder->run_ticks;

	if (ticks == 0)
		return at;
	if (ticks <= RUN_LONGEST_SHORT) {
		*at++ = (uint8_t)(recorder->run.seats[0] | ticks << RUN_LENGTH_SHIFT);
	} else {
		*at++ = recorder->run.seats[0];
		for (; ticks >= 0x80; ticks >>= 7)
			*at++ = (uint8_t)(ticks | 0x80);
		*at++ = (uint8_t)ticks;
	}
	return put_number(at, recorder->run.seats[1], game_seats(recorder->play.kit->game) - 1);
}

bool recorder_init(struct recorder *recorder, struct error *error)
{
	*recorder = (struct recorder){.bytes = error_calloc(RECORDING_MAX_BYTES, error)};
	return recorder->bytes && play_init(&recorder->play, error);
}

void recorder_finish(struct recorder *recorder)
{
	play_finish(&recorder->play);
	free(recorder->bytes);
	recorder->bytes = NULL;
}

void recorder_start(struct recorder *recorder, const struct game_kit *kit,
                    const struct game_setup *setup)
{
	play_start(&recorder->play, kit, setup);

	const struct game *game = recorder->play.kit->game;
	uint8_t *at = mempcpy(recorder->bytes, FORMAT_MAGIC, FORMAT_MAGIC_SIZE);

	at = put_number(at, FORMAT_VERSION, 1);
	at = put_number(at, strlen(game->name), 1);
	at = mempcpy(at, game->name, strlen(game->name));
	at = put_number(at, setup->rules_version, 2);
	at = put_number(at, recorder->play.kit->fingerprint, 8);
	at = put_number(at, setup->seed, 8);
	at = put_number(at, setup->lives, 1);
	at = put_number(at, setup->difficulty, 1);
	at = put_number(at, game->option_count, 1);
	for (int i = 0; i < game->option_count; i++)
		at = put_number(at, setup->options[i], 4);
	at = put_number(at, game_seats(game), 1);
	at = put_number(at, recorder->play.setup.layout, 1);

	recorder->size = (size_t)(at - recorder->bytes);
	recorder->run_ticks = 0;
	recorder->resumed_at = 0;
}

void recorder_resume(struct recorder *recorder)
{
	recorder->resumed_at = recorder->play.ticks;
	play_resume(&recorder->play);
}

/* Room is kept for two runs: the one that ends now, and the one that the result will end. */
static bool is_too_long(const struct recorder *recorder)
{
	return recorder->size > RECORDING_MAX_BYTES - 2 * RUN_MAX_SIZE - FORMAT_TRAILER_SIZE ||
	       recorder->play.ticks > FORMAT_MAX_TICKS;
}

void recorder_tick(struct recorder *recorder, struct tick_controls controls,
                   struct sound_list *sounds)
{
	struct tick_controls held = {0};

	for (int seat = 0; seat < game_seats(recorder->play.kit->game); seat++)
		held.seats[seat] = controls.seats[seat] & CONTROL_ALL;
	if (!recorder->play.status.over && !is_too_long(recorder)) {
		if (memcmp(&held, &recorder->run, sizeof(held)) != 0) {
			recorder->size = (size_t)(put_run(recorder) - recorder->bytes);
			recorder->run = held;
			recorder->run_ticks = 0;
		}
		recorder->run_ticks++;
	}
	play_tick(&recorder->play, held, sounds);
}

static size_t close_recording(const struct recorder *recorder)
{
	const struct play *play = &recorder->play;
	uint8_t *at = put_run(recorder);

	at = put_number(at, play->ticks, 4);
	at = put_number(at, play->status.score, 8);
	at = put_number(at, play_hash(play), 8);

	size_t size = (size_t)(at - recorder->bytes);
	put_number(at, format_checksum(recorder->bytes, size), FORMAT_CHECKSUM_SIZE);
	return size + FORMAT_CHECKSUM_SIZE;
}

struct play_result recorder_result(struct recorder *recorder)
{
	const struct play *play = &recorder->play;
	bool continued = recorder->resumed_at > 0;
	struct play_result result = {
		.score = play->status.score,
		.level = play->status.level,
		.ticks = play->ticks - recorder->resumed_at,
		.finished = play->status.over,
		.recording = recorder->bytes,
		.recording_size =
			continued || is_too_long(recorder) ? 0 : close_recording(recorder),
		.masks = play->kit->packed_masks,
		.masks_size = play->kit->packed_masks_size,
		.challenge = game_is_daily(play->kit->game) ? (int)play->setup.seed : 0,
		.continued = continued,
	};

	text_copy(result.game, sizeof(result.game), play->kit->game->name);
	text_copy(result.difficulty, sizeof(result.difficulty),
	          difficulty_names[play->setup.difficulty]);
	ruleset_name(result.ruleset, play->kit->game, &play->setup, play->kit->fingerprint);
	return result;
}

void ruleset_name(char out[RULESET_SIZE], const struct game *game, const struct game_setup *setup,
                  uint64_t fingerprint)
{
	uint64_t hash = fingerprint;

	hash_text(&hash, game->name);
	HASH_INTS(&hash, setup->lives, setup->difficulty);
	for (int i = 0; i < game->option_count; i++)
		hash_int(&hash, setup->options[i]);
	if (game_layout(game, setup->layout) != LAYOUT_LANDSCAPE)
		hash_int(&hash, setup->layout);
	text_format(out, RULESET_SIZE, "v%d-%012" PRIx64, setup->rules_version, hash >> 16);
}
