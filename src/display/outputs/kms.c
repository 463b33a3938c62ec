/* An output on a KMS card: two dumb buffers, flipped atomically or by the legacy calls. */
#include <drm_fourcc.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

#include "coinop/base/hash.h"
#include "coinop/base/text.h"
#include "kms_atomic.h"
#include "kms_mode.h"
#include "os/clock.h"
#include "syscalls.h"

/* Each try allocates two buffers, and a refusal is rarely about the mode alone. */
#define MAX_MODE_TRIES 8

struct kms {
	struct output output;
	struct kms_choice choice;
	struct kms_atomic atomic;
	bool is_atomic; /* else it uses the legacy calls */
	struct dumb_buffer {
		uint32_t handle, framebuffer;
		uint64_t size;
	} buffers[SCALER_MAX_BUFFERS]; /* mapped as the output's */
	uint32_t crtc;
	drmModeCrtc *console; /* what the CRTC showed before */
	bool mode_is_set;
	uint64_t monitors; /* their fingerprint when the output was opened */
};

static bool kms_show(struct output *output, const struct damage *damage)
{
	struct kms *kms = (struct kms *)output;
	uint32_t framebuffer = kms->buffers[output->back].framebuffer;

	if (kms->is_atomic)
		output->flip_pending = kms_atomic_flip(&kms->atomic, framebuffer, damage, output);
	else
		output->flip_pending = drmModePageFlip(kms->choice.fd, kms->crtc, framebuffer,
		                                       DRM_MODE_PAGE_FLIP_EVENT, output) == 0;
	if (output->flip_pending)
		output->back ^= 1;
	return output->flip_pending;
}

/* Only the time is used: the sequence number wraps, and is always 0 without a vertical blank. */
static void on_flip(int fd, unsigned sequence, unsigned seconds, unsigned microseconds, void *data)
{
	struct output *output = data;

	(void)fd;
	(void)sequence;
	output->flip_pending = false;
	output->flip_ns = seconds * NS_PER_SECOND + microseconds * NS_PER_US;
}

static void kms_dispatch(struct output *output)
{
	drmEventContext handlers = {.version = 2, .page_flip_handler = on_flip};

	drmHandleEvent(output->event_fd, &handlers);
}

/* Sums up what is plugged into our connector; on a fallback output, into all of the card's. */
static uint64_t fingerprint_monitors(const struct kms *kms, bool probe)
{
	const struct kms_choice *choice = &kms->choice;
	uint64_t hash = HASH_START;

	for (int i = 0; i < choice->resources->count_connectors; i++) {
		uint32_t id = choice->resources->connectors[i];

		if (id != choice->connector->connector_id && !kms->output.fallback)
			continue;

		drmModeConnector *connector = probe ? drmModeGetConnector(choice->fd, id)
		                                    : drmModeGetConnectorCurrent(choice->fd, id);
		if (connector) {
			hash_bytes(&hash, &connector->connection, sizeof(connector->connection));
			hash_bytes(&hash, connector->modes,
			           connector->count_modes * sizeof(*connector->modes));
		}
		drmModeFreeConnector(connector);
	}
	return hash;
}

static bool kms_has_changed(const struct output *output, bool probe)
{
	const struct kms *kms = (const struct kms *)output;

	if (fingerprint_monitors(kms, probe) != kms->monitors)
		return true;

	/* A DisplayPort link that has failed stays dark until the mode is set again. */
	uint32_t connector = kms->choice.connector->connector_id;
	return probe && kms_property_find(kms->choice.fd, connector, "link-status").value ==
	                        DRM_MODE_LINK_STATUS_BAD;
}

