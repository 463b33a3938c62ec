/* Writes a PNG: libpng encodes it in memory, and file_write() puts it in place. */
#include <png.h>
#include <stdlib.h>

#include "os/file.h"
#include "png_file.h"

bool image_save(const char *path, const uint32_t *pixels, int width, int height,
                struct error *error)
{
	png_image png = {
		.version = PNG_IMAGE_VERSION,
		.width = width,
		.height = height,
		.format = PNG_FORMAT_RGB,
	};
	size_t area = (size_t)width * height;
	png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
	unsigned char *samples = malloc(3 * area + size);

	if (!samples)
		return error_set(error, "%s: out of memory", path);
	for (size_t i = 0; i < area; i++) {
		samples[3 * i] = (unsigned char)(pixels[i] >> 16);
		samples[3 * i + 1] = (unsigned char)(pixels[i] >> 8);
		samples[3 * i + 2] = (unsigned char)pixels[i];
	}

	/* libpng's own file writer deletes the path after a failure, though it be a device. */
	unsigned char *encoded = samples + 3 * area;
	bool ok = png_image_write_to_memory(&png, encoded, &size, 0, samples, 0, NULL)
	                  ? file_write(path, encoded, size, error)
	                  : error_set(error, "%s: cannot encode: %s", path, png.message);

	free(samples);
	return ok;
}
