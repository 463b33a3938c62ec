/* An output on a plain framebuffer: one buffer, shown as it is written, with no vertical blank. */
#include <errno.h>
#include <linux/fb.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "output.h"
#include "syscalls.h"

#define MAX_FRAMEBUFFERS 8

struct fbdev {
	struct output output;
	int fd;
	struct fb_fix_screeninfo fixed;
	struct fb_var_screeninfo mode;
	uint8_t *memory;
	size_t size;
};

static bool fbdev_has_changed(const struct output *output, bool probe)
{
	const struct fbdev *fbdev = (const struct fbdev *)output;
	const struct fb_var_screeninfo *was = &fbdev->mode;
	struct fb_var_screeninfo now = {0};

	(void)probe;
	return os_ioctl(fbdev->fd, FBIOGET_VSCREENINFO, (uintptr_t)&now) != 0 ||
	       now.xres != was->xres || now.yres != was->yres || now.xoffset != was->xoffset ||
	       now.yoffset != was->yoffset || now.bits_per_pixel != was->bits_per_pixel;
}

static void fbdev_switch_off(struct output *output)
{
	os_ioctl(((struct fbdev *)output)->fd, FBIOBLANK, FB_BLANK_POWERDOWN);
}

static void fbdev_close(struct output *output)
{
	struct fbdev *fbdev = (struct fbdev *)output;

	if (fbdev->memory) {
		/* A panel that has no console would keep the last frame for ever. */
		if (!fbdev_has_changed(output, false))
			memset(fbdev->memory, 0, fbdev->size);
		os_unmap(fbdev->memory, fbdev->size);
	}
	if (fbdev->fd >= 0)
		os_close(fbdev->fd);
	free(fbdev);
}

static bool find_format(const struct fb_var_screeninfo *mode, enum pixel_format *format)
{
	*format = mode->bits_per_pixel == 16 ? PIXEL_RGB565 : PIXEL_XRGB8888;
	if (mode->bits_per_pixel == 16)
		return mode->red.offset == 11 && mode->green.offset == 5 && mode->blue.offset == 0;
	return mode->bits_per_pixel == 32 && mode->red.offset == 16 && mode->green.offset == 8 &&
	       mode->blue.offset == 0;
}

static bool map_surface(struct fbdev *fbdev, const char *path, struct error *error)
{
	const struct fb_var_screeninfo *mode = &fbdev->mode;
	struct surface surface = {.width = (int)mode->xres,
	                          .height = (int)mode->yres,
	                          .pitch = fbdev->fixed.line_length};

	if (!find_format(mode, &surface.format))
		return error_set(error,
		                 "%s: its %u-bit pixels are neither XRGB8888 nor RGB565; try "
		                 "`fbset -depth 16`",
		                 path, mode->bits_per_pixel);

	uint64_t pixel_bytes = pixel_format_bytes(surface.format);
	uint64_t end = ((uint64_t)mode->yoffset + mode->yres) * surface.pitch;
	if (surface.width <= 0 || surface.height <= 0 || end > fbdev->fixed.smem_len ||
	    ((uint64_t)mode->xoffset + mode->xres) * pixel_bytes > surface.pitch)
		return error_set(error, "%s: its %ux%u mode does not fit its memory; see dmesg",
		                 path, mode->xres, mode->yres);

	/* The mapping starts at a page, and the framebuffer may not. */
	size_t skip = fbdev->fixed.smem_start % (size_t)getpagesize();
	fbdev->size = skip + (size_t)end;
	fbdev->memory = os_map(fbdev->fd, fbdev->size, 0);
	if (!fbdev->memory)
		return error_set(error, "%s cannot be mapped: %s", path, strerror(errno));
	surface.pixels = fbdev->memory + skip;
	surface.pixels = surface_at(&surface, (int)mode->xoffset, (int)mode->yoffset);
	fbdev->output.buffers[0] = surface;
	return true;
}

/* KMS drivers call theirs "vc4drmfb" and the like. */
static bool is_emulated(const struct fb_fix_screeninfo *fixed)
{
	return memmem(fixed->id, sizeof(fixed->id), "drm", strlen("drm")) != NULL;
}

static bool set_up(struct fbdev *fbdev, const char *path, struct search_result *result)
{
	struct output *output = &fbdev->output;

	fbdev->fd = os_open(path);
	if (fbdev->fd < 0 && errno == ENOENT)
		return false;
	result->saw_framebuffer = true;
	if (fbdev->fd < 0)
		return error_set(&result->error, "%s: %s; %s", path, strerror(errno),
		                 output_open_remedy(errno));
	if (os_ioctl(fbdev->fd, FBIOGET_FSCREENINFO, (uintptr_t)&fbdev->fixed) != 0 ||
	    os_ioctl(fbdev->fd, FBIOGET_VSCREENINFO, (uintptr_t)&fbdev->mode) != 0)
		return error_set(&result->error,
		                 "%s is not a framebuffer; set display.device to one of /dev/fb*",
		                 path);
	if ((result->saw_outputs && is_emulated(&fbdev->fixed)) ||
	    !map_surface(fbdev, path, &result->error))
		return false;

	/* Many drivers cannot blank at all, and refuse this. */
	os_ioctl(fbdev->fd, FBIOBLANK, FB_BLANK_UNBLANK);

	const struct surface *surface = &output->buffers[0];
	output->aspect = output_guess_aspect(surface->width, surface->height);
	text_format(output->name, sizeof(output->name), "fbdev %s %dx%d %s", basename(path),
	            surface->width, surface->height,
	            surface->format == PIXEL_RGB565 ? "RGB565" : "XRGB8888");
	return true;
}

static struct output *open_path(const char *path, struct search_result *result)
{
	static const struct output_ops ops = {.has_changed = fbdev_has_changed,
	                                      .switch_off = fbdev_switch_off,
	                                      .close = fbdev_close};
	struct fbdev *fbdev = error_calloc(sizeof(*fbdev), &result->error);

	if (!fbdev)
		return NULL;
	fbdev->output = (struct output){.ops = &ops, .event_fd = -1};
	if (!set_up(fbdev, path, result)) {
		fbdev_close(&fbdev->output);
		return NULL;
	}
	return &fbdev->output;
}

struct output *fbdev_open(const struct display_options *options, struct search_result *result)
{
	bool named = *options->device &&
	             (options->kind == DISPLAY_FBDEV || output_names_framebuffer(options->device));

	error_format(&result->error, "no framebuffer in /dev; load the panel's driver");

	struct output *output = named ? open_path(options->device, result) : NULL;
	if (output)
		return output;
	for (int i = 0; i < MAX_FRAMEBUFFERS && !output; i++)
		output = open_path(TEXT_OF("/dev/fb%d", i), result);
	if (output && *options->device) {
		output->fallback = true;
		output_note_unmet(&result->unmet, "display.device", options->device);
	}
	return output;
}
