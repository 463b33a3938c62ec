/*
 * Gets the canvas onto a screen, and decides when each frame is made. The frame loop is:
 *
 *	int ticks = display_wait(display, input_fd);
 *	read the controls;
 *	if (ticks > 0) { tick that often; draw; display_present(...); }
 *
 * A screen may be absent, late or lost. The display then keeps time by itself, retries, and says
 * why once in the log. On a virtual terminal it handles SIGRTMIN, ignores Ctrl-Z, and catches the
 * signals of a crash to give the console back first. While it follows a vertical blank, the calling
 * thread has real-time priority if that is allowed, so start other threads before the first frame.
 */
#pragma once

#include "base/error.h"
#include "coinop/gfx/canvas.h"
#include "os/checkup.h"
#include "os/cpu.h"

enum display_kind {
	DISPLAY_AUTO, /* a window on a desktop, else KMS, else fbdev */
	DISPLAY_KMS,
	DISPLAY_FBDEV,
	DISPLAY_WINDOW,
	DISPLAY_NONE,
};

enum display_layout {
	DISPLAY_LAYOUT_AUTO, /* the one that fills the screen, as it is turned */
	DISPLAY_LAYOUT_LANDSCAPE,
	DISPLAY_LAYOUT_PORTRAIT,
};

/* How the canvas is laid on the screen. */
struct display_look {
	int rotate;         /* 0, 90, 180 or 270 degrees clockwise */
	bool follows_panel; /* turn it as the kernel says the panel is mounted instead */
	int margin;         /* percent of the screen kept clear at each edge, for overscan */
	bool scanlines;
	bool fill;                  /* as large as fits, though the scale is then no whole number */
	struct point aspect;        /* the screen's shape, such as 4:3; 0:0 to work it out */
	enum display_layout layout; /* for the status to report, and for a window to be shaped to */
};

struct display_options {
	enum display_kind kind;
	bool falls_back;    /* to any screen, where the kind is a window and none can be opened */
	const char *device; /* "/dev/dri/card1" or "/dev/fb1"; "" to probe */
	const char *connector; /* "HDMI-A-1"; "" to choose */
	struct {
		int width, height, hz; /* 0 to choose */
	} mode;
	struct display_look look;

	/* The window's keys, as evdev codes. */
	void (*on_key)(void *context, int code, bool down);
	void *context;
};

struct display_status {
	bool visible;     /* a player can see the picture; always so for DISPLAY_NONE */
	bool has_console; /* the keyboard is ours, and not another terminal's or a desktop's */
	bool in_window;
	bool closed;     /* the window was closed */
	char screen[96]; /* "kms card0 HDMI-A-1 1920x1080 60 Hz", or what is being waited for */
	uint64_t frames, missed_flips;
	/* Over the last few seconds. Cost runs from reading the controls to asking for the flip. */
	int64_t mean_cost_ns, worst_cost_ns;
	int64_t mean_press_to_flip_ns; /* over the last presses; 0 before the first */
	enum layout layout;            /* the one to draw in, by the look and the screen */
};

struct display;

/* Picks the scaler's kernels. Call it before display_create(). */
void display_use_simd(enum simd simd);

/* Fails only where waiting cannot help, as for a window with no desktop. */
struct display *display_create(const struct display_options *options, struct error *error);

/* Gives the console back. Accepts NULL. */
void display_destroy(struct display *display);

/*
 * Sleeps until the last safe moment to make the next frame, and returns the ticks that it should
 * advance by. Returns 0 early when `wake_fd` (-1 for none) is readable or a signal arrives,
 * and after 25 ms at the latest, whatever the screen does.
 */
int display_wait(struct display *display, int wake_fd);

/*
 * The canvas may have either layout, and be upside down, on any frame. `press_ns` is when the
 * earliest press that this frame answers happened, or 0.
 */
void display_present(struct display *display, const struct canvas *canvas, int64_t press_ns);

/* Sleeps until the last frame is on the screen, for 25 ms at most. */
void display_wait_for_flip(struct display *display);

void display_set_look(struct display *display, const struct display_look *look);

/* Lets a monitor sleep, and wakes it. It is not `visible` meanwhile. A window stays as it is. */
void display_set_power(struct display *display, bool on);

/* Brings another virtual terminal to the front, as Ctrl-Alt-FN would. */
void display_switch_terminal(struct display *display, int number);

const struct display_status *display_status(const struct display *display);

/* Safe beside a running cabinet. /sys and /dev are under `root`, which is "" but in a test. */
void display_check(const char *root, const struct display_options *options,
                   struct checkup *checkup);
