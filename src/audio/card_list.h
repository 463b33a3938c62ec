/* The ALSA playback devices worth trying, the best first. */
#pragma once

#include "audio.h"

#define CARD_NAME_SIZE 192
#define CARD_LIST_MAX 32

struct card_entry {
	char name[CARD_NAME_SIZE];
	int number;          /* the card's; -1 for a name that the owner's files define */
	bool chosen;         /* by a setting */
	bool needs_speakers; /* HDMI, which is this good only if its screen has some */
};

struct card_list {
	int count;
	struct card_entry entries[CARD_LIST_MAX];
};

/*
 * The cards of that `output`; the `device` unless it is ""; a `default` that the owner has set up;
 * USB and I2S cards; HDMI to speakers; the jack; and then all else. Call it first on any thread
 * that opens cards: it also stops ALSA from printing there.
 */
void card_list_find(struct card_list *list, const char *device, enum audio_output output);

bool card_list_equal(const struct card_list *one, const struct card_list *other);

/*
 * ALSA reads each card's own definitions only once, for the cards present at that time, and a late
 * HDMI card cannot be opened without its IEC958 conversion. This has them read afresh.
 */
void card_list_forget_definitions(void);
