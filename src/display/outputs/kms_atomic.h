/* Properties, mode sets and flips through KMS's atomic interface. Calls that fail set errno. */
#pragma once

#include "kms_connector_choice.h"

struct kms_property {
	uint32_t id; /* 0 if the object has none of that name */
	uint64_t value;
};

struct kms_atomic {
	const struct kms_choice *choice;
	int fd;
	drmModePlaneRes *planes;
	uint32_t crtc, plane;
	uint32_t framebuffer_property, damage_property; /* all that a flip needs; damage may be 0 */
	drmModeAtomicReq *request;
	bool incomplete; /* a property could not be added to the request */
};

/* Takes an ioctl for each property of the object: not for use in a frame. */
struct kms_property kms_property_find(int fd, uint32_t object, const char *name);

/* For the chosen connector on one of the card's CRTCs. False where the driver is not atomic. */
bool kms_atomic_init(struct kms_atomic *atomic, const struct kms_choice *choice, int crtc_index);

/* Accepts a struct that is zeroed, or that failed to start. */
void kms_atomic_finish(struct kms_atomic *atomic);

/* Waits for the mode. All else on the card goes off: it may be using our CRTC, or cover us. */
bool kms_atomic_set_mode(struct kms_atomic *atomic, const drmModeModeInfo *mode,
                         uint32_t framebuffer);

/* Never waits. The flip's event carries `user_data`. */
bool kms_atomic_flip(struct kms_atomic *atomic, uint32_t framebuffer, const struct damage *damage,
                     void *user_data);