/* Black, and mapped for writing. What a failure leaves is for destroy_buffers(). */
static bool create_buffer(struct kms *kms, int index, int width, int height)
{
	struct dumb_buffer *buffer = &kms->buffers[index];
	uint32_t handles[4] = {0}, pitches[4] = {0}, offsets[4] = {0};
	int fd = kms->choice.fd;
	uint64_t offset;

	if (drmModeCreateDumbBuffer(fd, width, height, 32, 0, handles, pitches, &buffer->size) != 0)
		return false;
	buffer->handle = handles[0];
	if (drmModeAddFB2(fd, width, height, DRM_FORMAT_XRGB8888, handles, pitches, offsets,
	                  &buffer->framebuffer, 0) != 0 ||
	    drmModeMapDumbBuffer(fd, buffer->handle, &offset) != 0)
		return false;

	uint8_t *pixels = os_map(fd, (size_t)buffer->size, offset);
	if (!pixels)
		return false;
	/* Video memory may hold an old picture; and this takes the page faults out of a frame. */
	memset(pixels, 0, (size_t)buffer->size);
	kms->output.buffers[index] =
		(struct surface){pixels, width, height, pitches[0], PIXEL_XRGB8888};
	return true;
}

static void destroy_buffers(struct kms *kms)
{
	for (int i = 0; i < ARRAY_LEN(kms->buffers); i++) {
		struct dumb_buffer *buffer = &kms->buffers[i];

		if (kms->output.buffers[i].pixels)
			os_unmap(kms->output.buffers[i].pixels, (size_t)buffer->size);
		if (buffer->framebuffer)
			drmModeRmFB(kms->choice.fd, buffer->framebuffer);
		if (buffer->handle)
			drmModeDestroyDumbBuffer(kms->choice.fd, buffer->handle);
		kms->output.buffers[i].pixels = NULL;
		*buffer = (struct dumb_buffer){0};
	}
}

static void kms_switch_off(struct output *output)
{
	struct kms *kms = (struct kms *)output;

	drmModeSetCrtc(kms->choice.fd, kms->crtc, 0, 0, 0, NULL, 0, NULL);
}

static void kms_close(struct output *output)
{
	struct kms *kms = (struct kms *)output;
	drmModeCrtc *console = kms->console;

	/* Setting the mode that a CRTC already has is only a flip, which restarts nothing. */
	if (output->needs_reset)
		kms_switch_off(output);

	/* The kernel would restore its console only if no other program had the card open. */
	if (kms->mode_is_set && console && console->mode_valid && console->buffer_id)
		drmModeSetCrtc(kms->choice.fd, kms->crtc, console->buffer_id, console->x,
		               console->y, &kms->choice.connector->connector_id, 1, &console->mode);
	drmModeFreeCrtc(console);
	destroy_buffers(kms);
	kms_atomic_finish(&kms->atomic);
	kms_choice_release(&kms->choice);
	free(kms);
}

/* The CRTC that drives the connector now, which spares a blink, else the first that can; or -1. */
static int find_crtc_index(const struct kms_choice *choice)
{
	const drmModeConnector *connector = choice->connector;
	int found = -1;

	for (int i = 0; i < connector->count_encoders; i++) {
		drmModeEncoder *encoder = drmModeGetEncoder(choice->fd, connector->encoders[i]);

		for (int crtc = 0; encoder && crtc < choice->resources->count_crtcs; crtc++) {
			bool in_use = encoder->encoder_id == connector->encoder_id &&
			              encoder->crtc_id == choice->resources->crtcs[crtc];

			if (in_use || (found < 0 && (encoder->possible_crtcs >> crtc & 1)))
				found = crtc;
		}
		drmModeFreeEncoder(encoder);
	}
	return found;
}

static bool try_mode(struct kms *kms, drmModeModeInfo *mode)
{
	destroy_buffers(kms);
	for (int i = 0; i < ARRAY_LEN(kms->buffers); i++) {
		if (!create_buffer(kms, i, mode->hdisplay, mode->vdisplay))
			return false;
	}

	uint32_t front = kms->buffers[kms->output.back ^ 1].framebuffer;
	if (kms->is_atomic)
		return kms_atomic_set_mode(&kms->atomic, mode, front);
	return drmModeSetCrtc(kms->choice.fd, kms->crtc, front, 0, 0,
	                      &kms->choice.connector->connector_id, 1, mode) == 0;
}

/* The best mode that the driver takes. The last try is for the lowest pixel clock of all. */
static const drmModeModeInfo *set_best_mode(struct kms *kms, const struct display_options *options)
{
	drmModeConnector *connector = kms->choice.connector;
	drmModeModeInfo *slowest = connector->modes;

	kms_modes_sort(connector, options);
	for (int i = 0; i < connector->count_modes; i++) {
		drmModeModeInfo *mode = &connector->modes[i];

		if (i < MAX_MODE_TRIES && try_mode(kms, mode))
			return mode;
		if (mode->clock < slowest->clock)
			slowest = mode;
	}
	bool untried = slowest >= connector->modes + MAX_MODE_TRIES;
	return untried && try_mode(kms, slowest) ? slowest : NULL;
}

