/* libdrm: mode sets and flips, checked as the kernel's atomic core checks them. */
#include <errno.h>
#include <string.h>
#include <xf86drm.h>

#include "sim_parts.h"

#define MODE_SET_NS (80 * NS_PER_MS)
/* How long a blocking commit waits for a flip that never completes. */
#define STUCK_FLIP_NS (10 * NS_PER_SECOND)
#define CURSOR_ID (PLANE_ID + SIM_CRTCS)

struct request {
	struct {
		uint32_t object, property;
		uint64_t value;
	} items[48];
	int count;
};

static int refuse(int cause)
{
	errno = cause;
	return -cause;
}

static void light_crtc(struct card_state *state, int index, uint32_t connector,
                       uint32_t framebuffer, const drmModeModeInfo *mode)
{
	uint64_t *plane = state->values[PLANE_ID + index];

	state->values[connector][PROP_CRTC_ID] = plane[PROP_CRTC_ID] = CRTC_ID + index;
	state->values[CRTC_ID + index][PROP_ACTIVE] = 1;
	state->values[CRTC_ID + index][PROP_MODE_ID] = 1;
	state->modes[index] = *mode;
	plane[PROP_FB_ID] = framebuffer;
	plane[PROP_CRTC_W] = mode->hdisplay;
	plane[PROP_CRTC_H] = mode->vdisplay;
	plane[PROP_SRC_W] = plane[PROP_CRTC_W] << 16;
	plane[PROP_SRC_H] = plane[PROP_CRTC_H] << 16;
}

/* On the first monitor, and the second CRTC, which other connectors need; with a cursor left on. */
void driver_show_console(struct driver *driver)
{
	struct sim_card *card = driver->card;
	struct card_state *state = &driver->state;

	for (int i = 0; i < SIM_PLANES; i++)
		state->values[PLANE_ID + i][PROP_TYPE] =
			i < SIM_CRTCS ? DRM_PLANE_TYPE_PRIMARY : DRM_PLANE_TYPE_CURSOR;
	for (int i = 0; i < card->connector_count; i++) {
		const struct sim_monitor *monitor = &card->connectors[i].monitor;

		if (monitor->mode_count == 0)
			continue;
		light_crtc(state, 1, CONNECTOR_ID + i, CONSOLE_FB_ID, monitor->modes);
		state->values[CURSOR_ID][PROP_CRTC_ID] = card->no_atomic ? 0 : CRTC_ID + 1;
		state->values[CURSOR_ID][PROP_FB_ID] = card->no_atomic ? 0 : CONSOLE_FB_ID;
		return;
	}
}

static bool plane_fits(const struct driver *driver, const uint64_t *plane,
                       const drmModeModeInfo *mode)
{
	uint64_t slot = plane[PROP_FB_ID] - FB_ID;

	if (plane[PROP_FB_ID] == CONSOLE_FB_ID)
		return true;
	if (slot >= ARRAY_LEN(driver->dumbs) || !driver->dumbs[slot].has_framebuffer)
		return false;

	const struct surface *surface = &driver->dumbs[slot].surface;
	return surface->width == mode->hdisplay && surface->height == mode->vdisplay &&
	       plane[PROP_CRTC_W] == mode->hdisplay && plane[PROP_CRTC_H] == mode->vdisplay &&
	       plane[PROP_SRC_W] == plane[PROP_CRTC_W] << 16 &&
	       plane[PROP_SRC_H] == plane[PROP_CRTC_H] << 16 && !plane[PROP_SRC_X] &&
	       !plane[PROP_SRC_Y] && !plane[PROP_CRTC_X] && !plane[PROP_CRTC_Y];
}

static bool crtc_is_valid(const struct driver *driver, const struct card_state *state, int index)
{
	const struct sim_card *card = driver->card;
	const uint64_t *crtc = state->values[CRTC_ID + index];
	const uint64_t *plane = state->values[PLANE_ID + index];
	int connectors = 0;

	for (int i = 0; i < card->connector_count; i++) {
		if (state->values[CONNECTOR_ID + i][PROP_CRTC_ID] != (uint64_t)CRTC_ID + index)
			continue;
		if (index == 0 && i > 0)
			return false;
		connectors++;
	}
	if (!crtc[PROP_MODE_ID])
		return !crtc[PROP_ACTIVE] && !connectors && !plane[PROP_FB_ID] &&
		       !plane[PROP_CRTC_ID];
	return connectors == 1 && plane[PROP_CRTC_ID] == (uint64_t)CRTC_ID + index &&
	       plane_fits(driver, plane, &state->modes[index]) &&
	       (!card->fastest_clock || state->modes[index].clock <= card->fastest_clock);
}

static int check(const struct driver *driver, const struct card_state *state)
{
	if (!driver->card->present)
		return ENODEV;
	if (!driver->master)
		return EACCES;
	return crtc_is_valid(driver, state, 0) && crtc_is_valid(driver, state, 1) ? 0 : EINVAL;
}

