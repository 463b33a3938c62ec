/*
 * A simulated machine under the real display code: a clock, udev, graphics cards behind a strict
 * libdrm, framebuffers and a virtual terminal. A test sets fields of `sim`, and reads others back.
 * What the kernel would refuse is refused; misuse that it would let pass ends the program.
 */
#pragma once

#include <linux/fb.h>
#include <linux/vt.h>
#include <xf86drmMode.h>

#include "display/scaling/surface.h"
#include "os/clock.h"

#define SIM_CONNECTORS 3
#define SIM_CRTCS 2
#define SIM_PLANES 3 /* a primary for each CRTC, and a cursor */
#define SIM_MODES 12
#define SIM_WAKE_FD 900

struct sim_monitor {
	drmModeModeInfo modes[SIM_MODES];
	int mode_count;
};

struct sim_connector {
	uint32_t type, type_id;
	drmModeConnection connection;
	struct sim_monitor monitor;
	struct sim_monitor probed; /* what the kernel last read of it */
	bool link_is_bad;
	int orientation; /* the property "panel orientation", which it lacks if this is 0 */
};

struct sim_card {
	bool present, denied, master_is_held, no_atomic;
	struct sim_connector connectors[SIM_CONNECTORS];
	int connector_count;
	uint32_t pitch_step;
	uint32_t fastest_clock; /* modes above it are listed, but refused; 0 for no limit */

	bool no_vblank; /* a flip takes `transfer_ns`, and is not tied to a refresh */
	int64_t transfer_ns;
	int64_t early_latch_ns; /* how long before the blanking a flip must be in */
	bool no_timestamps;
	bool flips_whole_frames; /* of an interlaced mode, and not fields */
	bool is_wedged;          /* it loses every flip until its CRTC is switched off */
	int flips_to_refuse;
	bool keeps_copies; /* of each buffer and of the screen, updated by damage clips alone */

	/* What has happened. */
	int mode_sets, switch_offs, probes, property_reads, legacy_flips;
	int64_t flips, flip_ns, damaged_pixels;
	uint32_t sequence;
	drmModeModeInfo mode; /* the last one set */
	int connector;        /* that it was set on */
	bool shows_console;
	struct surface shown; /* the front buffer, or no pixels */
};

struct sim_framebuffer {
	bool present;
	struct fb_fix_screeninfo fixed;
	struct fb_var_screeninfo mode;
	struct surface shown;
	uint8_t *memory;
};

struct sim_terminal {
	int number; /* 0 for none */
	bool on_stdin, events_denied;
	int active, wanted;
	int display_mode, keyboard_mode;
	struct vt_mode switching;
	void (*on_change)(void);
};

extern struct sim {
	_Atomic int64_t now_ns;
	bool in_job;
	int64_t job_done_ns;
	int64_t wake_ns; /* SIM_WAKE_FD is readable from then; 0 for never */
	bool uevent, signal;
	int64_t polls;
	bool realtime, realtime_denied;
	struct sim_card cards[3];
	struct sim_framebuffer framebuffers[2];
	struct sim_terminal terminal;
	int descriptors, mappings, allocations; /* that the display holds */
} sim;

void sim_reset(void);

#define sim_require(condition) sim_require_at(condition, #condition, __FILE__, __LINE__)
void sim_require_at(bool holds, const char *condition, const char *file, int line);

/* A mode with the blanking of a television's: 4% of each frame. */
drmModeModeInfo sim_mode(int width, int height, int millihertz, uint32_t type);

/* Adds the card if need be, and an empty connector to it. */
struct sim_connector *sim_add_connector(int card, uint32_t type);

/* As the kernel notices it: the state at once, and the modes at the next probe. */
void sim_plug(struct sim_connector *connector, const drmModeModeInfo *modes, int count);
void sim_unplug(struct sim_connector *connector);

/* Card 0 with one HDMI monitor that has one mode. */
struct sim_card *sim_add_monitor(int width, int height, int millihertz);

struct sim_framebuffer *sim_add_framebuffer(int index, const char *name, int width, int height,
                                            int bits);
