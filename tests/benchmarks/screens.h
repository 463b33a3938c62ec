/*
 * Two 1080p screens in ordinary memory, which show a canvas at 1280x960: ours through the scaler,
 * and the peer's through pixman's nearest filter. Each alternates between two buffers.
 */
#pragma once

#include "coinop/gfx/canvas.h"

#define SCREEN_BUFFERS 2

struct screen {
	struct canvas canvas;
	void (*show)(void);
};

extern struct screen our_screen, peer_screen;

void screens_init(void);

/* Fails unless both buffers of the two are the same. */
void screens_check(void);