/* The one CRTC that is on. */
static int lit_crtc(const struct card_state *state)
{
	sim_require(state->values[CRTC_ID][PROP_ACTIVE] != state->values[CRTC_ID + 1][PROP_ACTIVE]);
	return state->values[CRTC_ID][PROP_ACTIVE] ? 0 : 1;
}

static uint64_t front_of(const struct card_state *state)
{
	return state->values[PLANE_ID + lit_crtc(state)][PROP_FB_ID];
}

/* Some drivers upload the damage to a copy of the buffer, and some to a copy of the screen. */
static void upload(struct driver *driver, const struct drm_mode_rect *clips, size_t count)
{
	struct dumb *dumb = &driver->dumbs[front_of(&driver->state) - FB_ID];
	const struct surface *surface = &dumb->surface;
	const struct drm_mode_rect all = {0, 0, surface->width, surface->height};

	driver->card->shown = *surface;
	if (!driver->card->keeps_copies)
		return;
	for (size_t i = 0; i < (count ? count : 1); i++) {
		struct drm_mode_rect clip = count ? clips[i] : all;

		sim_require(0 <= clip.x1 && clip.x1 < clip.x2 && clip.x2 <= all.x2);
		sim_require(0 <= clip.y1 && clip.y1 < clip.y2 && clip.y2 <= all.y2);
		for (int y = clip.y1; y < clip.y2; y++) {
			size_t at = y * surface->pitch + clip.x1 * 4,
			       bytes = (clip.x2 - clip.x1) * 4;

			memcpy(dumb->copy + at, surface->pixels + at, bytes);
			memcpy(driver->screen_copy + at, surface->pixels + at, bytes);
			driver->card->damaged_pixels += clip.x2 - clip.x1;
		}
	}
	for (int y = 0; y < surface->height; y++) {
		size_t at = y * surface->pitch, bytes = surface->width * 4;

		sim_require(memcmp(dumb->copy + at, surface->pixels + at, bytes) == 0);
		sim_require(memcmp(driver->screen_copy + at, surface->pixels + at, bytes) == 0);
	}
}

static int set_mode(struct driver *driver, const struct card_state *state)
{
	struct sim_card *card = driver->card;
	int cause = check(driver, state);

	if (cause)
		return refuse(cause);
	sim_block(driver->flip_pending && driver->event_ns == INT64_MAX ? STUCK_FLIP_NS
	                                                                : MODE_SET_NS);
	driver->flip_pending = false;
	driver->state = *state;
	if (!state->values[CRTC_ID][PROP_ACTIVE] && !state->values[CRTC_ID + 1][PROP_ACTIVE]) {
		card->switch_offs++;
		card->is_wedged = false;
		return 0;
	}
	card->shows_console = front_of(state) == CONSOLE_FB_ID;
	if (card->shows_console)
		return 0;

	sim_require(!state->values[CURSOR_ID][PROP_FB_ID] &&
	            !state->values[CURSOR_ID][PROP_CRTC_ID]);
	card->mode_sets++;
	card->mode = state->modes[lit_crtc(state)];
	for (int i = 0; i < card->connector_count; i++) {
		if (state->values[CONNECTOR_ID + i][PROP_CRTC_ID])
			card->connector = i;
	}
	card->connectors[card->connector].link_is_bad = false;
	driver->first_vblank_ns = sim.now_ns;
	sim_free(driver->screen_copy);
	driver->screen_copy = sim_allocate(
		card->keeps_copies ? driver->dumbs[0].surface.pitch * card->mode.vdisplay : 0);
	upload(driver, NULL, 0);
	return 0;
}

/*
 * A flip is latched when the blanking starts, and is stamped with the time when it ends. vc4 works
 * that out from a whole frame's blank lines, though a field has half as many.
 */
static int64_t next_flip_ns(const struct driver *driver)
{
	const struct sim_card *card = driver->card;
	const drmModeModeInfo *mode = &card->mode;

	if (card->no_vblank)
		return sim.now_ns + card->transfer_ns;

	int fields = mode->flags & DRM_MODE_FLAG_INTERLACE && !card->flips_whole_frames ? 2 : 1;
	int64_t period_ns = (int64_t)mode->htotal * mode->vtotal * NS_PER_MS / mode->clock / fields;
	int64_t blanking_ns = fields * period_ns * (mode->vtotal - mode->vdisplay) / mode->vtotal;
	int64_t earliest_ns = sim.now_ns + blanking_ns + card->early_latch_ns;
	return earliest_ns + period_ns - (earliest_ns - driver->first_vblank_ns) % period_ns;
}

