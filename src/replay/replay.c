#include "replay.h"

#include <inttypes.h>
#include <string.h>

#include "format.h"

/* Past the end it reads zeros, and leaves `next` NULL for the caller to notice once. */
static uint64_t take_number(struct replay *replay, int size)
{
	uint64_t value = 0;

	if (!replay->next || replay->end - replay->next < size) {
		replay->next = NULL;
		return 0;
	}
	for (int i = 0; i < size; i++)
		value |= (uint64_t)*replay->next++ << (8 * i);
	return value;
}

static bool take_run(struct replay *replay)
{
	uint8_t byte = (uint8_t)take_number(replay, 1);
	bool more = byte >> RUN_LENGTH_SHIFT == 0;

	replay->run.seats[0] = byte & CONTROL_ALL;
	replay->run_ticks = byte >> RUN_LENGTH_SHIFT;
	for (int i = 0; more && i < RUN_LENGTH_MAX_SIZE; i++) {
		byte = (uint8_t)take_number(replay, 1);
		replay->run_ticks |= (uint32_t)(byte & 0x7f) << (7 * i);
		more = byte & 0x80;
	}
	replay->run.seats[1] = (uint8_t)take_number(replay, replay->seats - 1);
	return replay->next && !more && replay->run_ticks > 0 &&
	       replay->run.seats[1] <= CONTROL_ALL;
}

static bool check_envelope(struct replay *replay, const uint8_t *bytes, size_t size,
                           struct error *error)
{
	if (size <= FORMAT_MAGIC_SIZE || memcmp(bytes, FORMAT_MAGIC, FORMAT_MAGIC_SIZE) != 0)
		return error_set(error,
		                 "is not a coinop recording; `coinop play --record` makes one");
	replay->is_newer = bytes[FORMAT_MAGIC_SIZE] > FORMAT_VERSION;
	if (bytes[FORMAT_MAGIC_SIZE] < 1 || replay->is_newer)
		return error_set(error,
		                 "is in format %d, and this version reads 1 to %d; upgrade coinop",
		                 bytes[FORMAT_MAGIC_SIZE], FORMAT_VERSION);
	if (size <= FORMAT_MAGIC_SIZE + FORMAT_TRAILER_SIZE)
		return error_set(error, "is cut short; find another copy");

	struct replay last = {.next = bytes + size - FORMAT_CHECKSUM_SIZE, .end = bytes + size};
	if (take_number(&last, FORMAT_CHECKSUM_SIZE) !=
	    format_checksum(bytes, size - FORMAT_CHECKSUM_SIZE))
		return error_set(
			error, "is damaged or cut short: its checksum is wrong; find another copy");
	return true;
}

static bool take_game(struct replay *replay, const struct game *game, struct error *error)
{
	char name[UINT8_MAX + 1] = "";
	int length = (int)take_number(replay, 1);

	for (int i = 0; i < length; i++)
		name[i] = (char)take_number(replay, 1);
	replay->game = game && strcmp(game->name, name) == 0 ? game : games_find(name);
	if (!replay->game)
		return error_set(error,
		                 "is of a game that this version lacks, \"%.32s\"; if it is in "
		                 "Lua, it needs `coinop replay --games DIR`",
		                 name);
	return true;
}

static bool is_default(const struct game_setup *setup, const struct game *game)
{
	struct game_setup usual = game_default_setup(game, 0);

	return setup->lives == usual.lives && setup->difficulty == usual.difficulty;
}

