/* The bytes are what a database has of a script: its Lua, and then maybe more files. */
#include "coinop/gfx/canvas.h"
#include "fuzz.h"
#include "game/play.h"
#include "gfx/fonts.h"
#include "script/script.h"
#include "theme/folder.h"

#define HEADER SCRIPT_MAGIC "\1L" SCRIPT_MAIN

static void play_a_little(const struct script *script)
{
	static struct fonts fonts;
	static struct canvas canvas;
	static struct play play;
	struct game_kit kit = *script_game(script)->kit;
	struct game_setup setup = game_default_setup(kit.game, 1);

	require(fonts.sprites || fonts_load(&fonts, theme_art(NULL), ERROR_IGNORED));
	require(play_init(&play, ERROR_IGNORED));
	kit.art.fonts = &fonts;
	play_start(&play, &kit, &setup);
	for (int tick = 0; tick < 5; tick++) {
		play_tick(&play, play_decide(&play), &(struct sound_list){0});
		canvas_set_layout(&canvas, LAYOUT_LANDSCAPE);
		kit.game->draw(&canvas, &kit.art, play.state, play.view);
	}
	require(!play.failure || strstr(play.failure, ".lua:"));
	play_finish(&play);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	uint8_t *bundle = calloc(1, sizeof(HEADER) + size + 1);

	require(bundle);
	memcpy(mempcpy(bundle, HEADER, sizeof(HEADER)), bytes, size);

	struct play_result stored = {"fuzzed", .masks = bundle,
	                             .masks_size = sizeof(HEADER) + size + !memchr(bytes, 0, size)};
	struct script *script = script_unpack(&stored, ERROR_IGNORED);

	if (script)
		play_a_little(script);
	script_destroy(script);
	free(bundle);
	return 0;
}
