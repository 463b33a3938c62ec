/*
 * A second front end, linked with the core and the C library alone. It is given decoded art, holds
 * the controls, and takes the picture and the sound. In the current folder, art/FILE has each
 * strip's pixels; it writes title.raw, sound.raw and game.rec.
 */
#include <stdio.h>
#include <stdlib.h>

#include "cabinet/cabinet.h"
#include "coinop/base/text.h"
#include "mixer/mixer.h"

#define START_TICK 120
#define LAST_TICK 36000
#define FRAMES_A_TICK (MIXER_RATE / 60)

static bool read_strip(void *context, const struct sprite_spec *spec, struct image *strip,
                       struct error *error)
{
	size_t count = (size_t)spec->width * spec->frames * spec->height;
	char path[256];

	text_format(path, sizeof(path), "%s/%s", (const char *)context, spec->file);
	FILE *file = fopen(path, "rb");
	if (!file)
		return error_set(error, "%s: cannot open", path);
	*strip = (struct image){spec->width * spec->frames, spec->height, calloc(count, 4)};

	bool is_whole = strip->pixels && fread(strip->pixels, 4, count, file) == count;
	fclose(file);
	return is_whole || error_set(error, "%s: cannot read", path);
}

static void append(const char *path, const void *bytes, size_t size)
{
	FILE *file = fopen(path, "ab");

	if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
		abort();
}

static bool play_a_game(struct cabinet *cabinet, const struct game *game)
{
	static struct house_rules rules = {.lives = 1, .free_play = true, .price = 1};
	static const struct ledger_view ledger = {.loaded = true, .durable_serial = UINT64_MAX};
	static const struct service_facts facts;
	static const struct panel_status controls;
	static struct canvas canvas;
	static struct mixer mixer;
	struct cabinet_senses senses = {
		.rules = &rules, .ledger = &ledger, .controls = &controls, .facts = &facts};
	struct stereo_frame frames[FRAMES_A_TICK];

	game_list_add(&rules.games, game);
	mixer_set_volume(&mixer, 100);
	for (int tick = 0; tick < LAST_TICK; tick++) {
		senses.panel.start[0] = tick == START_TICK;
		senses.panel.seats[0].held =
			CONTROL_FIRE | (tick / 90 % 2 ? CONTROL_LEFT : CONTROL_RIGHT);

		const struct cabinet_requests *requests = cabinet_tick(cabinet, &senses);
		cabinet_draw(cabinet, &canvas);
		if (tick == START_TICK - 1)
			append("title.raw", canvas.flat, sizeof(canvas.flat));
		mixer_play_list(&mixer, &requests->sounds);
		mixer_render(&mixer, frames, FRAMES_A_TICK);
		append("sound.raw", frames, sizeof(frames));

		const struct ledger_entry *entry = &requests->entries[0];
		if (requests->entry_count > 0 && entry->kind == LEDGER_PLAY) {
			append("game.rec", entry->play.recording, entry->play.recording_size);
			return true;
		}
	}
	return false;
}

int main(int argc, char **argv)
{
	static struct artwork artwork;
	static char folder[] = "art";
	struct error error = {"give a game's name"};
	struct cabinet *cabinet = NULL;

	if (argc == 2 && games_register_built_in(&error) && games_choose(argv[1], &error) &&
	    artwork_load(&artwork, (struct art_source){read_strip, folder}, &error))
		cabinet = cabinet_create(&artwork, 1, &error);
	if (!cabinet)
		fprintf(stderr, "%s\n", error.text);

	bool ended = cabinet && play_a_game(cabinet, games_choose(argv[1], &error));
	cabinet_destroy(cabinet);
	artwork_finish(&artwork);
	return !ended;
}
