/* The mixer's output, and a theme's sounds. The page decodes the tunes, and knows each by its clip.
 */
#include <string.h>

#include "browser.h"

#define MOST_FRAMES (MIXER_RATE / 4)

IMPORT("addTune")
void page_add_tune(struct decoder *tune, const void *file, size_t size, int loop_start,
                   int loop_end);
IMPORT("rewindTune") void page_rewind_tune(struct decoder *tune);
IMPORT("readTune")
void page_read_tune(struct decoder *tune, struct stereo_frame *frames, int count);

bool sound_add_clip(const struct pack_record *record, const void *bytes)
{
	static struct clips clips;
	size_t size = record->kind == PACK_EFFECT ? record->size : 0;
	struct clip *clip =
		error_calloc(sizeof(*clip) + size + sizeof(*clip->frames), &browser.error);

	if (!clip)
		return false;
	clip->next = clips.first;
	clips.first = clip;
	browser.mixer.clips = &clips;
	clip->name = strdup(record->name);
	clip->frame_count = (int)(size / sizeof(*clip->frames));
	memcpy(clip->frames, bytes, size);
	if (record->kind == PACK_TUNE) {
		const struct pack_loop *loop = bytes;

		clip->stream = (struct clip_stream){(void *)clip, page_rewind_tune, page_read_tune};
		page_add_tune(clip->stream.decoder, loop + 1, record->size - sizeof(*loop),
		              loop->start, loop->end);
	}
	return clip->name || error_set(&browser.error, "out of memory");
}

/* A quarter of a second at most. */
EXPORT("mix") const struct stereo_frame *mix(int count)
{
	static struct stereo_frame frames[MOST_FRAMES];

	mixer_render(&browser.mixer, frames, min_int(count, MOST_FRAMES));
	return frames;
}

EXPORT("silence") void silence(void)
{
	mixer_silence(&browser.mixer);
}
