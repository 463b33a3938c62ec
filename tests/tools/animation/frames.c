/* Usage: frames RECORDING FIRST_TICK COUNT STEP. Writes so many frames as the canvas holds them. */
#include <stdio.h>
#include <stdlib.h>

#include "cabinet/scene.h"
#include "os/file.h"
#include "theme/theme.h"

static bool write_frames(struct replay *replay, struct play *play, char **argv, struct error *error)
{
	static struct canvas canvas;
	long next = strtol(argv[2], NULL, 10), step = strtol(argv[4], NULL, 10);

	for (long count = strtol(argv[3], NULL, 10); count > 0; count--, next += step) {
		while (play->ticks < next) {
			if (!replay_tick(replay, play, &(struct sound_list){0}))
				return error_set(error, "%s: ends too soon", argv[1]);
		}
		scene_draw_alone(play, &canvas);
		fwrite(canvas.flat, sizeof(canvas.flat), 1, stdout);
	}
	return true;
}

int main(int argc, char **argv)
{
	static struct artwork artwork;
	struct error error = {"usage: frames RECORDING FIRST_TICK COUNT STEP"};
	struct play play = {0};
	struct replay replay;
	size_t size;
	uint8_t *bytes = argc == 5 ? file_read(argv[1], RECORDING_MAX_BYTES, &size, &error) : NULL;
	bool written = bytes && replay_open(&replay, bytes, size, &error) &&
	               artwork_load(&artwork, theme_art(NULL), &error) &&
	               play_init(&play, &error) &&
	               replay_start(&replay, &play, artwork.kits, &(struct play_result){0}, NULL,
	                            &error) == VERDICT_OK &&
	               write_frames(&replay, &play, argv, &error);

	if (!written)
		fprintf(stderr, "%s\n", error.text);
	play_finish(&play);
	artwork_finish(&artwork);
	free(bytes);
	return !written;
}
