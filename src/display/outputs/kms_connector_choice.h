/* An open KMS card and its connectors, and the choice of the best among all cards. */
#pragma once

#include <xf86drmMode.h>

#include "output.h"

struct kms_choice {
	int fd;
	char path[64];
	drmModeRes *resources;
	drmModeConnector *connector; /* probed, with modes */
	char connector_name[32];
	bool is_wanted_card, is_wanted_connector;
	bool is_held; /* by another DRM master */
};

/* Probes every card, and keeps only the best open. It fails unless we are that card's master. */
bool kms_choose(struct kms_choice *choice, const struct display_options *options,
                struct search_result *result);

/* Accepts a choice that is half made or, with `fd` at -1, empty. */
void kms_choice_release(struct kms_choice *choice);

/*
 * Names the mode that a connector shows now, whoever set it; false if it is dark. This probes
 * nothing, and holds the card for a moment only.
 */
bool kms_read_mode_in_use(const char *path, const char *connector_name, char *out, size_t size);
