/*
 * Turns whatever is plugged in into one control panel. Devices come and go at any time; a profile
 * or a mapping from the wizard says what each of their switches is, and each keeps its seat.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "model/gpio_settings.h"
#include "model/panel.h"
#include "os/checkup.h"

#define INPUT_MAPPINGS_MAX_BYTES 65536

enum input_devices {
	INPUT_ALL,       /* keyboards are grabbed, so that keys do not reach the console */
	INPUT_JOYSTICKS, /* on a desktop, where keys come through the window */
	INPUT_UNGRABBED, /* all, but shared with the rest of the system */
};

struct input_options {
	enum input_devices devices;
	const char *mappings_path; /* read if it exists; NULL for none */
	bool console_away;         /* at the start; see input_set_console() */
	struct gpio_settings gpio;
};

struct input;

/* Fails only without memory, descriptors or a thread. */
struct input *input_create(const struct input_options *options, struct error *error);

/* Accepts NULL. */
void input_destroy(struct input *input);

/*
 * For while the caller cannot make frames, since the kernel may hold as few as 16 presses. A job
 * reads the devices, drives the coin meter, and calls `each_second`. Coins and service credits wait
 * for the next input_take(), and other presses are dropped. Call nothing else before resuming.
 */
void input_pause(struct input *input, void (*each_second)(void));

/* Does nothing unless it is paused. */
void input_resume(struct input *input);

/*
 * Starts afresh with these options, and waits for the devices. Those still wanted stay open, so no
 * coin is missed. Fails only without a thread.
 */
bool input_configure(struct input *input, const struct input_options *options, struct error *error);

/* Readable when a device has events for input_dispatch(). */
int input_fd(const struct input *input);

/* Reads all that is waiting, and notices new devices. Call it every frame; it never blocks. */
void input_dispatch(struct input *input);

/* A key from the desktop window, as an evdev code. */
void input_feed_key(struct input *input, int code, bool down);

/* Lets go of the keyboards and ignores them while another terminal is in front. */
void input_set_console(struct input *input, bool ours);

struct input_tick {
	struct panel panel;
	int64_t press_ns;      /* when the first press of a player's control happened, or 0 */
	bool interrupt;        /* Ctrl-C */
	int terminal;          /* N after Ctrl-Alt-FN, else 0 */
	bool mappings_changed; /* input_write_mappings() has something new to save */
	bool two_sticks;       /* each seat has a stick plugged in; a keyboard has one for each */
	bool power_off;        /* the GPIO power button has been held */
};

/*
 * All that happened since the last call. The wizard is offered only while `idle`. Each coin, from
 * any device, also goes to the coin meter.
 */
struct input_tick input_take(struct input *input, bool idle);

/* They follow at the next input_take(). */
void input_set_start_lamps(struct input *input, const bool lit[SEAT_COUNT]);

/* Why a GPIO line cannot be used now: at most GPIO_MAX_PROBLEMS, and NULL past the last. */
const char *input_problem(const struct input *input, int index);

void input_start_wizard(struct input *input);

/* Locked, only that opens it: it can make a coin switch of any button. */
void input_lock_wizard(struct input *input, bool locked);
const struct panel_status *input_status(struct input *input);

/* The text of the mappings file. `out` has INPUT_MAPPINGS_MAX_BYTES. */
size_t input_write_mappings(const struct input *input, char *out);

/*
 * Prints how each device in a copy of /proc/bus/input/devices is understood. With a NULL path they
 * are this machine's own.
 */
bool input_report(const struct input_options *options, const char *dump_path, bool json, FILE *out,
                  struct error *error);

/* Safe beside a running cabinet. */
void input_check(const struct input_options *options, struct checkup *checkup);
