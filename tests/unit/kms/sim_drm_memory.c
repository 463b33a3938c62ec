/* libdrm: dumb buffers, their framebuffers, and property blobs. */
#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <xf86drm.h>

#include "sim_parts.h"

/* Map offsets are beyond 32 bits, as the kernel's are. */
#define OFFSET_SHIFT 32

static size_t size_of(const struct dumb *dumb)
{
	return dumb->surface.pitch * dumb->surface.height;
}

static struct dumb *dumb_of(struct driver *driver, uint64_t handle)
{
	sim_require(handle >= 1 && handle <= ARRAY_LEN(driver->dumbs));
	sim_require(driver->dumbs[handle - 1].surface.pixels);
	return &driver->dumbs[handle - 1];
}

int drmModeCreateDumbBuffer(int fd, uint32_t width, uint32_t height, uint32_t bpp, uint32_t flags,
                            uint32_t *handle, uint32_t *pitch, uint64_t *size)
{
	struct driver *driver = driver_of(fd);
	uint32_t step = driver->card->pitch_step ? driver->card->pitch_step : 4;
	int slot = driver->dumbs[0].surface.pixels ? 1 : 0;
	struct dumb *dumb = &driver->dumbs[slot];

	sim_require(bpp == 32 && flags == 0 && !dumb->surface.pixels);
	*handle = slot + 1;
	*pitch = (width * 4 + step - 1) / step * step;
	*size = (uint64_t)*pitch * height;
	dumb->surface = (struct surface){sim_allocate((size_t)*size), (int)width, (int)height,
	                                 *pitch, PIXEL_XRGB8888};
	memset(dumb->surface.pixels, 0x55, size_of(dumb));
	if (driver->card->keeps_copies)
		dumb->copy = memset(sim_allocate(size_of(dumb)), 0x66, size_of(dumb));
	return 0;
}

int drmModeMapDumbBuffer(int fd, uint32_t handle, uint64_t *offset)
{
	sim_require(dumb_of(driver_of(fd), handle) != NULL);
	*offset = (uint64_t)handle << OFFSET_SHIFT;
	return 0;
}

int drmModeDestroyDumbBuffer(int fd, uint32_t handle)
{
	struct dumb *dumb = dumb_of(driver_of(fd), handle);

	sim_require(!dumb->mapped && !dumb->has_framebuffer);
	sim_free(dumb->surface.pixels);
	sim_free(dumb->copy);
	*dumb = (struct dumb){0};
	return 0;
}

void *dumb_map(struct driver *driver, size_t size, uint64_t offset)
{
	struct dumb *dumb = dumb_of(driver, offset >> OFFSET_SHIFT);

	sim_require(size == size_of(dumb) && !dumb->mapped);
	dumb->mapped = true;
	return dumb->surface.pixels;
}

bool dumb_unmap(struct driver *driver, const void *memory, size_t size)
{
	for (int i = 0; i < ARRAY_LEN(driver->dumbs); i++) {
		struct dumb *dumb = &driver->dumbs[i];

		if (dumb->mapped && dumb->surface.pixels == memory && size == size_of(dumb)) {
			dumb->mapped = false;
			return true;
		}
	}
	return false;
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t pixel_format,
                  const uint32_t bo_handles[4], const uint32_t pitches[4],
                  const uint32_t offsets[4], uint32_t *buf_id, uint32_t flags)
{
	struct dumb *dumb = dumb_of(driver_of(fd), bo_handles[0]);

	sim_require(pixel_format == DRM_FORMAT_XRGB8888 && flags == 0 && offsets[0] == 0);
	sim_require((int)width == dumb->surface.width && (int)height == dumb->surface.height);
	sim_require(pitches[0] == dumb->surface.pitch && !dumb->has_framebuffer);
	dumb->has_framebuffer = true;
	*buf_id = FB_ID + bo_handles[0] - 1;
	return 0;
}

int drmModeRmFB(int fd, uint32_t bufferId)
{
	struct driver *driver = driver_of(fd);
	struct dumb *dumb = dumb_of(driver, bufferId - FB_ID + 1);

	sim_require(dumb->has_framebuffer);
	dumb->has_framebuffer = false;
	driver->card->shown.pixels = NULL;
	return 0;
}

int drmModeCreatePropertyBlob(int fd, const void *data, size_t size, uint32_t *id)
{
	struct driver *driver = driver_of(fd);
	int slot = driver->blobs[0].size ? 1 : 0;

	sim_require(size > 0 && size <= sizeof(driver->blobs[0].bytes) &&
	            !driver->blobs[slot].size);
	memcpy(driver->blobs[slot].bytes, data, size);
	driver->blobs[slot].size = size;
	*id = BLOB_ID + slot;
	return 0;
}

/* It spoils errno, as any call may. */
int drmModeDestroyPropertyBlob(int fd, uint32_t id)
{
	struct driver *driver = driver_of(fd);

	sim_require(id - BLOB_ID < ARRAY_LEN(driver->blobs) && driver->blobs[id - BLOB_ID].size);
	driver->blobs[id - BLOB_ID].size = 0;
	errno = 0;
	return 0;
}
