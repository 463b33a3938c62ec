/* A theme's sound files, as the mixer finds them. The front end decodes them. */
#pragma once

#include <stddef.h>

#include "frame.h"

struct decoder;

/* A tune, decoded as it plays. Only one mixer may play it. */
struct clip_stream {
	struct decoder *decoder;
	void (*rewind)(struct decoder *decoder);
	void (*read_looped)(struct decoder *decoder, struct stereo_frame *frames, int count);
};

struct clip {
	struct clip *next;
	const char *name;
	struct clip_stream stream;
	int frame_count; /* an effect's, with a silent one after them to interpolate to */
	struct stereo_frame frames[];
};

/* Zero it, and then set `thorough` if wanted. */
struct clips {
	bool thorough; /* tunes are read to their end as they are loaded, to find any damage */
	struct clip *first;
	int64_t bytes;
};

/* Either may be NULL. */
const struct clip *clips_find(const struct clips *clips, const char *name);