static int flip(struct driver *driver, const struct card_state *state, void *user_data)
{
	struct sim_card *card = driver->card;
	uint64_t blob = state->values[PLANE_ID + lit_crtc(state)][PROP_DAMAGE];
	int cause = check(driver, state);

	if (cause || card->flips_to_refuse > 0) {
		card->flips_to_refuse -= !cause;
		return refuse(cause ? cause : EINVAL);
	}

	/* Either would mean that a buffer was drawn on while the screen had it. */
	sim_require(!driver->flip_pending && front_of(state) != front_of(&driver->state));
	driver->state = *state;
	driver->state.values[PLANE_ID + lit_crtc(state)][PROP_DAMAGE] = 0;
	driver->flip_pending = true;
	driver->user_data = user_data;
	card->flip_ns = next_flip_ns(driver);
	driver->event_ns = card->is_wedged ? INT64_MAX : card->flip_ns;
	card->flips++;

	struct drm_mode_rect clips[sizeof(driver->blobs[0].bytes) / sizeof(struct drm_mode_rect)];
	size_t size = blob ? driver->blobs[blob - BLOB_ID].size : 0;
	sim_require(size % sizeof(*clips) == 0);
	memcpy(clips, driver->blobs[blob ? blob - BLOB_ID : 0].bytes, size);
	upload(driver, clips, size / sizeof(*clips));
	return 0;
}

int drmModeSetCrtc(int fd, uint32_t crtcId, uint32_t bufferId, uint32_t x, uint32_t y,
                   uint32_t *connectors, /* NOLINT(readability-non-const-parameter): libdrm's */
                   int count, drmModeModeInfo *mode)
{
	struct card_state state = {0};

	sim_require(count == (mode != NULL) && !bufferId == !mode && x == 0 && y == 0);
	if (mode)
		light_crtc(&state, (int)(crtcId - CRTC_ID), connectors[0], bufferId, mode);
	return set_mode(driver_of(fd), &state);
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
	struct driver *driver = driver_of(fd);
	struct card_state state = driver->state;

	sim_require(flags == DRM_MODE_PAGE_FLIP_EVENT);
	state.values[crtc_id - CRTC_ID + PLANE_ID][PROP_FB_ID] = fb_id;
	driver->card->legacy_flips++;
	return flip(driver, &state, user_data);
}

drmModeAtomicReq *drmModeAtomicAlloc(void)
{
	return sim_allocate(sizeof(struct request));
}

void drmModeAtomicFree(drmModeAtomicReq *req)
{
	sim_free(req);
}

void drmModeAtomicSetCursor(drmModeAtomicReq *req, int cursor)
{
	((struct request *)req)->count = cursor;
}

int drmModeAtomicAddProperty(drmModeAtomicReq *req, uint32_t object_id, uint32_t property_id,
                             uint64_t value)
{
	struct request *request = (struct request *)req;

	sim_require(request->count < ARRAY_LEN(request->items));
	request->items[request->count].object = object_id;
	request->items[request->count].property = property_id - PROPERTY_ID;
	request->items[request->count].value = value;
	return ++request->count;
}

int drmModeAtomicCommit(int fd, drmModeAtomicReq *req, uint32_t flags, void *user_data)
{
	const struct request *request = (const struct request *)req;
	struct driver *driver = driver_of(fd);
	struct card_state state = driver->state;
	bool only_flips = true;

	for (int i = 0; i < request->count; i++) {
		uint32_t object = request->items[i].object, property = request->items[i].property;
		uint64_t value = request->items[i].value;

		if (!driver_has_property(driver, object, property) || property == PROP_TYPE)
			return refuse(ENOENT);
		state.values[object][property] = value;
		only_flips &= property == PROP_FB_ID || property == PROP_DAMAGE;
		if (property == PROP_MODE_ID && value) {
			sim_require(driver->blobs[value - BLOB_ID].size == sizeof(*state.modes));
			memcpy(&state.modes[object - CRTC_ID], driver->blobs[value - BLOB_ID].bytes,
			       sizeof(*state.modes));
		}
	}
	if (flags == DRM_MODE_ATOMIC_ALLOW_MODESET)
		return set_mode(driver, &state);
	sim_require(only_flips && flags == (DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT));
	return flip(driver, &state, user_data);
}

int64_t driver_event_ns(int fd)
{
	const struct driver *driver = driver_of(fd);

	sim_require(driver->open);
	return driver->flip_pending ? driver->event_ns : INT64_MAX;
}

int drmHandleEvent(int fd, drmEventContext *evctx)
{
	struct driver *driver = driver_of(fd);
	int64_t stamp_ns = driver->card->no_timestamps ? 0 : driver->event_ns;

	sim_require(driver_event_ns(fd) <= sim.now_ns && evctx->version >= 2);
	driver->flip_pending = false;
	evctx->page_flip_handler(fd, driver->card->sequence++, (unsigned)(stamp_ns / NS_PER_SECOND),
	                         (unsigned)(stamp_ns % NS_PER_SECOND / NS_PER_US),
	                         driver->user_data);
	return 0;
}
