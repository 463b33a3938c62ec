/* What a KMS mode amounts to, and which of a monitor's modes suits a cabinet best. */
#pragma once

#include <xf86drmMode.h>

#include "display/display.h"
#include "display/pacing/pacer.h"

struct refresh kms_mode_refresh(const drmModeModeInfo *mode);

/* Such as "720x480i 60 Hz". */
void kms_mode_append_name(const drmModeModeInfo *mode, char *out, size_t size);

/* The screen's shape where its pixels are not square; else 0:0. */
struct point kms_mode_aspect(const drmModeModeInfo *mode, const drmModeConnector *connector);

/* Whether the mode has all that the options ask of one. */
bool kms_mode_is_wanted(const drmModeModeInfo *mode, const struct display_options *options);

/* An analogue output to a 4:3 set. */
bool kms_is_television(const drmModeConnector *connector);

/* Composite never can, though a Pi 5's always reads as connected. */
bool kms_senses_monitor(const drmModeConnector *connector);

/* Puts the connector's modes, of which it has some, in order: the best first. */
void kms_modes_sort(drmModeConnector *connector, const struct display_options *options);
