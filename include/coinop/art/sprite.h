/*
 * A sprite is a strip of frames with a mask for each; a pixel is solid when its alpha is at least
 * half. Sprites come from the embedded assets, or from a theme folder that has a file of the same
 * name. All are loaded before the first frame.
 */
#pragma once

#include "coinop/base/util.h"
#include "coinop/model/sprite_spec.h"

struct indexed_strip;
struct mask;
struct sprite_runs;

struct sprite {
	int width, height; /* of one frame */
	int frames;
	uint32_t *pixels;               /* 0xAARRGGBB; the whole strip, width * frames to a row */
	struct mask *masks;             /* one a frame */
	const struct sprite *extension; /* a font's next strip, else NULL */
	struct sprite_runs *runs;       /* NULL in one that is put together by hand */
	struct indexed_strip *indexed;  /* in place of `pixels`, in a strip of 1 MiB or more */
};

struct sprite_frame {
	const uint32_t *pixels;
	int pitch; /* in pixels */
};

/* For any sprite. An indexed one has room for one frame, which lasts until the next call. */
struct sprite_frame sprite_frame(const struct sprite *sprite, int frame);
