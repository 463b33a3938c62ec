/*
 * One open ALSA playback device, and how much sound is kept queued on it. Calls that can fail
 * return a negative errno, as ALSA's do.
 */
#pragma once

#include <alsa/asoundlib.h>
#include <errno.h>

#include "card_list.h"
#include "mixer/mixer.h"

#define CARD_QUEUE_FRAMES (30 * MIXER_FRAMES_PER_MS) /* on a card that keeps up */
#define CARD_MAX_QUEUE_FRAMES MIXER_RATE
#define CARD_NO_SPEAKERS (-ENOMEDIUM)

struct card {
	snd_pcm_t *pcm; /* NULL while it is closed */
	int number;     /* -1 for a device with no card of its own, such as a sound server */
	int buffer_frames;
	int asked_frames; /* the buffer that was asked for */
	int least_queue_frames, extra_steps;
};

/* Never waits for a busy device. */
int card_open(struct card *card, const struct card_entry *entry);

/* Accepts one that is closed. */
void card_close(struct card *card);

/* How many frames would fill the queue. -EPIPE is an underrun. */
int card_room(struct card *card);

/* Returns how many it took, and starts the device if it was not running. */
int card_write(struct card *card, const struct stereo_frame *frames, int count);

/* Empties the queue after an underrun, ready for the next write. */
int card_restart(struct card *card);

/* Lengthens the queue by so many steps, or shortens it, within limits. */
void card_adjust_queue(struct card *card, int steps);

int card_queue_frames(const struct card *card);

const char *card_error_text(int code);
