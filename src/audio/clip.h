/* One of a theme's sound files, as the mixer finds it. */
#pragma once

#include "coinop/audio/clips.h"
#include "decoder.h"

#define CLIP_TAG_SIZE 48

struct clip {
	struct clip *next;
	const char *name;
	struct decoder *stream; /* a tune's; only one mixer may play it */
	int frame_count;        /* an effect's, with a silent one after them to interpolate to */
	struct stereo_frame frames[];
};

/* Either may be NULL. */
const struct clip *clips_find(const struct clips *clips, const char *name);

/* An exported file's comment is a checksum of its name and its frames, which shows an edit. */
uint64_t clip_checksum_start(const char *name);
void clip_checksum_add(uint64_t *checksum, const struct stereo_frame *frames, int count);
void clip_format_tag(char tag[CLIP_TAG_SIZE], uint64_t checksum);