static bool take_setup(struct replay *replay, int format, struct error *error)
{
	int version = (int)take_number(replay, 2);
	const struct game *game = game_version(replay->game, version);
	struct game_setup *setup = &replay->setup;

	*setup = game_default_setup(game, 0);
	setup->rules_version = version;
	replay->is_newer = version > game->rules_version;
	if (replay->is_newer)
		return error_set(error,
		                 "has version %d of the rules, and this is %d; upgrade coinop",
		                 version, game->rules_version);
	replay->fingerprint = take_number(replay, 8);
	setup->seed = take_number(replay, 8);
	setup->lives = (int)take_number(replay, 1);

	uint64_t difficulty = take_number(replay, 1);
	replay->option_count = (int)take_number(replay, 1);
	replay->is_newer = replay->option_count > game->option_count;
	if (replay->is_newer)
		return error_set(error, "has an option that this version lacks; upgrade coinop");

	bool valid = version >= 1 && setup->lives >= 1 && setup->lives <= GAME_MAX_LIVES &&
	             difficulty < DIFFICULTY_COUNT;
	for (int i = 0; valid && i < replay->option_count; i++) {
		uint64_t option = take_number(replay, 4);

		valid = option <= (uint64_t)game->options[i].max;
		setup->options[i] = valid ? (int)option : 0;
	}
	replay->seats = format >= 2 ? (int)take_number(replay, 1) : 1;

	uint64_t layout = format >= 2 ? take_number(replay, 1) : LAYOUT_LANDSCAPE;
	if (!valid || !replay->next || replay->seats != game_seats(game) ||
	    layout > game_layout(game, LAYOUT_PORTRAIT))
		return error_set(error, "is damaged: its settings are impossible");
	setup->difficulty = (enum difficulty)difficulty;
	setup->layout = (enum layout)layout;
	if (game_is_daily(game) && !is_default(setup, game))
		return error_set(error, "is damaged: its settings are not the challenge's");
	return true;
}

static bool check_runs(struct replay runs, struct error *error)
{
	int64_t ticks = 0;

	while (runs.next != runs.end) {
		if (!take_run(&runs))
			return error_set(error, "is damaged: its controls cannot be read");
		ticks += runs.run_ticks;
	}
	if (ticks != runs.ticks || ticks > FORMAT_MAX_TICKS)
		return error_set(error, "is damaged: its length is impossible");
	return true;
}

bool replay_open_as(struct replay *replay, const struct game *game, const uint8_t *bytes,
                    size_t size, struct error *error)
{
	*replay = (struct replay){0};
	if (!check_envelope(replay, bytes, size, error))
		return false;

	const uint8_t *trailer = bytes + size - FORMAT_TRAILER_SIZE;
	*replay = (struct replay){.next = trailer, .end = bytes + size};
	replay->ticks = (int64_t)take_number(replay, 4);
	replay->score = (int64_t)take_number(replay, 8);
	replay->state_hash = take_number(replay, 8);

	replay->next = bytes + FORMAT_MAGIC_SIZE + 1;
	replay->end = trailer;
	return take_game(replay, game, error) &&
	       take_setup(replay, bytes[FORMAT_MAGIC_SIZE], error) && check_runs(*replay, error);
}

static const struct game_kit *own_kit(const struct replay *replay, const struct game_kit *kits)
{
	return game_kits_find(kits, game_version(replay->game, replay->setup.rules_version));
}

const struct game_kit *replay_kit(const struct replay *replay, const struct game_kit *kits)
{
	const struct game_kit *kit = own_kit(replay, kits);

	return game_kit_matches(kit, replay->fingerprint) ? kit : NULL;
}

enum verdict replay_start(const struct replay *replay, struct play *play,
                          const struct game_kit *kits, const struct play_result *result,
                          struct unpacked_kit *stored, struct error *why)
{
	const struct game_kit *kit = replay_kit(replay, kits);

	if (!kit && result->masks_size == 0) {
		error_format(why, "give --assets the theme that it was played with");
		return VERDICT_OTHER_ART;
	}
	if (!kit && !masks_unpack(stored, own_kit(replay, kits), result->masks, result->masks_size,
	                          replay->fingerprint, why))
		return VERDICT_MISMATCH;
	play_start(play, kit ? kit : &stored->kit, &replay->setup);
	return VERDICT_OK;
}

bool replay_tick(struct replay *replay, struct play *play, struct sound_list *sounds)
{
	if (play->status.over || play->ticks == replay->ticks)
		return false;
	if (replay->run_ticks == 0)
		take_run(replay);
	replay->run_ticks--;
	play_tick(play, replay->run, sounds);
	return true;
}

bool replay_agrees(const struct replay *replay, const struct play *play, struct error *why)
{
	if (!play_check(play, why))
		return false;
	if (play->status.score != replay->score)
		return error_set(why, "the recording claims %" PRId64 " but plays to %" PRId64,
		                 replay->score, play->status.score);
	if (play->ticks != replay->ticks || play_hash(play) != replay->state_hash)
		return error_set(why, "the recording does not end in the state that it claims");
	return true;
}
