/*
 * Recordings of Delve, with its script as a database stores it. They pin what the engine gives a
 * script: a change that breaks one needs a new version of the interface, and not a new file.
 */
#include <glob.h>

#include "folder.h"
#include "os/file.h"
#include "replay/replay.h"

#define FOLDER "tests/unit/script/recordings/"

static struct error error;

TEST(each_plays_to_its_end_by_the_stored_script)
{
	struct play_result stored = {.game = "delve"};
	uint8_t *bundle = file_read(FOLDER "delve.script", 1 << 20, &stored.masks_size, &error);
	struct play play;
	glob_t found;

	assert_non_null(stored.masks = bundle);

	struct script *script = script_unpack(&stored, &error);

	assert_true(script && play_init(&play, &error));
	assert_int_equal(glob(FOLDER "*.rec", 0, NULL, &found), 0);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		const struct game *game = script_game(script);
		struct replay replay;
		size_t size;
		uint8_t *bytes = file_read(found.gl_pathv[i], RECORDING_MAX_BYTES, &size, &error);

		assert_true(bytes && replay_open_as(&replay, game, bytes, size, &error));
		assert_non_null(replay_kit(&replay, game->kit));
		play_start(&play, game->kit, &replay.setup);
		while (replay_tick(&replay, &play, NULL))
			continue;
		if (!replay_agrees(&replay, &play, &error))
			fail_msg("%s: %s", found.gl_pathv[i], error.text);
		free(bytes);
	}
	globfree(&found);
	play_finish(&play);
	script_destroy(script);
	free(bundle);
}

TEST(the_built_in_game_is_the_one_that_they_are_of)
{
	struct script *script = script_load_built_in(SCRIPT_BUILT_IN, &(struct script_faults){0});
	size_t size;
	uint8_t *bundle = file_read(FOLDER "delve.script", 1 << 20, &size, &error);

	assert_true(script && bundle);
	assert_int_equal(script_game(script)->kit->packed_masks_size, size);
	assert_memory_equal(script_game(script)->kit->packed_masks, bundle, size);
	script_destroy(script);
	free(bundle);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_plays_to_its_end_by_the_stored_script),
		cmocka_unit_test(the_built_in_game_is_the_one_that_they_are_of),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