/* Set by the device tree, by a quirk in the kernel, or by video=...,panel_orientation=. */
static int panel_rotation(const struct kms_choice *choice)
{
	static const int degrees[] = {0, 180, 270, 90}; /* normal, upside down, left up, right up */
	uint64_t orientation =
		kms_property_find(choice->fd, choice->connector->connector_id, "panel orientation")
			.value;

	return orientation < ARRAY_LEN(degrees) ? degrees[orientation] : 0;
}

static void describe(struct kms *kms, const drmModeModeInfo *mode)
{
	const struct kms_choice *choice = &kms->choice;
	struct output *output = &kms->output;

	text_format(output->name, sizeof(output->name), "kms %s %s ", basename(choice->path),
	            choice->connector_name);
	kms_mode_append_name(mode, output->name, sizeof(output->name));
	output->refresh = kms_mode_refresh(mode);
	output->aspect = kms_mode_aspect(mode, choice->connector);
	output->rotate = panel_rotation(choice);
	output->event_fd = choice->fd;
}

static bool is_fallback(const struct kms_choice *choice, const struct display_options *options)
{
	return !choice->is_wanted_card || !choice->is_wanted_connector ||
	       (!kms_senses_monitor(choice->connector) && !*options->connector);
}

static void note_unmet_options(const struct kms_choice *choice, const drmModeModeInfo *mode,
                               const struct display_options *options, struct error *unmet)
{
	if (!choice->is_wanted_card)
		output_note_unmet(unmet, "display.device", options->device);
	if (!choice->is_wanted_connector)
		output_note_unmet(unmet, "display.connector", options->connector);
	if (!kms_mode_is_wanted(mode, options)) {
		char wanted[48];

		text_format(wanted, sizeof(wanted), "%dx%d", options->mode.width,
		            options->mode.height);
		if (options->mode.hz > 0)
			text_append(wanted, sizeof(wanted), "@%d", options->mode.hz);
		output_note_unmet(unmet, "display.mode", wanted);
	}
}

static bool set_up(struct kms *kms, const struct display_options *options,
                   struct search_result *result)
{
	const struct kms_choice *choice = &kms->choice;
	int crtc_index = find_crtc_index(choice);

	if (crtc_index < 0)
		return error_set(&result->error,
		                 "%s: no CRTC can drive %s; set display.connector to another",
		                 choice->path, choice->connector_name);
	kms->crtc = choice->resources->crtcs[crtc_index];
	kms->console = drmModeGetCrtc(choice->fd, kms->crtc);
	kms->is_atomic = kms_atomic_init(&kms->atomic, choice, crtc_index);
	kms->output.fallback = is_fallback(choice, options);
	kms->monitors = fingerprint_monitors(kms, false);

	const drmModeModeInfo *mode = set_best_mode(kms, options);
	if (!mode)
		return error_set(&result->error,
		                 "%s: the driver refuses every mode of %s (%s); see dmesg",
		                 choice->path, choice->connector_name, strerror(errno));
	kms->mode_is_set = true;
	result->had_monitor |= kms_senses_monitor(choice->connector);
	describe(kms, mode);
	note_unmet_options(choice, mode, options, &result->unmet);
	return true;
}

struct output *kms_open(const struct display_options *options, struct search_result *result)
{
	static const struct output_ops ops = {.show = kms_show,
	                                      .dispatch = kms_dispatch,
	                                      .has_changed = kms_has_changed,
	                                      .switch_off = kms_switch_off,
	                                      .close = kms_close};
	struct kms *kms = error_calloc(sizeof(*kms), &result->error);

	if (!kms)
		return NULL;
	kms->output.ops = &ops;
	if (!kms_choose(&kms->choice, options, result) || !set_up(kms, options, result)) {
		kms_close(&kms->output);
		return NULL;
	}
	return &kms->output;
}
