/* What the parts of the simulated machine know of each other. */
#pragma once

#include "sim.h"

/* The descriptors of devices. A card can be open only once at a time. */
#define CARD_FD 100
#define FRAMEBUFFER_FD 200
#define TERMINAL_FD 300

/* The ids of a card's objects, each the first of its kind. */
enum {
	CONNECTOR_ID = 10,
	ENCODER_ID = 15,
	CRTC_ID = 20,
	PLANE_ID = 25,
	OBJECT_LIMIT = 30,
	PROPERTY_ID = 100,
	CONSOLE_FB_ID = 199,
	FB_ID = 200,
	BLOB_ID = 300,
};

enum property {
	PROP_CRTC_ID,
	PROP_LINK_STATUS,
	PROP_ORIENTATION,
	PROP_ACTIVE,
	PROP_MODE_ID,
	PROP_TYPE,
	PROP_FB_ID,
	PROP_SRC_X,
	PROP_SRC_Y,
	PROP_SRC_W,
	PROP_SRC_H,
	PROP_CRTC_X,
	PROP_CRTC_Y,
	PROP_CRTC_W,
	PROP_CRTC_H,
	PROP_DAMAGE,
	PROP_COUNT,
};

struct card_state {
	uint64_t values[OBJECT_LIMIT][PROP_COUNT];
	drmModeModeInfo modes[SIM_CRTCS];
};

struct dumb {
	struct surface surface; /* no pixels while the slot is free */
	uint8_t *copy;
	bool mapped, has_framebuffer;
};

/* The kernel's side of a card. */
struct driver {
	struct sim_card *card;
	bool open, master, atomic;
	struct card_state state;
	struct dumb dumbs[2];
	uint8_t *screen_copy;
	struct {
		uint8_t bytes[512];
		size_t size;
	} blobs[2];

	int64_t first_vblank_ns;
	bool flip_pending;
	int64_t event_ns; /* INT64_MAX for an event that is lost */
	void *user_data;
};

/* Returns -1 with errno set. */
int sim_fail(int cause);

/* Time that a call spends in the kernel, on whichever thread makes it. */
void sim_block(int64_t duration_ns);

/* Zeroed, counted, and unseen by a test that counts calls of malloc(). */
void *sim_allocate(size_t size);
void sim_free(void *memory);

struct driver *driver_of(int fd);
int driver_open(int index);
void driver_close(struct driver *driver);
void driver_reset_all(void);
bool driver_has_property(const struct driver *driver, uint32_t object, enum property property);
void driver_show_console(struct driver *driver);

/* When the descriptor becomes readable; INT64_MAX for never. */
int64_t driver_event_ns(int fd);

void *dumb_map(struct driver *driver, size_t size, uint64_t offset);
bool dumb_unmap(struct driver *driver, const void *memory, size_t size);

int framebuffer_ioctl(struct sim_framebuffer *framebuffer, unsigned long request, void *argument);
int terminal_ioctl(unsigned long request, uintptr_t argument);
