/* Screen, controls and sound, set up from the settings and wired to each other. */
#pragma once

#include "app/cli/invocation.h"
#include "audio/audio.h"
#include "display/display.h"
#include "input/input.h"

struct devices {
	struct display *display;
	struct input *input;
	struct audio *audio;
	bool owns_machine; /* it has a screen, and that is no window */
	struct canvas canvas;
	int64_t press_ns; /* the first press that the next frame answers, or 0 */
};

struct display_options devices_display_options(const struct settings *settings);
struct audio_options devices_audio_options(const struct settings *settings);

/* For all devices. */
struct input_options devices_input_options(const struct invocation *invocation);

/*
 * The struct starts zeroed, or with a paused input and its own window to take over. It stays where
 * it is until it is finished, even if this fails.
 */
bool devices_init(struct devices *devices, const struct invocation *invocation,
                  struct error *error);
void devices_finish(struct devices *devices);

/* Takes up the settings that can change while it runs. */
void devices_apply(struct devices *devices, const struct settings *settings);

/* Waits for the next frame, reads the controls at the last moment, and returns the ticks due. */
int devices_wait(struct devices *devices);

/* One tick's controls. */
struct input_tick devices_take(struct devices *devices, bool idle);

void devices_present(struct devices *devices);
