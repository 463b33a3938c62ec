#include "kms_mode.h"

#include <stdlib.h>

#include "coinop/base/text.h"
#include "os/clock.h"
#include "output.h"

#define SLOWEST_HZ 20
#define FASTEST_HZ 500

struct refresh kms_mode_refresh(const drmModeModeInfo *mode)
{
	if (mode->clock == 0 || mode->vtotal == 0)
		return (struct refresh){0};

	/* The clock is in kHz. */
	int64_t period_ns = (int64_t)mode->htotal * mode->vtotal * NS_PER_MS / mode->clock;
	if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
		period_ns *= 2;
	period_ns *= max_int(1, mode->vscan);

	/* vc4 stamps each field's flip ahead by the blanking of both fields. */
	int64_t blanking_ns = period_ns / mode->vtotal * (mode->vtotal - mode->vdisplay);
	if (mode->flags & DRM_MODE_FLAG_INTERLACE)
		period_ns /= 2;

	/* SPI panels give a clock of 1 kHz, just to pass the kernel's checks. */
	if (period_ns < NS_PER_SECOND / FASTEST_HZ || period_ns > NS_PER_SECOND / SLOWEST_HZ)
		return (struct refresh){0};
	return (struct refresh){period_ns, blanking_ns, mode->flags & DRM_MODE_FLAG_INTERLACE};
}

/* Flips a second, rounded: an interlaced mode flips once a field. 0 if the timings are made up. */
static int mode_hz(const drmModeModeInfo *mode)
{
	int64_t period_ns = kms_mode_refresh(mode).period_ns;

	return period_ns > 0 ? (int)((NS_PER_SECOND + period_ns / 2) / period_ns) : 0;
}

void kms_mode_append_name(const drmModeModeInfo *mode, char *out, size_t size)
{
	text_append(out, size, "%dx%d%s", mode->hdisplay, mode->vdisplay,
	            mode->flags & DRM_MODE_FLAG_INTERLACE ? "i" : "");
	if (mode_hz(mode) > 0)
		text_append(out, size, " %d Hz", mode_hz(mode));
}

/* A tube draws 15 or 16 thousand lines a second. So do two sizes of small, wide LCD. */
static bool is_for_15_khz_tube(const drmModeModeInfo *mode)
{
	int64_t line_hz = (int64_t)mode->clock * 1000 / max_int(1, mode->htotal);
	bool is_lcd = (mode->hdisplay == 480 && mode->vdisplay == 272) ||
	              (mode->hdisplay == 400 && mode->vdisplay == 240);

	return line_hz >= 14900 && line_hz <= 16800 && mode->hdisplay > mode->vdisplay && !is_lcd;
}

struct point kms_mode_aspect(const drmModeModeInfo *mode, const drmModeConnector *connector)
{
	if (kms_is_television(connector) || is_for_15_khz_tube(mode))
		return (struct point){4, 3};
	return output_guess_aspect(mode->hdisplay, mode->vdisplay);
}

static bool has_wanted_size(const drmModeModeInfo *mode, const struct display_options *options)
{
	return options->mode.width == 0 ||
	       (mode->hdisplay == options->mode.width && mode->vdisplay == options->mode.height);
}

bool kms_mode_is_wanted(const drmModeModeInfo *mode, const struct display_options *options)
{
	return has_wanted_size(mode, options) &&
	       (options->mode.hz == 0 || mode_hz(mode) == options->mode.hz);
}

bool kms_is_television(const drmModeConnector *connector)
{
	uint32_t type = connector->connector_type;

	return type == DRM_MODE_CONNECTOR_Composite || type == DRM_MODE_CONNECTOR_SVIDEO ||
	       type == DRM_MODE_CONNECTOR_TV;
}

bool kms_senses_monitor(const drmModeConnector *connector)
{
	return connector->connection == DRM_MODE_CONNECTED && !kms_is_television(connector);
}

/* Appends one more test to a score, less important than all those before it. */
static void then_by(int64_t *score, int64_t value, int bits)
{
	*score = *score << bits | max_i64(0, min_i64(value, (INT64_C(1) << bits) - 1));
}

static int64_t mode_score(const drmModeModeInfo *mode, const drmModeModeInfo *native,
                          bool television, const struct display_options *options)
{
	int width = mode->hdisplay, height = mode->vdisplay;
	int hz = mode_hz(mode);
	/* The shorter side sets the picture's size, so an ultrawide mode costs no more to draw. */
	bool at_most_1080p =
		min_int(width, height) <= (max_int(width, height) > 1920 ? 1080 : 1200);
	int64_t skew = (int64_t)width * native->vdisplay - (int64_t)height * native->hdisplay;
	bool preferred = mode->type & DRM_MODE_TYPE_PREFERRED;
	int64_t area = (int64_t)width * height;
	int64_t score = 0;

	then_by(&score, kms_mode_is_wanted(mode, options), 1);
	then_by(&score, has_wanted_size(mode, options), 1);
	/* The kernel marks the mode of its video= option, and does not prefer it. */
	then_by(&score, (mode->type & DRM_MODE_TYPE_USERDEF) != 0, 1);
	/* An analogue output lists every standard, and prefers the one that the owner has set. */
	then_by(&score, television && preferred, 1);
	then_by(&score, hz >= 48, 1);
	then_by(&score, !(mode->flags & DRM_MODE_FLAG_INTERLACE), 1);
	then_by(&score, at_most_1080p, 1);
	/* A panel shrinks a larger mode with blur, which is worse than an uneven refresh. */
	then_by(&score, width <= native->hdisplay && height <= native->vdisplay, 1);
	then_by(&score, abs(hz - TICKS_PER_SECOND) <= 1, 1);
	then_by(&score, preferred, 1);
	then_by(&score, llabs(skew) * 50 <= (int64_t)height * native->hdisplay, 1);
	then_by(&score, at_most_1080p ? area : INT32_MAX - area, 31);
	then_by(&score, FASTEST_HZ - abs(hz - TICKS_PER_SECOND), 9);
	return score;
}

void kms_modes_sort(drmModeConnector *connector, const struct display_options *options)
{
	drmModeModeInfo *modes = connector->modes;

	/* The kernel lists the preferred mode first, or without one the largest. */
	const drmModeModeInfo native = modes[0];
	bool television = kms_is_television(connector);
	for (int sorted = 1; sorted < connector->count_modes; sorted++) {
		drmModeModeInfo mode = modes[sorted];
		int64_t score = mode_score(&mode, &native, television, options);
		int at = sorted;

		for (; at > 0 && mode_score(&modes[at - 1], &native, television, options) < score;
		     at--)
			modes[at] = modes[at - 1];
		modes[at] = mode;
	}
}
