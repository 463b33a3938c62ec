/*
 * Stands in for alsa-lib, with cards that a test plugs in, stalls and pulls out. It is strict: a
 * call that would block, comes in the wrong state, or queues more than fits aborts the test.
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

struct fake_device {
	const char *name;
	const char *card_id; /* if it is listed as a card */
	int open_error, format_error;
	int buffer, period; /* in frames; 0 grants what was asked */
	bool coarse;        /* its position moves a period at a time */
	bool lax;           /* it runs on after an underrun, and does not report one */
	int most_per_write; /* 0 for no limit */
	bool stalled, suspended, gone;
	const char *driver, *card_name;
	bool speakers;             /* on an HDMI card's screen */
	const char *silent, *loud; /* mixer elements that it has */
	int fetch_ahead;           /* it runs dry with so many frames still queued */
	int open_ms;               /* how long it takes to be opened, or to refuse */
	bool hurried;              /* 4 ms pass whenever it is asked for its position */

	bool open, defined;
	bool eld_has_speakers; /* as at the last opening */
	bool chooses_buffer;
	long most_queued;
	int state, opens, dry_runs;
	long written, played;
	atomic_int loud_frames;
	long first_loud_frame;
	int last_sample, largest_step;
};

/* Forgets all devices. None may be open. */
void fake_alsa_reset(void);

/* Lines of the owner's asound.conf. */
void fake_alsa_configure(const char *text);

struct fake_device *fake_alsa_add(struct fake_device device);
void fake_alsa_pass_ms(int ms);

/* How often the cards' definitions were read since the reset. */
int fake_alsa_definition_loads(void);

/* Whether the last thread to open a device had its signals blocked. */
bool fake_alsa_signals_were_blocked(void);
